//! Finds the connected pieces of a bitmap, by filling a run of pixels at a time.

use std::collections::VecDeque;
use std::ops::Range;

use crate::bitmap::Bitmap;
use crate::rect::Rect;

/// Which pixels count as joined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    /// Those that share a side, as a route's do.
    Sides,
    /// Also those that share a corner, as a slanting wall's do.
    Corners,
}

/// One connected piece.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blob {
    /// Its first pixel in reading order.
    pub(crate) seed: (usize, usize),
    pub(crate) rect: Rect,
    pub(crate) area: usize,
    /// How many runs it has, which measures how intricate it is.
    pub(crate) runs: usize,
}

impl Bitmap {
    /// Clears the piece that holds the pixel `seed`, if that is set, and hands over each of its runs.
    pub(crate) fn take(
        &mut self,
        seed: (usize, usize),
        touch: Touch,
        mut visit: impl FnMut(Range<usize>, usize),
    ) {
        let reach = usize::from(touch == Touch::Corners);
        let mut waiting = VecDeque::from([(seed.0..seed.0 + 1, seed.1)]);
        while let Some((mut xs, y)) = waiting.pop_front() {
            xs.end = xs.end.min(self.width());
            while y < self.height() {
                let x = self.find(xs.clone(), y, true);
                if x == xs.end {
                    break;
                }
                let run = self.run_at(x, y);
                self.fill(run.clone(), y, false);
                let beside = run.start.saturating_sub(reach)..run.end + reach;
                waiting.extend([(beside.clone(), y.wrapping_sub(1)), (beside, y + 1)]);
                xs.start = run.end;
                visit(run, y);
            }
        }
    }

    /// Moves the piece that holds `seed` into another bitmap of the same size.
    pub(crate) fn move_piece(&mut self, seed: (usize, usize), touch: Touch, into: &mut Bitmap) {
        self.take(seed, touch, |xs, y| into.fill(xs, y, true));
    }

    /// Every piece, in reading order.
    pub(crate) fn blobs(mut self, touch: Touch) -> impl Iterator<Item = Blob> {
        let (mut x, mut y) = (0, 0);
        std::iter::from_fn(move || {
            loop {
                if y == self.height() {
                    return None;
                }
                x = self.find(x..self.width(), y, true);
                if x < self.width() {
                    break;
                }
                (x, y) = (0, y + 1);
            }
            let mut blob = Blob { seed: (x, y), rect: Rect::new(x..x + 1, y..y + 1), area: 0, runs: 0 };
            self.take(blob.seed, touch, |xs, y| {
                (blob.area, blob.runs) = (blob.area + xs.len(), blob.runs + 1);
                blob.rect = blob.rect.union(Rect::new(xs, y..y + 1));
            });
            Some(blob)
        })
    }

    /// Whether one piece holds nine tenths of the pixels, as a maze's floor nearly always does.
    pub(crate) fn is_one_piece(&self) -> bool {
        let count = self.count();
        self.clone().blobs(Touch::Sides).any(|blob| 10 * blob.area >= 9 * count)
    }

    /// The set pixel of `rect` that lies nearest to its centre.
    pub(crate) fn nearest_centre(&self, rect: Rect) -> Option<(usize, usize)> {
        let (x, y) = ((rect.left + rect.right - 1) / 2, (rect.top + rect.bottom - 1) / 2);
        let part = self.crop(rect);
        let pixels = part.pixels().map(|(x, y)| (x + rect.left, y + rect.top));
        pixels.min_by_key(|pixel| pixel.0.abs_diff(x).pow(2) + pixel.1.abs_diff(y).pow(2))
    }
}
