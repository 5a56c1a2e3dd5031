//! The scene behind every picture: a maze as coloured paths, painted from back to front.
//!
//! The order is any shading, the heat map, the costs, the walls, the route, the ends, and the items and stairs. A format
//! only has to implement [`Canvas`], so the formats cannot drift apart. Painting takes a range of heights, so
//! that a large picture can be made one band at a time.

mod batches;
mod geometry;
pub(crate) mod icons;
mod level;
mod panels;
mod path;
mod pen;
pub(crate) mod route;
pub(crate) mod runs;
pub(crate) mod scale;
mod trail;
mod walls;
mod weave;

use std::borrow::Cow;
use std::ops::Range;

use kurbo::{Point, Vec2};
use mazekit_grid::{Grid, Maze, Pos, Shape};

pub(crate) use geometry::Geometry;
#[cfg(any(feature = "pdf", feature = "png"))]
pub(crate) use path::PathCommand;
pub(crate) use path::{Path, Segment, coincide};
#[cfg(feature = "png")]
pub(crate) use pen::NARROW;
pub(crate) use pen::Pen;
pub(crate) use walls::{ThinWalls, needs_frame};

use crate::color::{HEAT_LEVELS, heat_level};
use crate::heat::{Heat, greatest_distance};
use crate::marks::LevelMarks;
use crate::{Color, Drawing, Palette};
use batches::Batches;
use runs::runs;

/// The range of heights that paints a whole picture at once.
pub(crate) const WHOLE: Range<f64> = f64::NEG_INFINITY..f64::INFINITY;

/// In a corridor narrower than this many pixels, a goal's mark on top of a start's would hide it.
const NARROWEST_FOR_TWO_MARKS: f64 = 3.0;

/// How far the floor inside an outline goes towards the walls' colour. A lighter grey may not print.
const SILHOUETTE_SHADE: f64 = 0.11;

/// Half the height of a digit or a capital, in ems. The baseline lies this far below their middle.
pub(crate) const HALF_CAP_HEIGHT: f64 = 0.36;

/// What a path depicts. SVG writes this as the path's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScenePart {
    Distance,
    /// The places that wait in the queue or on the stack of a replay.
    Frontier,
    Wall,
    /// The floor-coloured edge that sets the route and the marks off from what is under them.
    Halo,
    Route,
    Start,
    Goal,
    /// A layer's number.
    Heading,
    Cost,
    Stairs,
    Key,
    Door,
    Portal,
    Fire,
    /// The letter on an item.
    Letter,
    /// The hint from a portal to its twin.
    Jump,
    /// A wall that the route breaks through.
    Broken,
    /// The room between the passages of a weave, or the floor inside an outline.
    Shade,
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

    /// Writes a line of text, `size` pixels to the em, with its digits and capitals centred on a point. A
    /// surface that is too coarse for letters leaves it out.
    fn write(&mut self, _text: &str, _centre: Point, _size: f64, _style: PathStyle) {}
}

/// A drawing whose size and colours are settled.
pub(crate) struct Scene<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) geometry: Geometry,
    pub(crate) palette: Palette,
    pub(crate) pen: Pen,
    /// What stands before a layer's number.
    pub(crate) layer_word: &'static str,
    route: Path,
    heat: Option<Heat<'a>>,
    /// The time that the heat map shows, if it is a replay's.
    time: Option<usize>,
    marks: LevelMarks<'a>,
}

impl<'a> Scene<'a> {
    /// `palette` is used if the drawing has none of its own.
    pub(crate) fn new(drawing: &Drawing<'a>, geometry: Geometry, palette: Palette) -> Self {
        let (maze, palette) = (drawing.maze, drawing.palette.unwrap_or(palette));
        let heat = match drawing.step {
            Some((replay, _)) => Some(Heat::of_replay(Cow::Borrowed(replay), greatest_distance(replay))),
            None => drawing.heat(),
        };
        let (time, marks) = (drawing.step.map(|(_, time)| time), LevelMarks::new(drawing, palette));
        let pen = Pen {
            is_upright: geometry.shape() == Shape::Square,
            // Long moves may cross walls.
            is_tinted: heat.is_some() || marks.has_shades() || marks.has_long_moves,
            ..Pen::new(palette, geometry.corridor())
        };
        let route = match drawing.route {
            Some(route) => pen.smooth(route::line(maze, route, &geometry)),
            None => trail::path(maze, &marks, &geometry, pen),
        };
        Self { maze, geometry, palette, pen, layer_word: "Layer", route, heat, time, marks }
    }

    /// Paints everything that shows between two heights, except the floor, which each format fills in.
    pub(crate) fn paint(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        self.paint_silhouette(heights, canvas);
        self.paint_distances(heights, canvas);
        self.paint_costs(heights, canvas);
        self.paint_walls(heights, canvas);
        self.paint_broken_walls(heights, canvas);
        self.paint_route(heights, self.pen, canvas);
        self.paint_stops(heights, canvas);
        self.paint_jumps(heights, canvas);
        self.paint_ends(heights, self.pen, canvas);
        self.paint_items(heights, canvas);
        self.paint_stairs(heights, canvas);
        self.paint_headings(heights, canvas);
    }

