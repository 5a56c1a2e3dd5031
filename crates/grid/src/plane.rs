//! [`Plane`]: the packed bits in which both kinds of grid store their walls.

use std::ops::Range;

use crate::Pos;

/// One bit for each place of a rectangle, with a frame of zeros all round it.
///
/// Place `(row, col)` is bit `origin + row * stride + col`, so its neighbours are one and `stride`
/// bits away and no search needs a bounds test. Rows of 64 or more places start on a word. Shorter
/// ones lie end to end with one zero between them, so that a tall, thin maze stays small and a
/// 10×10 one fits two words. Every bit index fits a `u32`.
///
/// Rows and word numbers out of range are the caller's bug, and may panic.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Plane {
    rows: usize,
    cols: usize,
    stride: usize,
    words: Vec<u64>,
}

impl Plane {
    /// All zeros. The size must be one that `Layout` accepts.
    pub fn new(rows: usize, cols: usize) -> Self {
        let mut plane = Self { rows, cols, stride: stride_for(cols), words: Vec::new() };
        plane.words = vec![0; plane.word_count()];
        plane
    }

    /// Becomes all zeros at another size, keeping its memory.
    #[inline]
    pub fn reset(&mut self, rows: usize, cols: usize) {
        (self.rows, self.cols, self.stride) = (rows, cols, stride_for(cols));
        self.words.clear();
        self.words.resize(self.word_count(), 0);
    }

    /// Adds a row of zeros at the bottom.
    #[inline]
    pub fn add_row(&mut self) {
        self.rows += 1;
        self.words.resize(self.word_count(), 0);
    }

    /// The words for the rows, and for the frame before and after them.
    #[inline]
    fn word_count(&self) -> usize {
        (2 * self.origin() + self.rows * self.stride).div_ceil(64)
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of places in a row.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Bits from one row to the next.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The bit of place `(0,0)`, at the start of a word. A row and a word of zeros come before it,
    /// and as many after the last row.
    #[inline]
    pub fn origin(&self) -> usize {
        self.stride.next_multiple_of(64) + 64
    }

    /// The bit of a place.
    #[inline]
    pub fn index(&self, pos: Pos) -> usize {
        self.origin() + pos.row * self.stride + pos.col
    }

    /// The place of a bit.
    #[inline]
    pub fn pos(&self, index: usize) -> Pos {
        let offset = index - self.origin();
        Pos::new(offset / self.stride, offset % self.stride)
    }

    /// All the bits, frame included.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// All the bits, to change. The frame must stay zero.
    #[inline]
    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    /// A place's bit, or false outside the rectangle.
    #[inline]
    pub fn get(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols && {
            let index = self.index(pos);
            self.words[index / 64] >> (index % 64) & 1 != 0
        }
    }

    /// Sets a place's bit. Outside the rectangle it does nothing.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: bool) {
        if pos.row < self.rows && pos.col < self.cols {
            let index = self.index(pos);
            let word = &mut self.words[index / 64];
            *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
        }
    }

    /// How many words one row's places fill.
    #[inline]
    pub fn words_per_row(&self) -> usize {
        self.cols.div_ceil(64)
    }

    /// Columns `64 * nth..` of a row, the first in the lowest bit.
    #[inline]
    pub fn row_word(&self, row: usize, nth: usize) -> u64 {
        let index = self.index(Pos::new(row, 64 * nth));
        if self.cols >= 64 {
            return self.words[index / 64];
        }
        // A short row can start anywhere in a word and end in the next, so read both.
        let pair = u128::from(self.words[index / 64]) | u128::from(self.words[index / 64 + 1]) << 64;
        (pair >> (index % 64)) as u64 & self.row_mask(0)
    }

    /// Replaces columns `64 * nth..` of a row. Bits past the row's end are dropped.
    #[inline]
    pub fn set_row_word(&mut self, row: usize, nth: usize, bits: u64) {
        let index = self.index(Pos::new(row, 64 * nth));
        let mask = self.row_mask(nth);
        if self.cols >= 64 {
            self.words[index / 64] = bits & mask;
            return;
        }
        // A short row shares its one or two words with other rows, whose bits must stay.
        let (mask, bits) = (u128::from(mask) << (index % 64), u128::from(bits & mask) << (index % 64));
        for (word, shift) in self.words[index / 64..][..2].iter_mut().zip([0, 64]) {
            *word = *word & !((mask >> shift) as u64) | (bits >> shift) as u64;
        }
    }

    /// Replaces some rows of fewer than 64 places. They are gathered in a register, and each word is stored whole.
    #[inline(always)]
    pub(crate) fn set_short_rows(&mut self, rows: Range<usize>, bits_of: impl Fn(usize) -> u64) {
        if rows.is_empty() {
            return;
        }
        let (first, mask, stride) = (self.index(Pos::new(rows.start, 0)), self.row_mask(0), self.stride);
        let (mut nth, mut filled) = (first / 64, first % 64);
        let mut word = self.words[nth] & !(u64::MAX << filled);
        for row in rows {
            let bits = bits_of(row) & mask;
            (word, filled) = (word | bits << filled, filled + stride);
            if filled >= 64 {
                self.words[nth] = word;
                (nth, word, filled) = (nth + 1, bits >> 1 >> (stride + 63 - filled), filled - 64);
            }
        }
        self.words[nth] = word | self.words[nth] & u64::MAX << filled;
    }

    /// Takes its rows from those of a plane as wide, from `first_row` on. It must be all zeros.
    #[inline]
    pub(crate) fn copy_rows(&mut self, source: &Self, first_row: usize) {
        let (from, origin, len) =
            (source.index(Pos::new(first_row, 0)), self.origin(), self.rows * self.stride);
        let words = &mut self.words[origin / 64..][..len.div_ceil(64)];
        for (word, pair) in words.iter_mut().zip(source.words[from / 64..].windows(2)) {
            *word = pair[0] >> (from % 64) | pair[1] << 1 << (63 - from % 64);
        }
        words[words.len() - 1] &= u64::MAX >> (len.wrapping_neg() % 64);
    }

    /// The bits of a row's `nth` word that are places.
    #[inline]
    pub fn row_mask(&self, nth: usize) -> u64 {
        u64::MAX >> (64 - (self.cols - 64 * nth).min(64))
    }

    /// Sets every word of every row to `bits(row, nth)`.
    #[inline]
    pub fn fill_with(&mut self, mut bits: impl FnMut(usize, usize) -> u64) {
        for row in 0..self.rows {
            for nth in 0..self.words_per_row() {
                self.set_row_word(row, nth, bits(row, nth));
            }
        }
    }

    /// How many bits are set.
    pub fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }
}

impl Clone for Plane {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), ..*self }
    }

    /// Keeps this plane's memory, which a derived `Clone` would not.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.rows, self.cols, self.stride) = (source.rows, source.cols, source.stride);
        self.words.clone_from(&source.words);
    }
}

/// Leaves at least one zero after each row, as the frame between it and the next.
#[inline]
fn stride_for(cols: usize) -> usize {
    if cols < 64 { cols + 1 } else { (cols + 1).next_multiple_of(64) }
}
