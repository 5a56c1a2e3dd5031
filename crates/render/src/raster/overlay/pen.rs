//! Draws a route and its ends so that they stand out on a picture of any size and colours.
//!
//! A picture keeps its resolution, but is looked at whole. So most sizes here are in *screen pixels*:
//! those of a screen that the picture is scaled to fit.

use std::f64::consts::SQRT_2;
use std::ops::Range;

use kurbo::{Point, Size, Vec2};

use crate::scene::{Canvas, NARROW, Path, PathStyle, Pen, ScenePart};
use crate::{Color, Palette};

/// The screen pixels along the picture's longer side, which is about what a laptop's window shows.
const SCREEN_SIDE: f64 = 1000.0;

// These sizes are shares of a corridor's width.
/// The route's width where no limit applies.
const ROUTE_SHARE: f64 = 0.3;
/// The widest route, which leaves room for a casing.
const WIDEST_ROUTE_SHARE: f64 = 0.6;
/// The widest route with its casing. It stays clear of the walls even if it is a little off centre.
const WIDEST_CASING_SHARE: f64 = 0.85;
/// The radius of the start's disc where no limit applies.
const MARK_SHARE: f64 = 0.36;

// These sizes are in screen pixels.
/// A thinner route is hard to follow, and a wider one looks like a painted floor.
const ROUTE_WIDTHS: Range<f64> = 3.5..7.0;
/// A route that its corridor keeps thinner than this gets a translucent band.
const FAINT_ROUTE: f64 = 2.0;
/// The band is wider than a route, because it is paler.
const BAND_WIDTH: f64 = 7.0;
/// A smaller mark has to be searched for, so it gets a ring. A larger one hides the picture for no gain.
const MARK_RADII: Range<f64> = 5.0..12.0;
/// A ring is found at a glance, and leaves the walls next to its end in view.
const RING_RADIUS: f64 = 16.0;

// These sizes are in the picture's own pixels.
/// Anti-aliasing washes out a thinner route.
const THINNEST_ROUTE: f64 = 2.0;
/// A thinner casing would only blur the route's edge.
const THINNEST_CASING: f64 = 0.5;
/// A smaller ring has too few pixels to look like one.
const LEAST_RING_RADIUS: f64 = 6.0;

/// A casing's width on each side, as a share of a line's width or a mark's radius.
const CASING_SHARE: f64 = 0.3;
/// The width of a ring's line, as a share of its radius. It comes out about as wide as a route.
const RING_LINE_SHARE: f64 = 0.3;
/// A diamond reaches this much farther than a disc, so that the two have about the same area.
const DIAMOND_REACH: f64 = 1.25;
/// The walls under the band keep most of their contrast.
const BAND_OPACITY: f64 = 0.4;
/// A ring lies over a winding route that would bury it. The route and the walls show through.
const RING_OPACITY: f64 = 0.75;

/// The colours and sizes, in the picture's pixels, of what is drawn over one picture.
#[derive(Clone, Copy)]
pub(super) struct OverlayPen {
    palette: Palette,
    corridor: f64,
    picture: Size,
    screen_pixel: f64,
    /// Whether the route and the marks fill whole pixels of a corridor that has no room for shapes.
    is_crisp: bool,
}

impl OverlayPen {
    /// `is_upright` says whether the corridors run along rows and columns of pixels.
    pub(super) fn new(palette: Palette, corridor: f64, picture: Size, is_upright: bool) -> Self {
        let is_crisp = is_upright && corridor < NARROW;
        let corridor = if is_crisp { corridor.floor() } else { corridor }.max(1.0);
        Self { palette, corridor, picture, screen_pixel: picture.max_side() / SCREEN_SIDE, is_crisp }
    }

    /// An upper limit in the picture's pixels. A small picture is often shown without being enlarged,
    /// so the limit does not shrink with it.
    fn at_most(self, screen_pixels: f64) -> f64 {
        screen_pixels * self.screen_pixel.max(1.0)
    }

    fn route_width(self) -> f64 {
        if self.is_crisp {
            return self.corridor;
        }
        let wanted = (ROUTE_SHARE * self.corridor)
            .clamp(ROUTE_WIDTHS.start * self.screen_pixel, self.at_most(ROUTE_WIDTHS.end));
        wanted.min(WIDEST_ROUTE_SHARE * self.corridor).max(THINNEST_ROUTE).min(self.corridor)
    }

    /// The route through these points, with round corners if there is room for them.
    pub(super) fn line(self, points: impl IntoIterator<Item = Point>) -> Path {
        let mut line = Path::default();
        line.polyline(points);
        Pen { is_upright: self.is_crisp, ..Pen::new(self.palette, self.corridor) }.smooth(line)
    }

