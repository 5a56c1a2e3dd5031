//! Paints a weave. Each passage has walls of its own, set in from its cells' sides, so that one can be seen to run
//! under another. The room between passages is shaded, so that it is not taken for one.

use std::ops::Range;

use kurbo::{Point, Rect};
use mazekit_grid::{Move, Pos};
use mazekit_level::Axis;

use super::batches::Batches;
use super::walls::MOST_LINES;
use super::{Canvas, Path, PathStyle, Scene, ScenePart, Segment};

/// How far the shading goes from the floor's colour towards the walls'.
const SHADE: f64 = 0.2;

/// One cell of a weave.
struct WeaveCell {
    pos: Pos,
    /// The cell's square, and the one within the walls of its passage.
    outer: Rect,
    inner: Rect,
    /// Whether it is open up, down, left and right.
    is_open: [bool; 4],
}

impl Scene<'_> {
    pub(super) fn paint_weave(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let (floor, wall) = (self.palette.solid_floor(), self.palette.wall);
        let style = PathStyle {
            crisp: true,
            ..PathStyle::fill(ScenePart::Shade, floor.mix(wall.over(floor), SHADE))
        };
        let mut shading = Batches::joined(1, |_, path: &Path| canvas.draw(path, style));
        for WeaveCell { outer, inner, is_open: [up, down, left, right], .. } in self.weave_cells(heights) {
            let mut shade = |[x0, x1]: [f64; 2], [y0, y1]: [f64; 2]| {
                shading.add(0, |path| path.rectangle(Point::new(x0, y0), Point::new(x1, y1)));
            };
            let (before, after) = ([outer.x0, inner.x0], [inner.x1, outer.x1]);
            for (band, is_open) in [([outer.y0, inner.y0], up), ([inner.y1, outer.y1], down)] {
                let parts: &[_] = if is_open { &[before, after] } else { &[[outer.x0, outer.x1]] };
                parts.iter().for_each(|&part| shade(part, band));
            }
            let shut = [(before, left), (after, right)].into_iter().filter(|&(_, is_open)| !is_open);
            shut.for_each(|(part, _)| shade(part, [inner.y0, inner.y1]));
        }
        shading.finish();

        let style = PathStyle { crisp: true, ..PathStyle::stroke(ScenePart::Wall, wall, self.geometry.wall) };
        let count = MOST_LINES.min(4 * self.maze.layout().rows().max(self.maze.layout().cols()));
        let mut lines = Batches::joined(count, |_, path: &Path| canvas.draw(path, style));
        for WeaveCell { pos, outer, inner, is_open: [up, down, left, right] } in self.weave_cells(heights) {
            // The upper passage keeps its walls right across a crossing.
            let on_top = self.marks.crossing_at(pos);
            let (xs, ys) =
                ([outer.x0, inner.x0, inner.x1, outer.x1], [outer.y0, inner.y0, inner.y1, outer.y1]);
            for (nth, y, is_open) in [(0, inner.y0, up), (1, inner.y1, down)] {
                let stands = [left, !is_open || on_top == Some(Axis::Row), right];
                lines.add(4 * pos.row + nth, |path| add_thirds(xs.map(|x| Point::new(x, y)), stands, path));
            }
            for (nth, x, is_open) in [(2, inner.x0, left), (3, inner.x1, right)] {
                let stands = [up, !is_open || on_top == Some(Axis::Column), down];
                lines.add(4 * pos.col + nth, |path| add_thirds(ys.map(|y| Point::new(x, y)), stands, path));
            }
        }
        lines.finish();
    }

    fn weave_cells(&self, heights: &Range<f64>) -> impl Iterator<Item = WeaveCell> {
        let (geometry, grid, gaps) = (&self.geometry, self.maze.grid(), self.maze.gaps());
        let places = geometry.spans(heights).flat_map(|(row, cols)| cols.map(move |col| Pos::new(row, col)));
        places.filter(|&pos| grid.is_floor(pos)).map(move |pos| {
            let outer = Rect::from_origin_size(geometry.corner(pos), (geometry.scale, geometry.scale));
            let is_open = [Move::Up, Move::Down, Move::Left, Move::Right]
                .map(|side| grid.step(pos, side).is_some() || gaps.contains(&Some((pos, side))));
            WeaveCell { pos, outer, inner: outer.inset(-geometry.inset), is_open }
        })
    }
}

/// Adds those of the three parts of a line across a cell on which a wall stands.
fn add_thirds(points: [Point; 4], stands: [bool; 3], path: &mut Path) {
    for (ends, _) in points.windows(2).zip(stands).filter(|&(_, stands)| stands) {
        path.push(Segment::Line(ends[0], ends[1]));
    }
}
