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
            let mut blob = Blob { seed: (x, y), rect: Rect::pixel(x, y), area: 0, runs: 0 };
            self.take(blob.seed, touch, |xs, y| {
                (blob.area, blob.runs) = (blob.area + xs.len(), blob.runs + 1);
                blob.rect = blob.rect.union(Rect::new(xs, y..y + 1));
            });
            Some(blob)
        })
    }

    /// The pieces that pass a test.
    pub(crate) fn pieces_where(&self, touch: Touch, test: impl Fn(&Blob) -> bool) -> Self {
        let (mut rest, mut kept) = (self.clone(), Self::new(self.width(), self.height()));
        self.clone()
            .blobs(touch)
            .filter(test)
            .for_each(|piece| rest.move_piece(piece.seed, touch, &mut kept));
        kept
    }

    /// Everything that a route can reach from these pixels.
    pub(crate) fn pieces_at(&self, pixels: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let (mut rest, mut kept) = (self.clone(), Self::new(self.width(), self.height()));
        let set = pixels.into_iter().filter(|&(x, y)| self.get(x, y));
        set.for_each(|pixel| rest.move_piece(pixel, Touch::Sides, &mut kept));
        kept
    }

    /// Whether one piece holds nine tenths of the pixels, as a maze's floor nearly always does.
    pub(crate) fn is_one_piece(&self) -> bool {
        let count = self.count();
        self.clone().blobs(Touch::Sides).any(|blob| 10 * blob.area >= 9 * count)
    }

    /// The set pixel of `rect` that lies nearest to its centre.
    pub(crate) fn nearest_centre(&self, rect: Rect) -> Option<(usize, usize)> {
        let (x, y) = ((rect.left + rect.right - 1) / 2, (rect.top + rect.bottom - 1) / 2);
        let (x, y) = self.crop(rect).nearest((x - rect.left, y - rect.top))?;
        Some((x + rect.left, y + rect.top))
    }

    /// The set pixel that lies nearest to a pixel, the first in reading order among equals.
    pub(crate) fn nearest(&self, (x, y): (usize, usize)) -> Option<(usize, usize)> {
        let in_runs =
            (0..self.height()).flat_map(|y| self.runs(y).map(move |xs| (x.clamp(xs.start, xs.end - 1), y)));
        in_runs.min_by_key(|pixel| (pixel.0.abs_diff(x) as u64).pow(2) + (pixel.1.abs_diff(y) as u64).pow(2))
    }
}