    /// Shades the cells of a maze that has an outline. Otherwise its holes, and the room between its letters,
    /// would look like corridors. A weave has its own shading.
    fn paint_silhouette(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let (grid, floor) = (self.maze.grid(), self.palette.solid_floor());
        let has_outline = grid.as_cells().is_some_and(|cells| cells.removed().is_some());
        if has_outline && !self.pen.is_tinted && self.marks.crossings.is_empty() {
            let shade = floor.mix(self.palette.wall.over(floor), SILHOUETTE_SHADE);
            self.paint_areas(
                ScenePart::Shade,
                heights,
                |pos| grid.is_floor(pos).then_some(0),
                |_| shade,
                canvas,
            );
        }
    }

    fn paint_distances(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let Some(heat) = &self.heat else { return };
        let level = |pos| heat.get(pos).map(|value| heat_level(value, heat.last));
        let Some(time) = self.time else {
            return self.paint_areas(ScenePart::Distance, heights, level, Color::heat, canvas);
        };
        // A place that is never done has the greatest time of all.
        let time = time.min(u32::MAX as usize - 1) as u32;
        let done = |pos| heat.timing(pos).filter(|timing| timing.done <= time).and_then(|_| level(pos));
        let waiting = |pos| heat.timing(pos).filter(|it| (it.reached..it.done).contains(&time)).map(|_| 0);
        self.paint_areas(ScenePart::Distance, heights, done, Color::heat, canvas);
        self.paint_areas(ScenePart::Frontier, heights, waiting, |_| Color::QUEUED, canvas);
    }

    /// Fills each place that has a `tone`, which is below [`HEAT_LEVELS`], with that tone's colour.
    fn paint_areas(
        &self,
        part: ScenePart,
        heights: &Range<f64>,
        tone: impl Fn(Pos) -> Option<usize>,
        color: impl Fn(usize) -> Color,
        canvas: &mut impl Canvas,
    ) {
        let mut tones = Batches::separate(HEAT_LEVELS, |tone, path: &Path| {
            canvas.draw(path, PathStyle { crisp: true, ..PathStyle::fill(part, color(tone)) });
        });
        for layer in self.geometry.layers() {
            for (row, cols) in layer.spans(heights) {
                for (cols, tone) in runs(cols, |col| tone(Pos::new(row, col))) {
                    tones.add(tone, |path| layer.outline((row, cols), path));
                }
            }
        }
        tones.finish();
    }

    pub(crate) fn paint_walls(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        if !self.marks.crossings.is_empty() {
            return self.paint_weave(heights, canvas);
        }
        let (color, crisp) = (self.palette.wall, self.geometry.shape() == Shape::Square);
        for layer in self
            .geometry
            .layers()
            .filter(|layer| !layer.has_layers() || layer.spans(heights).next().is_some())
        {
            let spans = layer.spans(heights);
            match self.maze.grid() {
                Grid::Tiles(tiles) => {
                    walls::cover_tiles(tiles, &layer, spans, |_, path| {
                        canvas.draw(path, PathStyle { crisp, ..PathStyle::fill(ScenePart::Wall, color) });
                    });
                    self.paint_frame(&layer, canvas);
                }
                Grid::Cells(_) => ThinWalls::of_layer(self.maze, &layer).trace(&layer, spans, |_, path| {
                    canvas.draw(
                        path,
                        PathStyle { crisp, ..PathStyle::stroke(ScenePart::Wall, color, layer.wall) },
                    );
                }),
            }
        }
    }

    /// Draws a thin line round tiles whose floor would otherwise run into the picture's margin. Layers all
    /// have one, so that they look alike.
    fn paint_frame(&self, layer: &Geometry, canvas: &mut impl Canvas) {
        let (rows, cols) = (layer.rows(), self.maze.layout().cols());
        let first = layer.corner(Pos::new(rows.start, 0));
        if layer.has_layers() || first != Point::ZERO && needs_frame(self.maze) {
            let width = layer.frame_width();
            let (past, out) = (layer.corner(Pos::new(rows.end, cols)), Vec2::new(width, width) / 2.0);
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

    /// Whether marks may lie on the route or on a tinted floor.
    fn needs_outlines(&self) -> bool {
        self.pen.is_tinted || !self.route.segments().is_empty()
    }

    pub(crate) fn paint_ends(&self, heights: &Range<f64>, pen: Pen, canvas: &mut impl Canvas) {
        let (starts, goals) = (self.maze.starts(), self.maze.goals());
        let near = heights.start - pen.corridor..heights.end + pen.corridor;
        let centre = |end: &Pos| {
            Some(self.geometry.layer_at(*end).centre(*end)).filter(|centre| near.contains(&centre.y))
        };
        let is_start = |goal: &&Pos| starts.binary_search(goal).is_ok();
        let outlined = pen.is_tinted || self.needs_outlines();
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
