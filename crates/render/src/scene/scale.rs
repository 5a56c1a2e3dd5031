//! How large a maze is drawn.

use kurbo::Size;
use mazekit_grid::{Grid, Maze, Shape};

use super::Geometry;
use crate::{Drawing, Error};

/// Whether a tile maze has room round it. Cell mazes always have, for the route's tails.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Margin {
    Always,
    /// A margin could not be told from floor when the picture is read back.
    NotForTiles,
}

pub(crate) fn geometry(maze: &Maze, scale: f64, margin: Margin) -> Geometry {
    let is_tiles = maze.grid().as_tiles().is_some();
    let wall = if is_tiles { 0.0 } else { (scale / 9.0).round().max(1.0) };
    let room = if is_tiles && margin == Margin::NotForTiles { 0.0 } else { (scale * 0.6).ceil().max(2.0) };
    Geometry::new(maze.layout(), scale, wall, room)
}

/// The smallest scale that leaves floor between the walls.
pub(crate) fn least(maze: &Maze) -> u16 {
    match maze.grid() {
        Grid::Tiles(_) => 1,
        Grid::Cells(_) if maze.layout().shape() == Shape::Square => 2,
        Grid::Cells(_) => 4,
    }
}

/// The scale at which the maze, margins aside, just fills a box.
pub(crate) fn filling(maze: &Maze, room: Size) -> f64 {
    let size = Geometry::new(maze.layout(), 1000.0, 0.0, 0.0).size / 1000.0;
    (room.width / size.width).min(room.height / size.height)
}

/// Small mazes get about a screenful. Large ones keep wide corridors until the picture is huge.
fn suitable(maze: &Maze) -> f64 {
    let in_square = |side| filling(maze, Size::new(side, side)).floor();
    let comfortable = if maze.grid().as_tiles().is_some() { 5.0 } else { 14.0 };
    in_square(960.0).clamp(comfortable, 36.0).min(in_square(8192.0)).max(least(maze).into())
}

/// The scale that was asked for, if any.
pub(crate) fn chosen(drawing: &Drawing) -> Result<Option<f64>, Error> {
    let least = least(drawing.maze);
    match drawing.scale {
        Some(scale) if scale.get() < least => Err(Error::ScaleTooSmall { least }),
        scale => Ok(scale.map(|scale| scale.get().into())),
    }
}

pub(crate) fn chosen_or_suitable(drawing: &Drawing) -> Result<f64, Error> {
    Ok(chosen(drawing)?.unwrap_or_else(|| suitable(drawing.maze)))
}
