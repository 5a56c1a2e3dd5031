//! A picture with one bit for each pixel, whose operations work on 64 pixels at a time.

use std::ops::Range;

use mazekit_grid::{Plane, Pos, TileGrid};

use crate::rect::Rect;

/// A set of pixels in a rectangle of at least one pixel.
#[derive(Clone, Debug)]
pub(crate) struct Bitmap(Plane);

impl Bitmap {
    pub(crate) fn new(width: usize, height: usize) -> Self {
        Self(Plane::new(height, width))
    }

    /// `word(y, nth)` gives columns `64 * nth..` of row `y`.
    pub(crate) fn from_words(width: usize, height: usize, word: impl FnMut(usize, usize) -> u64) -> Self {
        let mut bitmap = Self::new(width, height);
        bitmap.0.fill_with(word);
        bitmap
    }

    pub(crate) fn from_fn(width: usize, height: usize, mut is_set: impl FnMut(usize, usize) -> bool) -> Self {
        Self::from_words(width, height, |y, nth| {
            (64 * nth..width.min(64 * nth + 64)).fold(0, |bits, x| bits | u64::from(is_set(x, y)) << (x % 64))
        })
    }

    pub(crate) fn floor_of(tiles: &TileGrid) -> Self {
        Self(tiles.floor().clone())
    }

    /// A tile for each pixel, floor where it is set.
    pub(crate) fn into_tiles(self) -> Option<TileGrid> {
        let mut tiles = TileGrid::walled(self.height(), self.width()).ok()?;
        *tiles.floor_mut() = self.0;
        Some(tiles)
    }

    pub(crate) fn width(&self) -> usize {
        self.0.cols()
    }

    pub(crate) fn height(&self) -> usize {
        self.0.rows()
    }

    pub(crate) fn rect(&self) -> Rect {
        Rect::new(0..self.width(), 0..self.height())
    }

    /// False outside the rectangle.
    pub(crate) fn get(&self, x: usize, y: usize) -> bool {
        self.0.get(Pos::new(y, x))
    }

    pub(crate) fn set(&mut self, x: usize, y: usize, value: bool) {
        self.0.set(Pos::new(y, x), value);
    }

    pub(crate) fn fill(&mut self, xs: Range<usize>, y: usize, value: bool) {
        for (nth, mask) in word_masks(xs) {
            let word = self.0.row_word(y, nth);
            self.0.set_row_word(y, nth, if value { word | mask } else { word & !mask });
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.0.count_ones()
    }

    pub(crate) fn count_in(&self, rect: Rect) -> usize {
        let masks = word_masks(rect.left..rect.right.min(self.width()));
        let ys = rect.top..rect.bottom.min(self.height());
        let ones = |(nth, mask): (usize, u64)| {
            ys.clone().map(move |y| (self.0.row_word(y, nth) & mask).count_ones() as usize)
        };
        masks.flat_map(ones).sum()
    }

    pub(crate) fn run_count(&self) -> usize {
        (0..self.height()).map(|y| self.runs(y).count()).sum()
    }

    /// The smallest rectangle that holds every set pixel.
    pub(crate) fn bounds(&self) -> Option<Rect> {
        (0..self.height())
            .flat_map(|y| self.runs(y).map(move |xs| Rect::new(xs, y..y + 1)))
            .reduce(Rect::union)
    }

    /// The first column of `xs` in row `y` that holds `value`, or else the end of `xs`.
    pub(crate) fn find(&self, xs: Range<usize>, y: usize, value: bool) -> usize {
        let hit = |(nth, mask): (usize, u64)| {
            let word = self.0.row_word(y, nth);
            let bits = if value { word } else { !word } & mask;
            (bits != 0).then(|| 64 * nth + bits.trailing_zeros() as usize)
        };
        word_masks(xs.clone()).find_map(hit).unwrap_or(xs.end)
    }

    /// The whole run that the set pixel `x, y` lies in.
    pub(crate) fn run_at(&self, x: usize, y: usize) -> Range<usize> {
        let after_gap = |(nth, mask): (usize, u64)| {
            let gaps = !self.0.row_word(y, nth) & mask;
            (gaps != 0).then(|| 64 * nth + 64 - gaps.leading_zeros() as usize)
        };
        word_masks(0..x).rev().find_map(after_gap).unwrap_or(0)..self.find(x..self.width(), y, false)
    }

    /// The stretches of set pixels in a row.
    pub(crate) fn runs(&self, y: usize) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = self.find(end..self.width(), y, true);
            end = self.find(start..self.width(), y, false);
            (start < end).then_some(start..end)
        })
    }

    /// Every set pixel, in reading order.
    pub(crate) fn pixels(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.height()).flat_map(|y| self.runs(y).flatten().map(move |x| (x, y)))
    }

    fn combine(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let word = |y, nth| op(self.0.row_word(y, nth), other.0.row_word(y, nth));
        Self::from_words(self.width(), self.height(), word)
    }

    pub(crate) fn with(&self, other: &Self) -> Self {
        self.combine(other, |this, other| this | other)
    }

    pub(crate) fn within(&self, other: &Self) -> Self {
        self.combine(other, |this, other| this & other)
    }

    pub(crate) fn without(&self, other: &Self) -> Self {
        self.combine(other, |this, other| this & !other)
    }

    pub(crate) fn inverted(&self) -> Self {
        self.combine(self, |this, _| !this)
    }

    /// 64 pixels from `x, y` on. Those outside the rectangle are clear.
    fn word_at(&self, x: isize, y: isize) -> u64 {
        let word = |nth: isize| match (y as usize) < self.height() && (nth as usize) < self.0.words_per_row()
        {
            true => u128::from(self.0.row_word(y as usize, nth as usize)),
            false => 0,
        };
        ((word(x >> 6) | word((x >> 6) + 1) << 64) >> (x & 63)) as u64
    }

    /// The part of this size whose corner is at `left, top`. It may reach outside.
    pub(crate) fn window(&self, left: isize, top: isize, width: usize, height: usize) -> Self {
        Self::from_words(width, height, |y, nth| self.word_at(left + 64 * nth as isize, top + y as isize))
    }

    pub(crate) fn crop(&self, rect: Rect) -> Self {
        self.window(rect.left as isize, rect.top as isize, rect.width(), rect.height())
    }

    /// Every pixel at most `radius` rows and columns from a set one.
    pub(crate) fn grown(&self, radius: usize) -> Self {
        // An empty word before each row, and one at the very end, keeps the rows from running together.
        let stride = self.0.words_per_row() + 1;
        let mut words = vec![0; stride * self.height() + 1];
        for (y, row) in words.chunks_exact_mut(stride).enumerate() {
            row[1..].iter_mut().enumerate().for_each(|(nth, word)| *word = self.0.row_word(y, nth));
        }
        let (mut before, mut reach) = (words.clone(), 0);
        while reach < radius {
            // The step can double each round. A longer one would leave gaps near the edges, where pixels
            // that grew outside the bitmap are lost.
            let step = (reach + 1).min(radius - reach).min(63);
            before.copy_from_slice(&words);
            for (word, old) in words[1..].iter_mut().zip(before.windows(3)) {
                *word |= old[0] >> (64 - step) | old[1] << step | old[1] >> step | old[2] << (64 - step);
            }
            words.iter_mut().step_by(stride).for_each(|word| *word = 0);
            before.copy_from_slice(&words);
            let rows = (step * stride).min(words.len());
            words[rows..].iter_mut().zip(&before).for_each(|(word, above)| *word |= above);
            words.iter_mut().zip(&before[rows..]).for_each(|(word, below)| *word |= below);
            reach += step;
        }
        Self::from_words(self.width(), self.height(), |y, nth| words[y * stride + nth + 1])
    }

    pub(crate) fn transposed(&self) -> Self {
        let mut turned = Self::new(self.height(), self.width());
        for down in 0..self.height().div_ceil(64) {
            for across in 0..self.width().div_ceil(64) {
                let row = |row| self.word_at(64 * across as isize, (64 * down + row) as isize);
                for (y, word) in (64 * across..self.width()).zip(transpose(std::array::from_fn(row))) {
                    turned.0.set_row_word(y, down, word);
                }
            }
        }
        turned
    }
}