    /// Draws the part of a route that shows between two heights. Nothing opaque leaves the corridor.
    pub(super) fn route(self, line: &Path, heights: &Range<f64>, canvas: &mut impl Canvas) {
        let (color, width, band) = (self.palette.route, self.route_width(), BAND_WIDTH * self.screen_pixel);
        let margin = self.corridor.max(band);
        let line = line.between(heights.start - margin, heights.end + margin);
        let mut stroke = |part, color, width| {
            canvas.draw(&line, PathStyle { crisp: self.is_crisp, ..PathStyle::stroke(part, color, width) });
        };
        if width < FAINT_ROUTE * self.screen_pixel {
            stroke(ScenePart::Halo, color.faded(BAND_OPACITY), band);
        }
        let casing = casing_width(width).min((WIDEST_CASING_SHARE * self.corridor - width) / 2.0);
        if casing >= THINNEST_CASING {
            stroke(ScenePart::Halo, color.contrasting(), width + 2.0 * casing);
        }
        stroke(ScenePart::Route, color, width);
    }

    fn end_color(self, part: ScenePart) -> Color {
        if part == ScenePart::Start { self.palette.start } else { self.palette.goal }
    }

    fn mark_radius(self) -> f64 {
        if self.corridor < NARROW {
            self.corridor / 2.0
        } else {
            (MARK_SHARE * self.corridor).min(self.at_most(MARK_RADII.end))
        }
    }

    /// Marks starts or goals, within their corridors.
    pub(super) fn marks(self, part: ScenePart, centres: &[Point], canvas: &mut impl Canvas) {
        let (color, radius, is_narrow) = (self.end_color(part), self.mark_radius(), self.corridor < NARROW);
        let mut marks = Path::default();
        for &centre in centres {
            if is_narrow {
                marks.rectangle(centre - Vec2::new(radius, radius), centre + Vec2::new(radius, radius));
            } else {
                add_shape(&mut marks, part, centre, radius);
            }
        }
        if !is_narrow {
            // Half of the stroke lies under the mark.
            let width = 2.0 * casing_width(radius);
            canvas.draw(&marks, PathStyle::stroke(ScenePart::Halo, color.contrasting(), width));
        }
        canvas.draw(&marks, PathStyle { crisp: is_narrow, ..PathStyle::fill(part, color) });
    }

    /// Draws rings round starts or goals, if their marks are too small to find.
    pub(super) fn rings(self, part: ScenePart, centres: &[Point], canvas: &mut impl Canvas) {
        if self.mark_radius() >= MARK_RADII.start * self.screen_pixel {
            return;
        }
        let usual_radius = (RING_RADIUS * self.screen_pixel).max(LEAST_RING_RADIUS);
        let width = RING_LINE_SHARE * usual_radius;
        let casing = CASING_SHARE * width;
        let (mut rings, mut casings) = (Path::default(), Path::default());
        for centre in spaced(centres, 2.0 * usual_radius) {
            let radius = self.grown_at_edges(usual_radius, centre);
            add_shape(&mut rings, part, centre, radius);
            // The casing is a line on each side, because one under the ring would hide the walls.
            for side in [-0.5, 0.5] {
                add_shape(&mut casings, part, centre, radius + side * (width + casing));
            }
        }
        let color = self.end_color(part).faded(RING_OPACITY);
        canvas.draw(&casings, PathStyle::stroke(ScenePart::Halo, color.contrasting(), casing));
        canvas.draw(&rings, PathStyle::stroke(part, color, width));
    }

    /// An edge of the picture cuts a ring in half, so the ring grows until as much lies inside it again.
    fn grown_at_edges(self, radius: f64, centre: Point) -> f64 {
        let axes = [(centre.x, self.picture.width), (centre.y, self.picture.height)];
        let cuts = axes.into_iter().filter(|&(along, side)| along.min(side - along) < radius / 2.0);
        cuts.fold(radius, |radius, _| SQRT_2 * radius)
    }
}

/// The casing for a line of this width or a mark of this radius: a whole pixel at least.
fn casing_width(size: f64) -> f64 {
    (CASING_SHARE * size).max(1.0)
}

/// Adds a circle for a start or a diamond for a goal, so that they differ in more than colour.
fn add_shape(path: &mut Path, part: ScenePart, centre: Point, radius: f64) {
    if part == ScenePart::Start {
        path.circle(centre, radius);
    } else {
        let ways = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
        path.polygon(ways.map(|way| centre + DIAMOND_REACH * radius * Vec2::from(way)));
    }
}

/// Leaves out each point that is near an earlier one. Every pixel of an opening may be an end, and a
/// ring round each would fill the space.
fn spaced(points: &[Point], distance: f64) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for &point in points {
        if kept.iter().rev().all(|other| other.distance_squared(point) >= distance * distance) {
            kept.push(point);
        }
    }
    kept
}
