//! Splits each row into runs by the toss of a coin, and opens one random cell of each run upwards.
//! The top row is one run.

use super::Rows;
use crate::stream::Stream;

pub(super) fn carve(Rows { right, down, mut progress }: Rows, stream: &mut Stream) {
    let words = right.words_per_row();
    let mut up = vec![0_u64; words];
    for row in 0..right.rows() {
        let mut run_start = 0;
        for nth in 0..words {
            let cells = right.row_mask(nth);
            let has_next = if nth + 1 == words { cells >> 1 } else { cells };
            let open = has_next & if row == 0 { u64::MAX } else { stream.word() };
            right.set_row_word(row, nth, open);
            let mut run_ends = cells & !open;
            while run_ends != 0 {
                let next_start = 64 * nth + run_ends.trailing_zeros() as usize + 1;
                let col = run_start + stream.below(next_start - run_start);
                up[col / 64] |= 1 << (col % 64);
                (run_start, run_ends) = (next_start, run_ends & (run_ends - 1));
            }
        }
        for (nth, word) in up.iter_mut().map(std::mem::take).enumerate().filter(|_| row > 0) {
            down.set_row_word(row - 1, nth, word);
        }
        progress.advance(right.cols());
    }
}
