//! Every cell opens up or left, by the toss of a coin where it can do either.

use super::Rows;
use crate::stream::Stream;

pub(super) fn carve(Rows { right, down, mut progress }: Rows, stream: &mut Stream) {
    for row in 0..right.rows() {
        // A passage to the left belongs to the cell before, so words go from right to left.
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