/// The words that these columns lie in, each with the columns' bits.
fn word_masks(xs: Range<usize>) -> impl DoubleEndedIterator<Item = (usize, u64)> {
    let words = if xs.is_empty() { 0..0 } else { xs.start / 64..xs.end.div_ceil(64) };
    words.map(move |nth| {
        let (below, above) = (xs.start.saturating_sub(64 * nth), (64 * nth + 64).saturating_sub(xs.end));
        (nth, u64::MAX << below & u64::MAX >> above)
    })
}

/// Transposes 64 by 64 bits, by swapping the off-diagonal quarters of the block, then those of each
/// quarter, and so on.
fn transpose(mut block: [u64; 64]) -> [u64; 64] {
    for half in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << half) + 1);
        for row in (0..64).filter(|row| row & half == 0) {
            let swapped = (block[row] >> half ^ block[row + half]) & low_halves;
            block[row] ^= swapped << half;
            block[row + half] ^= swapped;
        }
    }
    block
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn word_operations_match_their_definitions() {
        for (width, height) in [(1, 1), (5, 70), (63, 3), (64, 64), (150, 67), (400, 2)] {
            let bitmap = Bitmap::from_fn(width, height, |x, y| (x * x + 7 * x * y + 3 * y) % 97 < 2);
            let same = |got: Bitmap, want: Bitmap| assert_eq!(got.0, want.0, "{width} by {height}");
            same(bitmap.transposed(), Bitmap::from_fn(height, width, |x, y| bitmap.get(y, x)));
            let moved = |x: usize, y: usize| bitmap.get(x.wrapping_sub(3), y + 1);
            same(bitmap.window(-3, 1, 70, 9), Bitmap::from_fn(70, 9, moved));
            for radius in [0, 1, 2, 6, 140] {
                let around = |at: usize| at.saturating_sub(radius)..at + radius + 1;
                let is_near = |x, y| bitmap.count_in(Rect::new(around(x), around(y))) > 0;
                same(bitmap.grown(radius), Bitmap::from_fn(width, height, is_near));
            }
            assert_eq!(bitmap.pixels().filter(|&(x, y)| bitmap.get(x, y)).count(), bitmap.count());
        }
    }
}
