//! Eller's algorithm.
//!
//! It works down the rows, and remembers only which cells of the current row are connected through the
//! rows above. Such cells form a set. Each row takes two passes:
//!
//! 1. Neighbours in different sets are joined at random. In the last row they always are.
//! 2. Cells open downwards at random, and a cell that does not leaves its set. The last cell left in a
//!    set always opens, so that no set is cut off.

use std::hint::select_unpredictable as select;

use super::PassageRows;
use crate::random::RandomStream;

pub(super) fn carve(PassageRows { right, down, mut progress }: PassageRows, stream: &mut RandomStream) {
    let (rows, cols, words) = (right.rows(), right.cols(), right.words_per_row());
    let mut sets = RowSets::new(cols);
    // A bit is set for each cell of the row that has drawn to open downwards.
    let mut drops = vec![0; words];
    for row in 0..rows {
        let is_last = row + 1 == rows;
        for (nth, drops) in drops.iter_mut().enumerate() {
            let joins;
            (joins, *drops) = if is_last { (u64::MAX, 0) } else { (stream.word(), stream.word()) };
            // The last cell of a row has no neighbour to join.
            let has_next = right.row_mask(nth) >> u32::from(nth + 1 == words);
            right.set_row_word(row, nth, sets.splice::<JOIN>(joins & has_next, nth));
        }
        for (nth, drops) in drops.iter().enumerate().filter(|_| !is_last) {
            let walls = sets.splice::<LEAVE>(!drops & down.row_mask(nth), nth);
            down.set_row_word(row, nth, !walls);
        }
        progress.advance(cols);
    }
}

/// The sets of one row. Each is a circular, doubly linked list of its columns, from left to right.
///
/// Passages cannot cross, so two neighbours are in the same set exactly when one follows the other in
/// a list. Testing, joining and leaving therefore need no search.
struct RowSets(Vec<Links>);

#[derive(Clone, Copy)]
struct Links {
    before: u32,
    after: u32,
}

/// The gap that makes a column be followed by the next one, which merges their sets.
const JOIN: usize = 1;
/// The gap that makes a column be followed by itself, which takes it out of its set.
const LEAVE: usize = 0;

impl RowSets {
    fn new(cols: usize) -> Self {
        Self((0..cols as u32).map(|col| Links { before: col, after: col }).collect())
    }

    /// Joins or leaves sets, as `GAP` says, for the `wanted` columns of a row's `nth` word.
    ///
    /// Both are the same change to the lists. The column is linked to the one `GAP` further on. That
    /// leaves two loose ends, the old predecessor of that one and the column's old successor, and these
    /// are linked to each other.
    ///
    /// Returns the columns for which this changed anything. The others were in their neighbour's set
    /// already, or were alone in their own.
    #[inline]
    fn splice<const GAP: usize>(&mut self, mut wanted: u64, nth: usize) -> u64 {
        let mut changed = 0;
        // The loose ends are linked one turn late, so that no read has to wait for the write just before
        // it. The two `select`s supply the values that the late write would have stored. The first pair
        // is a link that exists already, so writing it is harmless.
        let mut loose = (0, self.0[0].after as usize);
        while wanted != 0 {
            // `rest` is `wanted` without its lowest bit, so `wanted ^ rest` is this column's bit.
            let (col, rest) = (64 * nth + wanted.trailing_zeros() as usize, wanted & (wanted - 1));
            let before = select(loose.1 == col + GAP, loose.0, self.0[col + GAP].before as usize);
            let after = select(loose.0 == col, loose.1, self.0[col].after as usize);
            self.link(loose);
            self.link((col, col + GAP));
            changed |= select(after == col + GAP, 0, wanted ^ rest);
            (loose, wanted) = ((before, after), rest);
        }
        self.link(loose);
        changed
    }

    #[inline]
    fn link(&mut self, (col, next): (usize, usize)) {
        self.0[col].after = next as u32;
        self.0[next].before = col as u32;
    }
}
