//! Paints what a level has besides walls: the numbers of its layers, its costs, its items and its stairs.

use std::ops::Range;

use mazekit_grid::Pos;
use mazekit_level::Item;

use super::batches::Batches;
use super::icons::Icon;
use super::pen::NARROW;
use super::{Canvas, Path, PathStyle, Scene, ScenePart};
use crate::Color;
use crate::drawing::one_line;
use crate::marks::SHADES;

/// A letter of fewer pixels than this is only a smudge.
const SMALLEST_LETTER: f64 = 6.0;
/// The width of the edge round an icon, as a share of its size. It keeps the largest icon off the walls.
const ICON_HALO_WIDTH: f64 = 0.1;
/// The radius of the dot on the dearest place, as a share of a corridor's width.
const DEAREST_DOT: f64 = 0.3;

impl Scene<'_> {
    /// The icon that fills a place, if any of it may show between two heights.
    pub(super) fn icon(&self, pos: Pos, heights: &Range<f64>) -> Option<Icon> {
        let (centre, size) = (self.geometry.layer_at(pos).centre(pos), self.pen.corridor);
        (heights.start - size..heights.end + size).contains(&centre.y).then_some(Icon { centre, size })
    }

    pub(super) fn paint_headings(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        for (text, centre, size) in self.geometry.headings(self.layer_word) {
            if (heights.start - size..heights.end + size).contains(&centre.y) {
                canvas.write(&text, centre, size, PathStyle::fill(ScenePart::Heading, self.palette.wall));
            }
        }
    }

    /// Dearer places are darker. A heat map takes the floor's colour, so on one they have larger dots
    /// instead.
    pub(super) fn paint_costs(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        if !self.marks.has_shades() {
            return;
        }
        let share = |shade: usize| shade as f64 / (SHADES - 1) as f64;
        if self.heat.is_none() {
            let shade = |pos| self.marks.shade(pos);
            self.paint_areas(
                ScenePart::Cost,
                heights,
                shade,
                |shade| self.palette.cost(share(shade)),
                canvas,
            );
        } else if self.pen.corridor >= NARROW {
            let style = PathStyle::fill(ScenePart::Cost, Color::COST_ON_HEAT);
            let mut dots = Batches::joined(1, |_, path: &Path| canvas.draw(path, style));
            let spans = self.geometry.layers().flat_map(|layer| Vec::from_iter(layer.spans(heights)));
            for pos in spans.flat_map(|(row, cols)| cols.map(move |col| Pos::new(row, col))) {
                if let Some((icon, shade)) = self.icon(pos, heights).zip(self.marks.shade(pos)) {
                    dots.add(0, |path| path.append(&mut icon.disc(DEAREST_DOT * share(shade).sqrt())));
                }
            }
            dots.finish();
        }
    }

    pub(super) fn paint_items(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let floor = self.palette.solid_floor();
        for &(pos, item, color) in &self.marks.items {
            let Some(icon) = self.icon(pos, heights) else { continue };
            let part = match item {
                Item::Key(_) => ScenePart::Key,
                Item::Door(_) => ScenePart::Door,
                Item::Fire => ScenePart::Fire,
                _ => ScenePart::Portal,
            };
            if icon.size < NARROW {
                canvas.draw(&icon.square(), PathStyle { crisp: true, ..PathStyle::fill(part, color) });
                continue;
            }
            // An end's mark has the middle of its place.
            let icon = if self.is_end(pos) { icon.inner((-0.27, -0.27), 0.5) } else { icon };
            self.paint_outlined(&icon.item(item), icon, PathStyle::fill(part, color), canvas);
            let ink = match part {
                ScenePart::Fire => {
                    let core = icon.inner((0.0, 0.19), 0.45).flame();
                    canvas.draw(&core, PathStyle::fill(part, self.palette.fire()[1]));
                    continue;
                }
                ScenePart::Portal => {
                    canvas.draw(&icon.disc(0.3), PathStyle::fill(ScenePart::Halo, floor));
                    color
                }
                _ => color.contrasting(),
            };
            let (letter, Icon { centre, size }) = (one_line(&item.symbol().to_string()), icon.letter(item));
            if size >= SMALLEST_LETTER && !letter.is_empty() {
                canvas.write(&letter, centre, size, PathStyle::fill(ScenePart::Letter, ink));
            }
        }
    }

    pub(super) fn paint_stairs(&self, heights: &Range<f64>, canvas: &mut impl Canvas) {
        for (&pos, mark) in &self.marks.stairs {
            let Some(icon) = self.icon(pos, heights) else { continue };
            let is_shared = self.is_end(pos) || self.marks.item_at(pos).is_some();
            for (way, downwards) in [(0, 1.0), (1, -1.0)].into_iter().filter(|&(way, _)| mark.leads[way]) {
                let icon = match mark.leads {
                    _ if is_shared => icon.inner((0.31, 0.31 * downwards), 0.55),
                    [true, true] => icon.inner((0.0, 0.23 * downwards), 0.72),
                    _ => icon,
                };
                let color = if mark.is_taken[way] { self.palette.route } else { self.palette.stairs() };
                self.paint_outlined(
                    &icon.stairs(way == 1),
                    icon,
                    PathStyle::fill(ScenePart::Stairs, color),
                    canvas,
                );
            }
        }
    }

    /// Fills a shape, with an edge that sets it off from the route or a tinted floor.
    fn paint_outlined(&self, shape: &Path, icon: Icon, style: PathStyle, canvas: &mut impl Canvas) {
        if self.needs_outlines() && self.pen.corridor >= NARROW {
            let floor = self.palette.solid_floor();
            canvas.draw(shape, PathStyle::stroke(ScenePart::Halo, floor, ICON_HALO_WIDTH * icon.size));
        }
        canvas.draw(shape, style);
    }

    fn is_end(&self, pos: Pos) -> bool {
        [self.maze.starts(), self.maze.goals()].iter().any(|ends| ends.binary_search(&pos).is_ok())
    }
}
