//! Reads the text chunk in which our own square PNGs say where their grid lies.
//!
//! The chunk holds a checksum of the pixels, so an edited picture is recognised like any other.

use std::io::Cursor;

use image::{DynamicImage, GenericImageView};
use mazekit_grid::{CellGrid, Grid, Layout, Maze, Move, Pos, TileGrid};

use crate::bitmap::Bitmap;
use crate::candidate::{Candidate, MarkedPlace, MazeTraits, Opening, OuterSide, Placement};
use crate::grid::lines::GridLines;
use crate::grid::tiles;
use crate::ink::marks::Hue;
use crate::{Error, Unit};

const KEYWORD: &str = "mazekit grid 1";
/// The chunk in our pictures of weaves.
const WEAVE_KEYWORD: &str = "mazekit weave";

/// The maze in a labelled picture.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Labelled {
    maze: Maze,
    /// The pixel, both across and down, on which the first lines of the grid lie.
    origin: usize,
    pitch: usize,
}

impl Labelled {
    /// Refuses a weave, whose crossings would be taken for walls.
    pub(crate) fn read(file: &[u8], image: &DynamicImage) -> Result<Option<Self>, Error> {
        let Ok(mut png) = png::Decoder::new(Cursor::new(file)).read_info() else { return Ok(None) };
        // The chunk follows the pixels, which this skips.
        let chunks = if png.finish().is_ok() { &png.info().uncompressed_latin1_text[..] } else { &[] };
        let text = |keyword| chunks.iter().find(|chunk| chunk.keyword == keyword).map(|chunk| &*chunk.text);
        if text(WEAVE_KEYWORD).is_some() {
            return Err(Error::Weave);
        }
        let is_unedited =
            |label: &&str| fields(label, "crc").next() == Some([crc32fast::hash(image.as_bytes()) as usize]);
        Ok(text(KEYWORD).filter(is_unedited).and_then(|label| Self::sample(label, image)))
    }

    fn sample(label: &str, image: &DynamicImage) -> Option<Self> {
        let tiles = fields(label, "tiles").next();
        let [rows, cols] = tiles.or_else(|| fields(label, "cells").next())?;
        let [origin, pitch] = fields(label, "grid").next()?;
        let [red, green, blue] = fields(label, "wall").next()?;
        let fits = |count: usize, length: u32| {
            count.checked_mul(pitch).is_some_and(|span| span.saturating_add(origin) <= length as usize)
        };
        let layout = Layout::square(rows, cols).ok()?;
        if pitch == 0 || !fits(rows, image.height()) || !fits(cols, image.width()) {
            return None;
        }
        let is_wall = |pos: Pos, (dx, dy): (usize, usize)| {
            let (x, y) = (origin + pos.col * pitch + dx, origin + pos.row * pitch + dy);
            image.get_pixel(x as u32, y as u32).0.map(usize::from) == [red, green, blue, 255]
        };
        let absent = fields(label, "absent")
            .flat_map(|[row, col, count]| (col..cols).take(count).map(move |col| Pos::new(row, col)));
        let absent = absent.take(2 * layout.place_count()).filter(|&pos| layout.contains(pos));
        let grid: Grid = if tiles.is_some() {
            let mut tiles = TileGrid::from_fn(rows, cols, |pos| is_wall(pos, (0, 0))).ok()?;
            absent.for_each(|pos| tiles.set_wall(pos, true));
            tiles.into()
        } else {
            let mut cells = CellGrid::walled(layout);
            for pos in layout.positions() {
                cells.set_wall(pos, Move::Up, is_wall(pos, (pitch / 2, 0)));
                cells.set_wall(pos, Move::Left, is_wall(pos, (0, pitch / 2)));
            }
            absent.for_each(|pos| cells.remove(pos));
            cells.into()
        };
        let ends = |name| fields(label, name).map(|[row, col]| Pos::new(row, col)).collect::<Vec<_>>();
        let mut maze = Maze::new(grid);
        maze.set_ends(&ends("start"), &ends("goal")).ok()?;
        (!maze.goals().is_empty()).then_some(Self { maze, origin, pitch })
    }

    pub(crate) fn candidate(&self) -> Candidate {
        let (maze, layout) = (&self.maze, self.maze.layout());
        let axis = |count| GridLines::even(0.0, (count * self.pitch) as f32, count).moved(self.origin);
        let placement = Placement::Lines([axis(layout.cols()), axis(layout.rows())]);
        let (unit, (openings, is_walled)) = match maze.grid().as_tiles() {
            Some(grid) => {
                (Unit::Tiles, tiles::gaps(&Bitmap::floor_of(grid), &Bitmap::new(grid.cols(), grid.rows())))
            }
            None => (Unit::Cells, (maze.gaps().into_iter().flatten().map(opening).collect(), true)),
        };
        let marked = |hue| move |&place| MarkedPlace { hue, place, moved_from: None };
        let starts = maze.starts().iter().map(marked(Hue::Green));
        Candidate {
            grid: maze.grid().clone(),
            unit,
            placement,
            corridor: self.pitch as f32 * if unit == Unit::Cells { 0.9 } else { 1.0 },
            openings,
            marks: starts.chain(maze.goals().iter().map(marked(Hue::Red))).collect(),
            barred: Vec::new(),
            traits: MazeTraits { is_walled, is_one_piece: true, ..MazeTraits::default() },
        }
    }
}

fn opening((pos, side): (Pos, Move)) -> Opening {
    let side = match side {
        Move::Up => OuterSide::Top,
        Move::Down => OuterSide::Bottom,
        Move::Left => OuterSide::Left,
        _ => OuterSide::Right,
    };
    Opening { places: vec![pos], side }
}

/// The numbers on each line that has this name and so many of them.
fn fields<const N: usize>(label: &str, name: &str) -> impl Iterator<Item = [usize; N]> {
    label.lines().filter_map(move |line| {
        let numbers = line.strip_prefix(name)?.split_whitespace().map(|number| number.parse().ok());
        numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
    })
}
