//! Keeps only which cells of one row are connected. A coin joins neighbours of different sets, and
//! another opens a cell downwards; a set's last cell always opens.

use super::Rows;
use crate::stream::Stream;

pub(super) fn carve(Rows { right, down, mut progress }: Rows, stream: &mut Stream) {
    let (rows, cols, words) = (right.rows(), right.cols(), right.words_per_row());
    let mut sets = RowSets::new(cols);
    let mut drops = vec![0; words];
    for row in 0..rows {
        let is_last = row + 1 == rows;
        for (nth, drops) in drops.iter_mut().enumerate() {
            let joins;
            (joins, *drops) = if is_last { (u64::MAX, 0) } else { (stream.word(), stream.word()) };
            let has_next = right.row_mask(nth) >> u32::from(nth + 1 == words);
            right.set_row_word(row, nth, retain(joins & has_next, nth, |col| sets.join_next(col)));
        }
        for (nth, drops) in drops.iter().enumerate().filter(|_| !is_last) {
            let walls = retain(!drops & down.row_mask(nth), nth, |col| sets.leave(col));
            down.set_row_word(row, nth, !walls);
        }
        progress.advance(cols);
    }
}

/// The columns of a row's `nth` word that are `wanted` and for which `act` succeeds.
#[inline(always)]
fn retain(mut wanted: u64, nth: usize, mut act: impl FnMut(usize) -> bool) -> u64 {
    let mut done = 0;
    while wanted != 0 {
        let bit = wanted.trailing_zeros();
        done |= u64::from(act(64 * nth + bit as usize)) << bit;
        wanted &= wanted - 1;
    }
    done
}

/// Each set as a ring of its columns in order. Passages do not cross, so two neighbours are in one
/// set exactly when one follows the other, and two rings are spliced without a search.
///
/// A change that is refused writes back the links that were there, so neither needs a branch.
struct RowSets(Vec<Links>);

#[derive(Clone, Copy)]
struct Links {
    before: u32,
    after: u32,
}

impl RowSets {
    fn new(cols: usize) -> Self {
        Self((0..cols as u32).map(|col| Links { before: col, after: col }).collect())
    }

    #[inline]
    fn link(&mut self, col: usize, next: usize) {
        self.0[col].after = next as u32;
        self.0[next].before = col as u32;
    }

    /// Merges a column's set with the next column's, and says whether they differed.
    #[inline]
    fn join_next(&mut self, col: usize) -> bool {
        let (before_next, after) = (self.0[col + 1].before as usize, self.0[col].after as usize);
        self.link(before_next, after);
        self.link(col, col + 1);
        after != col + 1
    }

    /// Moves a column to a set of its own, and says whether it had company.
    #[inline]
    fn leave(&mut self, col: usize) -> bool {
        let (before, after) = (self.0[col].before as usize, self.0[col].after as usize);
        self.link(before, after);
        self.link(col, col);
        after != col
    }
}
