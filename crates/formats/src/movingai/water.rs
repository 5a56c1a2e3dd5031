//! Moving AI's water, which joins only water, as land joins only land.
//!
//! One tile grid cannot hold both, but a route stays on the terrain where it starts. So the maze is
//! the terrain that its ends can use, with the other as wall.

use mazekit_grid::{CellGrid, Error, Maze, Move, Pos, TileGrid};

use crate::ends::EndHints;
use crate::input::ReaderInput;
use crate::symbol::chars;
use crate::{End, ReadError, Reader, Unit};

pub(super) const WATER: char = 'W';

impl Reader<'_> {
    /// Takes the water of the Moving AI map that [`Reader::read_grid`] gave the land of.
    ///
    /// The water is its floor. No move leads from one to the other, so a route lies in the grid in
    /// which its start is floor. It is `None` if there is no water, and once taken.
    ///
    /// ```
    /// use mazekit_formats::{ReadOptions, Reader};
    ///
    /// let map = "type octile\nheight 1\nwidth 4\nmap\n.WW@\n";
    /// let mut reader = Reader::new(map.as_bytes(), "example", ReadOptions::default());
    /// assert_eq!(reader.read_grid()?.unwrap().as_tiles().unwrap().to_string(), ".###\n");
    /// assert_eq!(reader.take_water().unwrap().to_string(), "#..#\n");
    /// # Ok::<(), mazekit_formats::ReadError>(())
    /// ```
    pub fn take_water(&mut self) -> Option<TileGrid> {
        self.input.water.take()
    }
}

/// Adds row number `row`, of `cols` tiles, to the water. There is no grid until the first water.
pub(super) fn add_row(
    water: &mut Option<TileGrid>,
    text: &[u8],
    row: usize,
    cols: usize,
) -> Result<(), Error> {
    if let Some(water) = water {
        water.add_row()?;
    }
    if text.is_ascii() && memchr::memchr(WATER as u8, text).is_none() {
        return Ok(());
    }
    for (col, _) in chars(text).take(cols).enumerate().filter(|(_, (_, symbol))| *symbol == WATER) {
        let water = match water {
            Some(water) => water,
            None => water.insert(TileGrid::walled(row + 1, cols)?),
        };
        water.set_wall(Pos::new(row, col), false);
    }
    Ok(())
}

/// Gives a maze of land its ends, and then the terrain that they can use.
pub(super) fn finish(
    input: &mut ReaderInput,
    maze: &mut Maze,
    hints: &EndHints,
    water: TileGrid,
) -> Result<bool, ReadError> {
    let land = maze.refill_tiles(|land| land.clone());
    let at_edge = input.options.ends().map(|given| given.contains(&End::Edge));
    // A route from one way out to another is on land. Otherwise the other end decides.
    if at_edge[0] != at_edge[1] {
        maze.refill_tiles(|both| {
            both.floor_mut()
                .fill_with(|row, nth| land.floor().row_word(row, nth) | water.floor().row_word(row, nth));
        });
    }
    input.finish(maze, hints)?;
    let mut ends = [maze.starts().to_vec(), maze.goals().to_vec()];
    let has_ends =
        |terrain: &TileGrid| ends.each_ref().map(|ends| ends.iter().any(|&end| terrain.is_floor(end)));
    let (on_land, on_water) = (has_ends(&land), has_ends(&water));
    if on_land == [true; 2] && on_water == [true; 2] {
        input
            .notes
            .say("water", || "there are ends on land and on water, so the shore is read as a thin wall");
        (*maze, input.unit) = (Maze::new(with_shore([&land, &water])), Some(Unit::Tiles));
    } else {
        let is_wet = on_water[0] && on_land != [true; 2];
        let (own, other) = if is_wet { (water, land) } else { (land, water) };
        if is_wet {
            input
                .notes
                .say("water", || "the start is on water, which joins only water, so land is read as wall");
        } else if on_water[1] && !on_land[1] {
            input
                .notes
                .say("water", || "the goal is on water, which joins only water, so it is read as wall");
        }
        for (ends, given) in ends.iter_mut().zip(input.options.ends()).filter(|it| it.1.contains(&End::Edge))
        {
            ends.retain(|&end| !other.is_floor(end) || given.contains(&End::At(end)));
        }
        *maze = Maze::new(own);
    }
    maze.set_ends(&ends[0], &ends[1]).map_err(|error| input.source.fail(error))?;
    Ok(true)
}

/// A cell for each tile of either terrain, with a wall wherever the two meet.
fn with_shore(terrains: [&TileGrid; 2]) -> CellGrid {
    let layout = terrains[0].layout();
    let mut cells = CellGrid::walled(layout);
    for pos in layout.positions() {
        let Some(terrain) = terrains.iter().find(|terrain| terrain.is_floor(pos)) else {
            cells.remove(pos);
            continue;
        };
        for side in [Move::Right, Move::Down] {
            let is_open = layout.neighbour(pos, side).is_some_and(|next| terrain.is_floor(next));
            cells.set_wall(pos, side, !is_open);
        }
    }
    cells
}
