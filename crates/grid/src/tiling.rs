//! Converts square cell mazes to tiles: one for each cell, each wall and each post between walls.

use crate::{CellGrid, Grid, Maze, Plane, Pos, Shape, TileGrid};

impl Maze {
    /// This maze as tiles, inside an outer wall.
    ///
    /// R×C square cells become (2R+1)×(2C+1) tiles. An end with a [gap](Maze::gaps) on the rim
    /// moves into that gap; any other stays on its cell's tile. A tile maze is copied as it is.
    /// Returns `None` for other shapes, or if there would be too many tiles.
    pub fn to_walled_tiles(&self) -> Option<Maze> {
        let Grid::Cells(cells) = self.grid() else { return Some(self.clone()) };
        let mut tiles = spread(cells, 1)?;
        let mut ends = tile_ends(self, 1);
        for (end, gap) in ends.iter_mut().zip(self.gaps()) {
            if let Some((cell, side)) = gap
                && cells.layout().neighbour(cell, side).is_none()
            {
                end[0] = tiles.layout().neighbour(end[0], side)?;
                tiles.set_wall(end[0], false);
            }
        }
        with_ends(tiles, ends)
    }

    /// This maze as tiles, with no outer wall.
    ///
    /// R×C square cells become (2R−1)×(2C−1) tiles, so corners stay corners and every step becomes
    /// two. Otherwise as [`Maze::to_walled_tiles`].
    pub fn to_bare_tiles(&self) -> Option<Maze> {
        let Grid::Cells(cells) = self.grid() else { return Some(self.clone()) };
        with_ends(spread(cells, 0)?, tile_ends(self, 0))
    }
}

/// The tiles of the starts and of the goals.
fn tile_ends(maze: &Maze, border: usize) -> [Vec<Pos>; 2] {
    let tile = |cell: &Pos| Pos::new(2 * cell.row + border, 2 * cell.col + border);
    [maze.starts(), maze.goals()].map(|ends| ends.iter().map(tile).collect())
}

fn with_ends(tiles: TileGrid, [starts, goals]: [Vec<Pos>; 2]) -> Option<Maze> {
    let mut maze = Maze::new(tiles);
    maze.set_ends(&starts, &goals).ok()?;
    Some(maze)
}

/// Interleaves cells with their passages, 32 cells to a word, inside a `border` of 0 or 1 walls.
fn spread(cells: &CellGrid, border: usize) -> Option<TileGrid> {
    let layout = cells.layout();
    if layout.shape() != Shape::Square {
        return None;
    }
    let (rows, cols) = (2 * layout.rows() - 1, 2 * layout.cols() - 1);
    let mut tiles = TileGrid::walled(rows + 2 * border, cols + 2 * border).ok()?;
    let (right, down) = (&cells.passages()[0], &cells.passages()[1]);
    let floor = tiles.floor_mut();
    for row in 0..rows {
        let mut carry = 0;
        for nth in 0..layout.cols().div_ceil(32) {
            let half = |word: u64| to_even_bits((word >> (nth % 2 * 32)) as u32);
            let word = |plane: &Plane| plane.row_word(row / 2, nth / 2);
            // An even row alternates cells with their passages to the right. An odd row alternates the
            // passages down with posts, which are always wall.
            let bits = if row % 2 == 0 {
                half(right.row_mask(nth / 2) & !cells.removed().map_or(0, word)) | half(word(right)) << 1
            } else {
                half(word(down))
            };
            // A border moves the row one tile along, which carries a word's top bit into the next word.
            floor.set_row_word(row + border, nth, bits << border | carry);
            carry = bits >> 63 & border as u64;
        }
    }
    Some(tiles)
}

/// Moves bit `i` to bit `2i`. Each stage splits every group of bits and moves its upper half away.
fn to_even_bits(bits: u32) -> u64 {
    const STAGES: [(u32, u64); 5] = [
        (16, 0x0000_ffff_0000_ffff),
        (8, 0x00ff_00ff_00ff_00ff),
        (4, 0x0f0f_0f0f_0f0f_0f0f),
        (2, 0x3333_3333_3333_3333),
        (1, 0x5555_5555_5555_5555),
    ];
    STAGES.iter().fold(u64::from(bits), |bits, (shift, mask)| (bits | bits << shift) & mask)
}
