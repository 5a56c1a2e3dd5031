//! The route and the marks on its ends, sized to the corridors they lie in.

use std::ops::Range;

use kurbo::{Point, Vec2};

use super::path::Path;
use super::{Canvas, Ink, Part};
use crate::Palette;

/// Below this width in pixels, a corridor has no room for curves, shapes or outlines.
const NARROW: f64 = 5.0;

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub(crate) palette: Palette,
    /// The width of the floor between two walls.
    pub(crate) corridor: f64,
    /// Whether corridors run along rows and columns of pixels.
    pub(crate) is_upright: bool,
    /// Whether the floor has other colours, which the route needs an outline against.
    pub(crate) is_tinted: bool,
}

impl Pen {
    pub(crate) fn new(palette: Palette, corridor: f64) -> Self {
        Self { palette, corridor, is_upright: false, is_tinted: false }
    }

    /// Whether the route simply fills its corridor's pixels.
    fn is_blocky(self) -> bool {
        self.is_upright && self.corridor < NARROW
    }

    pub(crate) fn smooth(self, route: Path) -> Path {
        if self.is_blocky() { route } else { route.rounded(0.45 * self.corridor) }
    }

    pub(crate) fn route(self, route: &Path, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let Self { palette, corridor, .. } = self;
        let route = route.between(heights.start - corridor, heights.end + corridor);
        if route.legs().is_empty() {
            return;
        }
        if self.is_tinted && corridor >= NARROW {
            canvas.draw(&route, Ink::stroke(Part::Halo, palette.solid_floor(), 0.44 * corridor));
        }
        let width = if self.is_blocky() { corridor } else { (0.28 * corridor).max(2.0).min(corridor) };
        canvas
            .draw(&route, Ink { crisp: self.is_blocky(), ..Ink::stroke(Part::Route, palette.route, width) });
    }

    /// Marks starts or goals. They differ in shape as well as colour, where there is room.
    pub(crate) fn ends(
        self,
        part: Part,
        centres: impl Iterator<Item = Point>,
        outlined: bool,
        canvas: &mut impl Canvas,
    ) {
        let (mut marks, is_narrow) = (Path::default(), self.corridor < NARROW);
        let half = Vec2::new(self.corridor, self.corridor) / 2.0;
        for centre in centres {
            match part {
                _ if is_narrow => marks.rectangle(centre - half, centre + half),
                Part::Start => marks.circle(centre, 0.31 * self.corridor),
                _ => marks.polygon(
                    [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
                        .map(|way| centre + 0.39 * self.corridor * Vec2::from(way)),
                ),
            }
        }
        if marks.legs().is_empty() {
            return;
        }
        if outlined && !is_narrow {
            canvas.draw(&marks, Ink::stroke(Part::Halo, self.palette.solid_floor(), 0.14 * self.corridor));
        }
        let color = if part == Part::Start { self.palette.start } else { self.palette.goal };
        canvas.draw(&marks, Ink { crisp: is_narrow, ..Ink::fill(part, color) });
    }
}
