//! Decides how large a maze is drawn. The scale is the number of pixels from one corridor to the next.

use std::num::NonZeroU16;

use kurbo::Size;
use mazekit_grid::Shape;

use super::Geometry;
use crate::{Error, MazeSize};

/// A thin wall takes one part in this many of the scale.
const SCALE_PER_WALL: f64 = 9.0;
/// A weave has twice as many walls, so they take this share of the usual thickness.
const WEAVE_WALL_SHARE: f64 = 0.6;
/// The share of the scale by which a weave's walls are set in.
const WEAVE_INSET: f64 = 0.16;
/// The margin as a share of the scale. It leaves room for the route's tails.
const MARGIN_SHARE: f64 = 0.6;

/// By default a picture is about this many pixels on its longer side, which is a screenful.
const USUAL_SIDE: f64 = 960.0;
/// The default scale of the smallest mazes, which would look absurd if they filled the screen.
const LARGEST_DEFAULT_SCALE: f64 = 36.0;
/// A large maze outgrows the screen rather than go below these scales, which are easy to follow.
const CLEAR_TILE_SCALE: f64 = 5.0;
const CLEAR_CELL_SCALE: f64 = 14.0;
/// Once the picture is this many pixels on a side, the scale gives way after all.
const HUGE_SIDE: f64 = 8192.0;

/// Whether a tile maze has a margin. A cell maze always has one, for the route's tails.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Margin {
    Always,
    /// Tile mazes get none, because a margin could not be told from floor when the picture is read back.
    /// Layers, which are not read back, keep theirs.
    NotForTiles,
}

/// The maze's geometry at a scale, with walls and a margin in proportion.
pub(crate) fn geometry(maze: MazeSize, scale: f64, margin: Margin) -> Geometry {
    geometry_with_lines(maze, scale, margin, 1.0)
}

/// As [`geometry`], with no line thinner than `thinnest_line`.
pub(crate) fn geometry_with_lines(
    maze: MazeSize,
    scale: f64,
    margin: Margin,
    thinnest_line: f64,
) -> Geometry {
    let usual =
        maze.wall_percent.map_or(scale / SCALE_PER_WALL, |percent| scale * f64::from(percent) / 100.0);
    let (wall, inset) =
        if maze.is_woven { (usual * WEAVE_WALL_SHARE, (scale * WEAVE_INSET).round()) } else { (usual, 0.0) };
    let wall = if maze.is_tiles { 0.0 } else { wall.round().max(thinnest_line) };
    let fills_picture = maze.is_tiles && margin == Margin::NotForTiles && maze.layers.is_none();
    let room = if fills_picture { 0.0 } else { (scale * MARGIN_SHARE).ceil().max(2.0) };
    let mut layer = Geometry::new(maze.layout, scale, wall, room);
    (layer.inset, layer.thinnest_line) = (inset, thinnest_line);
    with_layers(maze, layer)
}

fn with_layers(maze: MazeSize, layer: Geometry) -> Geometry {
    maze.layers.map_or(layer, |count| layer.repeated(count, maze.across))
}

/// The smallest scale that leaves floor between the walls.
pub(crate) fn least(maze: MazeSize) -> u16 {
    match maze.layout.shape() {
        _ if maze.is_tiles => 1,
        _ if maze.is_woven => 6,
        Shape::Square => 2,
        _ => 4,
    }
}

/// The scale at which the maze, margins aside, just fills a box.
pub(crate) fn filling(maze: MazeSize, room: Size) -> f64 {
    // Geometry rounds to whole pixels, so the maze is measured at a scale where that hardly matters.
    // The margins of layers lie between them, and so count.
    let margin = if maze.layers.is_some() { 1000.0 * MARGIN_SHARE } else { 0.0 };
    let size = with_layers(maze, Geometry::new(maze.layout, 1000.0, 0.0, margin)).size / 1000.0;
    (room.width / size.width).min(room.height / size.height)
}

/// The scale for a drawing that does not ask for one.
fn suitable(maze: MazeSize) -> f64 {
    let in_square = |side| filling(maze, Size::new(side, side)).floor();
    let comfortable = if maze.is_tiles { CLEAR_TILE_SCALE } else { CLEAR_CELL_SCALE };
    in_square(USUAL_SIDE)
        .clamp(comfortable, LARGEST_DEFAULT_SCALE)
        .min(in_square(HUGE_SIDE))
        .max(least(maze).into())
}

/// The scale that was asked for, if any.
pub(crate) fn chosen(maze: MazeSize, asked: Option<NonZeroU16>) -> Result<Option<f64>, Error> {
    let least = least(maze);
    match asked {
        Some(scale) if scale.get() < least => Err(Error::ScaleTooSmall { least }),
        scale => Ok(scale.map(|scale| scale.get().into())),
    }
}

pub(crate) fn chosen_or_suitable(maze: MazeSize, asked: Option<NonZeroU16>) -> Result<f64, Error> {
    Ok(chosen(maze, asked)?.unwrap_or_else(|| suitable(maze)))
}
