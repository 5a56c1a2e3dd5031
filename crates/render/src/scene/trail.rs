//! Paints what a trail has besides its line: broken walls, jumps through portals, and where long moves stop.

use std::ops::Range;

use kurbo::Vec2;
use mazekit_grid::Maze;
use mazekit_level::Axis;

use super::icons::Icon;
use super::pen::{NARROW, Pen};
use super::{Canvas, Geometry, Path, PathStyle, Scene, ScenePart, Segment, route};
use crate::marks::{LevelMarks, TrailLine, as_route};

// These sizes are shares of a corridor's width.
const STOP_RADIUS: f64 = 0.24;
const JUMP_DOT_RADIUS: f64 = 0.08;
const JUMP_DOT_SPACING: f64 = 0.36;
/// However narrow the corridors, a jump is dotted as if they had this many pixels, so that it can be seen.
const LEAST_JUMP_CORRIDOR: f64 = 12.0;
/// A jump bends aside by this share of its length, so that it is not taken for a corridor.
const JUMP_BEND: f64 = 0.12;
/// A route that runs under a crossing is hidden for this share of the scale on either side of its middle. That
/// leaves room for the round end of the line, and is under half, so a piece shows between two crossings.
const HIDDEN_SHARE: f64 = 0.49;

/// The trail's lines as one path. Long moves keep sharp corners, because they turn where they stop.
pub(super) fn path(maze: &Maze, marks: &LevelMarks, geometry: &Geometry, pen: Pen) -> Path {
    let mut whole = Path::default();
    for TrailLine { stops, .. } in &marks.lines {
        let layer = geometry.layer_at(stops[0]);
        // The line is broken wherever it runs under another passage.
        let is_under = |&nth: &usize| {
            let axis = if stops[nth - 1].row == stops[nth].row { Axis::Row } else { Axis::Column };
            marks.crossing_at(stops[nth]).is_some_and(|on_top| on_top != axis)
        };
        let last = stops.len() - 1;
        let breaks = Vec::from_iter([0].into_iter().chain((1..last).filter(is_under)).chain([last]));
        for ends in breaks.windows(2) {
            let (line, mut path) = (&stops[ends[0]..=ends[1]], Path::default());
            match as_route(maze.layout(), line) {
                Some(route) => path = route::line(maze, &route, &layer),
                None => path.polyline(line.iter().map(|&pos| layer.centre(pos))),
            }
            path.shorten(
                [ends[0] > 0, ends[1] < last]
                    .map(|is_under| f64::from(is_under) * HIDDEN_SHARE * layer.scale),
            );
            whole.append(&mut if marks.has_long_moves { path } else { pen.smooth(path) });
        }
    }
    whole
}

impl Scene<'_> {
    pub(super) fn paint_broken_walls(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let rubble = self.palette.solid_floor().mix(self.palette.wall, 0.5);
        for icon in self.marks.broken.iter().filter_map(|&pos| self.icon(pos, heights)) {
            canvas.draw(
                &icon.square(),
                PathStyle { crisp: true, ..PathStyle::fill(ScenePart::Broken, rubble) },
            );
            canvas.draw(&icon.breach(), PathStyle::fill(ScenePart::Halo, self.palette.solid_floor()));
        }
    }

    pub(super) fn paint_stops(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        if !self.marks.has_long_moves || self.pen.corridor < NARROW {
            return;
        }
        let stops = self.marks.stops().filter(|pos| !self.marks.stairs.contains_key(pos));
        let icons = stops.filter_map(|pos| self.icon(pos, heights));
        self.paint_dots(icons, STOP_RADIUS, PathStyle::fill(ScenePart::Route, self.palette.route), canvas);
    }

    /// Joins each portal that is entered to its twin with a dotted curve in their colour.
    pub(super) fn paint_jumps(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let (size, picture) = (self.pen.corridor.max(LEAST_JUMP_CORRIDOR), self.geometry.size.to_rect());
        for &(ends, color) in &self.marks.jumps {
            let [from, to] = ends.map(|pos| self.geometry.layer_at(pos).centre(pos));
            // It bends towards the middle, so as to stay in the picture.
            let (middle, aside) =
                (from.midpoint(to), Vec2::new(from.y - to.y, to.x - from.x) * 2.0 * JUMP_BEND);
            let control = middle + aside * aside.dot(picture.center() - middle).signum();
            let curve = Segment::Curve(from, control, to);
            let count = (curve.length() / (JUMP_DOT_SPACING * size)).ceil();
            let centres = (1..count as u64).map(|nth| curve.at(nth as f64 / count));
            let near =
                centres.filter(|centre| (heights.start - size..heights.end + size).contains(&centre.y));
            let icons = near.map(|centre| Icon { centre, size });
            self.paint_dots(icons, JUMP_DOT_RADIUS, PathStyle::fill(ScenePart::Jump, color), canvas);
        }
    }

    /// Paints discs with edges, so that they show on walls too.
    fn paint_dots(
        &self,
        icons: impl Iterator<Item = Icon>,
        radius: f64,
        style: PathStyle,
        canvas: &mut impl Canvas,
    ) {
        /// How far the edge reaches past a disc, as a share of the icon's size.
        const EDGE: f64 = 0.04;
        let [mut edges, mut dots] = <[Path; 2]>::default();
        for icon in icons {
            edges.append(&mut icon.disc(radius + EDGE));
            dots.append(&mut icon.disc(radius));
        }
        if !dots.segments().is_empty() {
            canvas.draw(&edges, PathStyle::fill(ScenePart::Halo, self.palette.solid_floor()));
            canvas.draw(&dots, style);
        }
    }
}
