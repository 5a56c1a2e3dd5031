//! Maps between a maze's own coordinates, in which a place is one unit wide, and a picture's pixels.

use imageproc::geometric_transformations::Projection;

/// `(x, y)`. The top left pixel or place reaches from 0 to 1.
pub(crate) type Point = (f32, f32);

pub(crate) fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

pub(crate) fn mix(from: Point, to: Point, share: f32) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// Points at most `spacing` apart along a straight line, with both of its ends.
pub(crate) fn along(from: Point, to: Point, spacing: f32) -> impl Iterator<Item = Point> {
    let count = (distance(from, to) / spacing).ceil().max(1.0);
    (0..=count as usize).map(move |index| mix(from, to, index as f32 / count))
}

/// One part of the unsteadiness of a hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wave {
    pub(crate) frequency: Point,
    pub(crate) phase: f32,
    pub(crate) shift: Point,
}

#[derive(Clone, Debug)]
pub(crate) struct View {
    /// From the page to the picture.
    pub(crate) projection: Projection,
    /// From the page to the maze. With none, they are the same.
    pub(crate) waves: Vec<Wave>,
}

impl View {
    pub(crate) fn page_to_maze(&self, (x, y): Point) -> Point {
        self.waves.iter().fold((x, y), |sum, wave| {
            let height = (wave.frequency.0 * x + wave.frequency.1 * y + wave.phase).sin();
            (sum.0 + height * wave.shift.0, sum.1 + height * wave.shift.1)
        })
    }

    pub(crate) fn in_maze(&self, pixel: Point) -> Point {
        self.page_to_maze(self.projection.invert() * pixel)
    }

    pub(crate) fn in_picture(&self, point: Point) -> Point {
        // The waves are gentle, so each correction leaves a small part of the error.
        let correct = |page: Point, _| {
            let reached = self.page_to_maze(page);
            (page.0 + point.0 - reached.0, page.1 + point.1 - reached.1)
        };
        self.projection * (0..12).fold(point, correct)
    }

    /// The pixels from one place to the next, near the top left corner.
    pub(crate) fn pitch(&self) -> f32 {
        distance(self.projection * (0.0, 0.0), self.projection * (1.0, 0.0))
    }
}
