//! Keeps only which cells of one row are connected. A coin joins neighbours of different sets, and
//! another opens a cell downwards; a set's last cell always opens.

use std::hint::select_unpredictable as select;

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
            right.set_row_word(row, nth, sets.splice::<JOIN>(joins & has_next, nth));
        }
        for (nth, drops) in drops.iter().enumerate().filter(|_| !is_last) {
            let walls = sets.splice::<LEAVE>(!drops & down.row_mask(nth), nth);
            down.set_row_word(row, nth, !walls);
        }
        progress.advance(cols);
    }
}

/// Each set as a ring of its columns in order. Passages do not cross, so two neighbours are in one
/// set exactly when one follows the other, and rings are joined and left without a search.
struct RowSets(Vec<Links>);

#[derive(Clone, Copy)]
struct Links {
    before: u32,
    after: u32,
}

/// A column that is followed by the next one has joined that one's set.
const JOIN: usize = 1;
/// A column that is followed by itself has left its set.
const LEAVE: usize = 0;

impl RowSets {
    fn new(cols: usize) -> Self {
        Self((0..cols as u32).map(|col| Links { before: col, after: col }).collect())
    }

    /// Has each `wanted` column of a row's `nth` word followed by the one `GAP` further on, and links
    /// the two loose ends that this leaves. Returns the columns for which that was a change.
    #[inline]
    fn splice<const GAP: usize>(&mut self, mut wanted: u64, nth: usize) -> u64 {
        let mut changed = 0;
        // Loose ends are linked one turn late, so that no read waits for the write just before it.
        let mut loose = (0, self.0[0].after as usize);
        while wanted != 0 {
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
