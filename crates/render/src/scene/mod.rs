//! The scene behind every picture: a maze as coloured paths, painted from back to front.
//!
//! The order is the heat map, the walls, the route and the ends. A format only has to implement
//! [`Canvas`], so the formats cannot drift apart. Painting takes a range of heights, so that a large
//! picture can be made one band at a time.

mod batches;
mod geometry;
mod path;
mod pen;
pub(crate) mod route;
pub(crate) mod runs;
pub(crate) mod scale;
mod walls;

use std::ops::Range;

use kurbo::{Point, Vec2};
use mazekit_grid::{Grid, Maze, Pos, Shape};
use mazekit_solver::Distances;

pub(crate) use geometry::Geometry;
#[cfg(any(feature = "pdf", feature = "png"))]
pub(crate) use path::PathCommand;
pub(crate) use path::{Path, Segment, coincide};
#[cfg(feature = "png")]
pub(crate) use pen::NARROW;
pub(crate) use pen::Pen;
pub(crate) use walls::{ThinWalls, needs_frame};

use crate::color::{HEAT_LEVELS, heat_level};
use crate::{Color, Drawing, Palette};
use batches::Batches;
use runs::runs;

/// The range of heights that paints a whole picture at once.
pub(crate) const WHOLE: Range<f64> = f64::NEG_INFINITY..f64::INFINITY;

/// In a corridor narrower than this many pixels, a goal's mark on top of a start's would hide it.
const NARROWEST_FOR_TWO_MARKS: f64 = 3.0;

/// What a path depicts. SVG writes this as the path's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScenePart {
    Distance,
    Wall,
    /// The floor-coloured edge that sets the route and the marks off from what is under them.
    Halo,
    Route,
    Start,
    Goal,
}

/// How a path is painted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PathStyle {
    pub(crate) part: ScenePart,
    pub(crate) color: Color,
    /// The width of the stroke, or none to fill the path.
    pub(crate) width: Option<f64>,
    /// Whether to use square ends and no anti-aliasing. That suits level and upright walls, and areas
    /// that must meet without a seam.
    pub(crate) crisp: bool,
}

impl PathStyle {
    pub(crate) fn fill(part: ScenePart, color: Color) -> Self {
        Self { part, color, width: None, crisp: false }
    }

    pub(crate) fn stroke(part: ScenePart, color: Color, width: f64) -> Self {
        Self { width: Some(width), ..Self::fill(part, color) }
    }
}

/// A surface that paths can be painted on. Each format has its own.
pub(crate) trait Canvas {
    fn draw(&mut self, path: &Path, style: PathStyle);
}

/// A drawing whose size and colours are settled.
pub(crate) struct Scene<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) geometry: Geometry,
    pub(crate) palette: Palette,
    pub(crate) pen: Pen,
    route: Path,
    distances: Option<Distances>,
}

impl<'a> Scene<'a> {
    /// `palette` is used if the drawing has none of its own.
    pub(crate) fn new(drawing: &Drawing<'a>, geometry: Geometry, palette: Palette) -> Self {
        let (maze, palette) = (drawing.maze, drawing.palette.unwrap_or(palette));
        let pen = Pen {
            is_upright: geometry.shape() == Shape::Square,
            is_tinted: drawing.shows_distances,
            ..Pen::new(palette, geometry.scale - geometry.wall)
        };
        let route =
            drawing.route.map(|route| pen.smooth(route::line(maze, route, &geometry))).unwrap_or_default();
        Self { maze, geometry, palette, pen, route, distances: drawing.distances() }
    }

    /// Paints everything that shows between two heights, except the floor, which each format fills in.
    pub(crate) fn paint(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        self.paint_distances(heights, canvas);
        self.paint_walls(heights, canvas);
        self.paint_route(heights, self.pen, canvas);
        self.paint_ends(heights, self.pen, canvas);
    }

    fn paint_distances(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let Some(distances) = &self.distances else { return };
        let last = distances.farthest().map_or(0, |(_, steps)| steps);
        let mut levels = Batches::separate(HEAT_LEVELS, |level, path: &Path| {
            canvas.draw(
                path,
                PathStyle { crisp: true, ..PathStyle::fill(ScenePart::Distance, Color::heat(level)) },
            );
        });
        for (row, cols) in self.geometry.spans(heights) {
            let level = |col| distances.get(Pos::new(row, col)).map(|steps| heat_level(steps, last));
            for (cols, level) in runs(cols, level) {
                levels.add(level, |path| self.geometry.outline((row, cols), path));
            }
        }
        levels.finish();
    }

    pub(crate) fn paint_walls(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let (geometry, color) = (&self.geometry, self.palette.wall);
        let (spans, crisp) = (geometry.spans(heights), geometry.shape() == Shape::Square);
        match self.maze.grid() {
            Grid::Tiles(tiles) => walls::cover_tiles(tiles, geometry, spans, |_, path| {
                canvas.draw(path, PathStyle { crisp, ..PathStyle::fill(ScenePart::Wall, color) });
            }),
            Grid::Cells(_) => ThinWalls::new(self.maze).trace(geometry, spans, |_, path| {
                canvas.draw(
                    path,
                    PathStyle { crisp, ..PathStyle::stroke(ScenePart::Wall, color, geometry.wall) },
                );
            }),
        }
        self.paint_frame(canvas);
    }

    /// Draws a thin line round a tile maze whose floor would otherwise run into the picture's margin.
    fn paint_frame(&self, canvas: &mut impl Canvas) {
        let (geometry, layout) = (&self.geometry, self.maze.layout());
        let first = geometry.corner(Pos::default());
        if first != Point::ZERO && needs_frame(self.maze) {
            let width = (geometry.scale / 18.0).round().max(1.0);
            let (past, out) =
                (geometry.corner(Pos::new(layout.rows(), layout.cols())), Vec2::new(width, width) / 2.0);
            let mut frame = Path::default();
            frame.rectangle(first - out, past + out);
            canvas.draw(
                &frame,
                PathStyle { crisp: true, ..PathStyle::stroke(ScenePart::Wall, self.palette.wall, width) },
            );
        }
    }

    pub(crate) fn paint_route(&self, heights: &Range<f64>, pen: Pen, canvas: &mut impl Canvas) {
        pen.route(&self.route, heights, canvas);
    }

    pub(crate) fn paint_ends(&self, heights: &Range<f64>, pen: Pen, canvas: &mut impl Canvas) {
        let (starts, goals) = (self.maze.starts(), self.maze.goals());
        let near = heights.start - pen.corridor..heights.end + pen.corridor;
        let centre = |end: &Pos| Some(self.geometry.centre(*end)).filter(|centre| near.contains(&centre.y));
        let is_start = |goal: &&Pos| starts.binary_search(goal).is_ok();
        let outlined = pen.is_tinted || !self.route.segments().is_empty();
        pen.ends(ScenePart::Start, starts.iter().filter_map(centre), outlined, canvas);
        pen.ends(
            ScenePart::Goal,
            goals.iter().filter(|goal| !is_start(goal)).filter_map(centre),
            outlined,
            canvas,
        );
        // A goal in the same place as a start is drawn at half size, inside the start's disc.
        if pen.corridor >= NARROWEST_FOR_TWO_MARKS {
            let small = Pen { corridor: pen.corridor / 2.0, ..pen };
            small.ends(ScenePart::Goal, goals.iter().filter(is_start).filter_map(centre), true, canvas);
        }
    }
}

#[cfg(test)]
mod tests;
