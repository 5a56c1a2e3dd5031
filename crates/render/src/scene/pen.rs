//! Draws the route and the marks on its ends, sized to the corridors that they lie in.

use std::ops::Range;

use kurbo::{Point, Vec2};

use super::path::Path;
use super::{Canvas, PathStyle, ScenePart};
use crate::Palette;

/// Below this width in pixels, a corridor has no room for curves, shapes or outlines.
pub(crate) const NARROW: f64 = 5.0;

// These sizes are shares of a corridor's width. All stay clear of the walls.
const ROUTE_WIDTH: f64 = 0.28;
const ROUTE_HALO_WIDTH: f64 = 0.44;
/// How far before a corner the route begins to turn.
const TURN_REACH: f64 = 0.45;
const START_RADIUS: f64 = 0.31;
/// From the middle of the goal's diamond to its corners.
const GOAL_RADIUS: f64 = 0.39;
const MARK_HALO_WIDTH: f64 = 0.14;

/// The usual [`Pen::thinnest_route`], in pixels.
const THINNEST_ROUTE: f64 = 2.0;

/// The colours and sizes with which a route and its ends are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub(crate) palette: Palette,
    /// The width of the floor between two walls.
    pub(crate) corridor: f64,
    /// Whether corridors run along rows and columns of pixels.
    pub(crate) is_upright: bool,
    /// Whether the floor has other colours, which the route needs an outline against.
    pub(crate) is_tinted: bool,
    /// The route is at least this wide, if the corridor is.
    pub(crate) thinnest_route: f64,
}

impl Pen {
    pub(crate) fn new(palette: Palette, corridor: f64) -> Self {
        Self { palette, corridor, is_upright: false, is_tinted: false, thinnest_route: THINNEST_ROUTE }
    }

    /// Whether the route simply fills its corridor's pixels.
    fn is_blocky(self) -> bool {
        self.is_upright && self.corridor < NARROW
    }

    /// Rounds the route's corners, if there is room to.
    pub(crate) fn smooth(self, route: Path) -> Path {
        if self.is_blocky() { route } else { route.rounded(TURN_REACH * self.corridor) }
    }

    /// Draws the part of a route that shows between two heights.
    pub(crate) fn route(self, route: &Path, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let Self { palette, corridor, .. } = self;
        let route = route.between(heights.start - corridor, heights.end + corridor);
        if route.segments().is_empty() {
            return;
        }
        if self.is_tinted && corridor >= NARROW {
            canvas.draw(
                &route,
                PathStyle::stroke(ScenePart::Halo, palette.solid_floor(), ROUTE_HALO_WIDTH * corridor),
            );
        }
        let width = if self.is_blocky() {
            corridor
        } else {
            (ROUTE_WIDTH * corridor).max(self.thinnest_route).min(corridor)
        };
        canvas.draw(
            &route,
            PathStyle {
                crisp: self.is_blocky(),
                ..PathStyle::stroke(ScenePart::Route, palette.route, width)
            },
        );
    }

    /// Marks starts or goals. They differ in shape as well as colour, where there is room.
    pub(crate) fn ends(
        self,
        part: ScenePart,
        centres: impl Iterator<Item = Point>,
        outlined: bool,
        canvas: &mut impl Canvas,
    ) {
        let (mut marks, is_narrow) = (Path::default(), self.corridor < NARROW);
        let half = Vec2::new(self.corridor, self.corridor) / 2.0;
        for centre in centres {
            match part {
                _ if is_narrow => marks.rectangle(centre - half, centre + half),
                ScenePart::Start => marks.circle(centre, START_RADIUS * self.corridor),
                _ => marks.polygon(
                    [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
                        .map(|way| centre + GOAL_RADIUS * self.corridor * Vec2::from(way)),
                ),
            }
        }
        if marks.segments().is_empty() {
            return;
        }
        if outlined && !is_narrow {
            canvas.draw(
                &marks,
                PathStyle::stroke(
                    ScenePart::Halo,
                    self.palette.solid_floor(),
                    MARK_HALO_WIDTH * self.corridor,
                ),
            );
        }
        let color = if part == ScenePart::Start { self.palette.start } else { self.palette.goal };
        canvas.draw(&marks, PathStyle { crisp: is_narrow, ..PathStyle::fill(part, color) });
    }
}
