//! Moves a route through pixels, which hugs the walls, to the middle of its corridors.
//!
//! The route is smoothed and pushed away from the walls in many small steps. No step moves a point as
//! far as the nearest wall, so the route keeps to the corridors that it began in.

use crate::bitmap::Bitmap;

type PixelPoint = (f32, f32);

/// How often every point is moved.
const ROUNDS: usize = 48;

/// Each pixel's distance to the nearest wall, in fifths of a pixel.
struct Clearance {
    width: usize,
    fifths: Vec<u16>,
}

impl Clearance {
    /// A chamfer distance transform, with one sweep forwards and one backwards. A straight step counts 5
    /// and a diagonal one 7, which is close to 5√2. The border of one pixel is not wall.
    fn new(floor: &Bitmap) -> Self {
        let width = floor.width() + 2;
        let mut fifths = vec![u16::MAX; width * (floor.height() + 2)];
        floor.inverted().pixels().for_each(|(x, y)| fifths[(y + 1) * width + x + 1] = 0);
        for _ in 0..2 {
            for index in width + 1..fifths.len() {
                let via = |back: usize, step: u16| fifths[index - back].saturating_add(step);
                let nearest = via(1, 5).min(via(width, 5)).min(via(width - 1, 7)).min(via(width + 1, 7));
                fifths[index] = fifths[index].min(nearest);
            }
            fifths.reverse();
        }
        Self { width, fifths }
    }

    /// In pixels, blended between the middles of the four nearest pixels.
    fn at(&self, (x, y): PixelPoint) -> f32 {
        let last = (self.width - 2, self.fifths.len() / self.width - 2);
        let (x, y) = ((x + 0.5).clamp(1.0, last.0 as f32), (y + 0.5).clamp(1.0, last.1 as f32));
        let (col, row) = ((x as usize).min(last.0), (y as usize).min(last.1));
        let blend = |row: usize| {
            let [left, right] = [col, col + 1].map(|col| f32::from(self.fifths[row * self.width + col]));
            left + (right - left) * x.fract()
        };
        (blend(row) + (blend(row + 1) - blend(row)) * y.fract()) / 5.0
    }
}

/// `route` has the middle of every pixel. The first and last points stay where they are.
pub(crate) fn centre(mut route: Vec<PixelPoint>, floor: &Bitmap, corridor: f32) -> Vec<PixelPoint> {
    let clearance = Clearance::new(floor);
    // In a wide room there is no middle to seek, and the route just pulls straight.
    let enough = 0.75 * corridor + 0.5;
    let room = |point| clearance.at(point).min(enough);
    // With no outer wall, nothing else stops the route at the picture's edge.
    let (right, bottom) = (floor.width() as f32 - 0.5, floor.height() as f32 - 0.5);
    let inside = |(x, y): PixelPoint| (x.clamp(0.5, right), y.clamp(0.5, bottom));
    for round in 0..ROUNDS {
        route = respace(&route, |point| (0.5 * room(point)).max(0.8));
        // The last rounds push less, so that smoothing removes the wiggles that pushing leaves.
        let push = if round + 6 < ROUNDS { 0.25 } else { 0.08 };
        for index in 1..route.len().saturating_sub(1) {
            let (before, here, after) = (route[index - 1], route[index], route[index + 1]);
            let (dx, dy, gap) = (after.0 - before.0, after.1 - before.1, room(here));
            let span = dx.hypot(dy).max(0.01);
            let aside = |from: PixelPoint, by: f32| (from.0 - dy / span * by, from.1 + dx / span * by);
            let probe = (0.5 * gap).max(0.5);
            let slope = (room(aside(here, probe)) - room(aside(here, -probe))) / (2.0 * probe);
            let moved = inside(aside(mix(here, mix(before, after, 0.5), 0.5), push * gap * slope));
            if clearance.at(moved) >= gap.min(0.8) {
                route[index] = moved;
            }
        }
    }
    route
}

/// Drops and adds points until neighbours are about `spacing` apart.
fn respace(route: &[PixelPoint], spacing: impl Fn(PixelPoint) -> f32) -> Vec<PixelPoint> {
    let mut spaced: Vec<PixelPoint> = route.iter().copied().take(1).collect();
    for (index, &point) in route.iter().enumerate().skip(1) {
        let last = spaced[spaced.len() - 1];
        let gap = (point.0 - last.0).hypot(point.1 - last.1) / spacing(point);
        if gap > 1.6 {
            spaced.push(mix(last, point, 0.5));
        }
        if gap > 0.6 || index + 1 == route.len() {
            spaced.push(point);
        }
    }
    spaced
}

fn mix(from: PixelPoint, to: PixelPoint, share: f32) -> PixelPoint {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}
