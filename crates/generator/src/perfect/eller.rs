//! Keeps only which cells of one row are connected. A coin joins neighbours of different sets, and
//! another opens a cell downwards; a set's last cell always opens.

use std::hint::select_unpredictable as select;

use super::Rows;
use crate::stream::Stream;

pub(super) fn carve(Rows { right, down, mut progress }: Rows, stream: &mut Stream) {
    let (rows, cols) = (right.rows(), right.cols());
    let mut sets = RowSets::new(cols);
    for row in 0..rows {
        for nth in 0..right.words_per_row() {
            let (joins, drops) = if row + 1 == rows { (u64::MAX, 0) } else { (stream.word(), stream.word()) };
            let (mut across, mut below) = (0, 0);
            for col in 64 * nth..cols.min(64 * nth + 64) {
                let bit = col % 64;
                across |= u64::from(col + 1 < cols && sets.join_next(col, joins >> bit & 1 != 0)) << bit;
                below |= u64::from(!sets.leave(col, drops >> bit & 1 == 0)) << bit;
            }
            right.set_row_word(row, nth, across);
            down.set_row_word(row, nth, if row + 1 == rows { 0 } else { below });
        }
        progress.advance(cols);
    }
}

/// Each set as a ring of its columns in order. Passages do not cross, so two neighbours are in one
/// set exactly when one follows the other, and two rings are spliced without a search.
struct RowSets {
    before: Vec<u32>,
    after: Vec<u32>,
}

impl RowSets {
    fn new(cols: usize) -> Self {
        Self { before: (0..cols as u32).collect(), after: (0..cols as u32).collect() }
    }

    #[inline]
    fn link(&mut self, col: u32, next: u32) {
        self.after[col as usize] = next;
        self.before[next as usize] = col;
    }

    /// If `wanted` and they differ, merges a column's set with the next column's.
    #[inline]
    fn join_next(&mut self, col: usize, wanted: bool) -> bool {
        let (next, after, before_next) = (col as u32 + 1, self.after[col], self.before[col + 1]);
        self.link(before_next, select(wanted, after, next));
        self.link(col as u32, select(wanted, next, after));
        wanted & (after != next)
    }

    /// If `wanted` and it is not alone, moves a column to a set of its own.
    #[inline]
    fn leave(&mut self, col: usize, wanted: bool) -> bool {
        let (before, after, col) = (self.before[col], self.after[col], col as u32);
        self.link(before, select(wanted, after, col));
        self.link(col, select(wanted, col, after));
        wanted & (after != col)
    }
}
