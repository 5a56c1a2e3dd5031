//! The binary tree algorithm.
//!
//! Every cell opens either upwards or to the left, at random. Cells of the top row can only open to the
//! left, and cells of the first column only upwards. No choice depends on another, so one random word
//! decides 64 cells.

use super::PassageRows;
use crate::random::RandomStream;

pub(super) fn carve(PassageRows { right, down, mut progress }: PassageRows, stream: &mut RandomStream) {
    for row in 0..right.rows() {
        // A cell's passage to the left is stored as the passage to the right of the cell before it. So
        // the bits move down by one, and the words go from right to left to carry a bit between them.
        let mut carry = 0;
        for nth in (0..right.words_per_row()).rev() {
            let up = if row == 0 { 0 } else { stream.word() | u64::from(nth == 0) };
            let left = !up & right.row_mask(nth);
            right.set_row_word(row, nth, left >> 1 | carry);
            carry = left << 63;
            if row > 0 {
                down.set_row_word(row - 1, nth, up);
            }
        }
        progress.advance(right.cols());
    }
}
