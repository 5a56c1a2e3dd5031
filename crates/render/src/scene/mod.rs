//! The one scene behind every picture: a maze as coloured paths, painted back to front.

mod geometry;
pub(crate) mod marks;
mod path;
mod route;
mod runs;
pub(crate) mod scale;
mod walls;

use std::ops::Range;

use kurbo::{Point, Vec2};
use mazekit_grid::{Grid, Maze, Pos, Shape};
use mazekit_solver::Distances;

pub(crate) use geometry::Geometry;
#[cfg(any(feature = "pdf", feature = "png"))]
pub(crate) use path::Command;
pub(crate) use path::{Leg, Path, coincide};
pub(crate) use walls::{ThinWalls, needs_frame};

use crate::color::{HEAT_LEVELS, heat_level};
use crate::{Color, Drawing, Palette};
use runs::{Batches, runs};

/// Every height of a picture.
pub(crate) const WHOLE: Range<f64> = f64::NEG_INFINITY..f64::INFINITY;

/// Below this width in pixels, a corridor has no room for a shaped mark or an outlined route.
const NARROW: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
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
pub(crate) struct Ink {
    pub(crate) part: Part,
    pub(crate) color: Color,
    /// The width of the stroke, or none to fill the path.
    pub(crate) width: Option<f64>,
    /// Square ends and no smoothing: for upright walls, and for areas that must meet without seams.
    pub(crate) crisp: bool,
}

impl Ink {
    pub(crate) fn fill(part: Part, color: Color) -> Self {
        Self { part, color, width: None, crisp: false }
    }

    pub(crate) fn stroke(part: Part, color: Color, width: f64) -> Self {
        Self { width: Some(width), ..Self::fill(part, color) }
    }
}

/// What a format has to provide.
pub(crate) trait Canvas {
    fn draw(&mut self, path: &Path, ink: Ink);
}

pub(crate) struct Scene<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) geometry: Geometry,
    pub(crate) palette: Palette,
    route: Path,
    distances: Option<Distances>,
    /// Whether the floor has the heat map's colours, which the route needs an outline against.
    pub(crate) is_tinted: bool,
}

impl<'a> Scene<'a> {
    /// `palette` is for a drawing that has none of its own.
    pub(crate) fn new(drawing: &Drawing<'a>, geometry: Geometry, palette: Palette) -> Self {
        let maze = drawing.maze;
        let route = drawing.route.map(|route| route::line(maze, route, &geometry)).unwrap_or_default();
        Self {
            maze,
            geometry,
            palette: drawing.palette.unwrap_or(palette),
            route,
            distances: drawing.distances(),
            is_tinted: drawing.shows_distances,
        }
    }

    /// The width of the floor between two walls.
    pub(crate) fn corridor(&self) -> f64 {
        self.geometry.scale - self.geometry.wall
    }

    /// Paints all that shows between two heights, but for the floor.
    pub(crate) fn paint(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        self.paint_distances(heights, canvas);
        self.paint_walls(heights, canvas);
        self.paint_route(heights, self.corridor(), canvas);
        self.paint_ends(heights, self.corridor(), canvas);
    }

    fn paint_distances(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let Some(distances) = &self.distances else { return };
        let last = distances.farthest().map_or(0, |(_, steps)| steps);
        let mut levels = Batches::separate(HEAT_LEVELS, |level, path: &Path| {
            canvas.draw(path, Ink { crisp: true, ..Ink::fill(Part::Distance, Color::heat(level)) });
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
                canvas.draw(path, Ink { crisp, ..Ink::fill(Part::Wall, color) });
            }),
            Grid::Cells(_) => ThinWalls::new(self.maze).trace(geometry, spans, |_, path| {
                canvas.draw(path, Ink { crisp, ..Ink::stroke(Part::Wall, color, geometry.wall) });
            }),
        }
        self.paint_frame(canvas);
    }

    /// A thin line round a tile maze that has a margin, where floor would run into it.
    fn paint_frame(&self, canvas: &mut impl Canvas) {
        let (geometry, layout) = (&self.geometry, self.maze.layout());
        let first = geometry.corner(Pos::default());
        if first != Point::ZERO && needs_frame(self.maze) {
            let width = (geometry.scale / 18.0).round().max(1.0);
            let (past, out) =
                (geometry.corner(Pos::new(layout.rows(), layout.cols())), Vec2::new(width, width) / 2.0);
            let mut frame = Path::default();
            frame.rectangle(first - out, past + out);
            canvas.draw(&frame, Ink { crisp: true, ..Ink::stroke(Part::Wall, self.palette.wall, width) });
        }
    }

    pub(crate) fn paint_route(&self, heights: &Range<f64>, corridor: f64, canvas: &mut impl Canvas) {
        let route = self.route.between(heights.start - corridor, heights.end + corridor);
        if route.legs().is_empty() {
            return;
        }
        if self.is_tinted && corridor >= NARROW {
            canvas.draw(&route, Ink::stroke(Part::Halo, self.palette.solid_floor(), 0.44 * corridor));
        }
        let width = if corridor < NARROW { corridor.min(2.0) } else { (0.28 * corridor).max(2.0) };
        canvas.draw(&route, Ink::stroke(Part::Route, self.palette.route, width));
    }

    pub(crate) fn paint_ends(&self, heights: &Range<f64>, corridor: f64, canvas: &mut impl Canvas) {
        let (starts, goals) = (self.maze.starts(), self.maze.goals());
        let is_narrow = corridor < NARROW;
        for (part, color, ends) in
            [(Part::Start, self.palette.start, starts), (Part::Goal, self.palette.goal, goals)]
        {
            let mut path = Path::default();
            for end in ends {
                let centre = self.geometry.centre(*end);
                if centre.y + corridor < heights.start || centre.y - corridor > heights.end {
                    continue;
                }
                if is_narrow {
                    let reach = Vec2::new(corridor, corridor) / 2.0;
                    path.rectangle(centre - reach, centre + reach);
                } else {
                    let is_on_start = part == Part::Goal && starts.binary_search(end).is_ok();
                    marks::add(part, centre, if is_on_start { corridor / 2.0 } else { corridor }, &mut path);
                }
            }
            if path.legs().is_empty() {
                continue;
            }
            if !is_narrow && (self.is_tinted || !self.route.legs().is_empty()) {
                canvas.draw(&path, Ink::stroke(Part::Halo, self.palette.solid_floor(), 0.14 * corridor));
            }
            canvas.draw(&path, Ink { crisp: is_narrow, ..Ink::fill(part, color) });
        }
    }
}
