//! Walls as rows of bits that can be turned and mirrored a word at a time.

use mazekit_grid::TileGrid;

/// One bit a tile, 1 for a wall. Each row starts on a word with its first tile in the highest
/// bit, so comparing words compares rows as text.
#[derive(Default)]
pub(crate) struct WallBits {
    rows: usize,
    cols: usize,
    words: Vec<u64>,
}

impl WallBits {
    /// Rows and columns.
    pub(crate) fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    /// Each row's words, from the top.
    pub(crate) fn lines(&self) -> std::slice::ChunksExact<'_, u64> {
        self.words.chunks_exact(self.width())
    }

    fn width(&self) -> usize {
        self.cols.div_ceil(64)
    }

    fn reset(&mut self, rows: usize, cols: usize) {
        (self.rows, self.cols) = (rows, cols);
        self.words.resize(rows * self.width(), 0);
    }

    /// Becomes the walls of `tiles`, less the outermost ones if they are `bordered`.
    pub(crate) fn load(&mut self, tiles: &TileGrid, bordered: bool) {
        let (floor, border) = (tiles.floor(), usize::from(bordered));
        self.reset(tiles.rows() - 2 * border, tiles.cols() - 2 * border);
        let (width, padding) = (self.width(), 64 * self.width() - self.cols);
        for (row, line) in (border..).zip(self.words.chunks_exact_mut(width)) {
            for (nth, word) in line.iter_mut().enumerate() {
                let mut bits = floor.row_word(row, nth) >> border;
                if bordered && nth + 1 < floor.words_per_row() {
                    bits |= floor.row_word(row, nth + 1) << 63;
                }
                *word = !bits.reverse_bits();
            }
            line[width - 1] &= u64::MAX << padding;
        }
    }

    /// Becomes `source` with left and right swapped.
    pub(crate) fn mirror(&mut self, source: &Self) {
        self.reset(source.rows, source.cols);
        let (width, padding) = (self.width(), 64 * self.width() - self.cols);
        for (line, from) in self.words.chunks_exact_mut(width).zip(source.lines()) {
            let mut after = 0;
            for (word, from) in line.iter_mut().rev().zip(from) {
                let reversed = from.reverse_bits();
                *word = reversed << padding | after >> 1 >> (63 - padding);
                after = reversed;
            }
        }
    }

    /// Becomes `source` with rows and columns swapped.
    pub(crate) fn transpose(&mut self, source: &Self) {
        self.reset(source.cols, source.rows);
        let (width, source_width) = (self.width(), source.width());
        for (down, band) in source.words.chunks(64 * source_width).enumerate() {
            for (across, turned) in self.words.chunks_mut(64 * width).enumerate() {
                let mut block = [0; 64];
                for (word, line) in block.iter_mut().zip(band.chunks_exact(source_width)) {
                    *word = line[across];
                }
                transpose_block(&mut block);
                for (word, line) in block.iter().zip(turned.chunks_exact_mut(width)) {
                    line[down] = *word;
                }
            }
        }
    }
}

/// Swaps the two off-diagonal quarters of the block, then of each quarter, down to single bits.
fn transpose_block(block: &mut [u64; 64]) {
    swap_quarters::<32>(block);
    swap_quarters::<16>(block);
    swap_quarters::<8>(block);
    swap_quarters::<4>(block);
    swap_quarters::<2>(block);
    swap_quarters::<1>(block);
}

fn swap_quarters<const SIDE: usize>(block: &mut [u64; 64]) {
    let right_halves = u64::MAX / ((1 << SIDE) + 1);
    for square in block.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = square.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differing = (*upper ^ *lower >> SIDE) & right_halves;
            *upper ^= differing;
            *lower ^= differing << SIDE;
        }
    }
}
