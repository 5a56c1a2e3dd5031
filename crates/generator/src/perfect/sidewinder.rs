//! The sidewinder algorithm.
//!
//! Each row is split at random into runs of cells that are open to each other, and one random cell of
//! each run opens upwards. The top row has nothing above it, so it is a single run.

use super::PassageRows;
use crate::random::RandomStream;

pub(super) fn carve(PassageRows { right, down, mut progress }: PassageRows, stream: &mut RandomStream) {
    let words = right.words_per_row();
    let mut up = vec![0_u64; words];
    for row in 0..right.rows() {
        let mut run_start = 0;
        for nth in 0..words {
            let cells = right.row_mask(nth);
            // The last cell of a row cannot open to the right.
            let has_next = if nth + 1 == words { cells >> 1 } else { cells };
            let open = has_next & if row == 0 { u64::MAX } else { stream.word() };
            right.set_row_word(row, nth, open);
            // A run ends at each cell that is shut on its right. The loop takes those from the lowest bit
            // up, and `run_ends & (run_ends - 1)` clears the one that it has dealt with.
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
