//! A flood fill of the floor that works on 64 tiles at a time.
//!
//! A queue holds words that the fill is entering. Within a word it spreads along whole runs of floor
//! at once, and from those it enters the words above, below and to either side. It can be resumed from
//! a new tile, and never covers a tile twice.

use std::collections::VecDeque;

use mazekit_grid::{Plane, Pos};

/// The state of a flood fill.
pub(super) struct FloorFill {
    /// The floor that the fill has not reached.
    pub(super) unreached: Plane,
    /// The tiles that the fill is about to enter, each as a row, a word of that row and bits of that word.
    queue: VecDeque<(usize, usize, u64)>,
}

impl FloorFill {
    pub(super) fn new(floor: &Plane) -> Self {
        Self { unreached: floor.clone(), queue: VecDeque::new() }
    }

    /// Fills all the unreached floor that is connected to `source`, which counts as floor even if it was
    /// a wall. `visit` is given the row, the word and the bits of the tiles as they are covered.
    pub(super) fn fill_from(&mut self, source: Pos, mut visit: impl FnMut(usize, usize, u64)) {
        self.unreached.set(source, true);
        self.enqueue(source.row, source.col / 64, 1 << (source.col % 64));
        while let Some((row, nth, entered)) = self.queue.pop_front() {
            let unreached = self.unreached.row_word(row, nth);
            let covered = along_runs(entered & unreached, unreached);
            self.unreached.set_row_word(row, nth, unreached & !covered);
            visit(row, nth, covered);
            self.enqueue(row.wrapping_sub(1), nth, covered);
            self.enqueue(row + 1, nth, covered);
            self.enqueue(row, nth.wrapping_sub(1), covered << 63);
            self.enqueue(row, nth + 1, covered >> 63);
        }
    }

    /// Queues some tiles if any of them is unreached floor. A row or word before the first has wrapped
    /// round to a huge number, so it fails the same test as one after the last.
    #[inline]
    fn enqueue(&mut self, row: usize, nth: usize, bits: u64) {
        if row < self.unreached.rows()
            && nth < self.unreached.words_per_row()
            && self.unreached.row_word(row, nth) & bits != 0
        {
            self.queue.push_back((row, nth, bits));
        }
    }
}

/// The runs of set bits in `open` that hold any of `seeds`.
///
/// Adding a seed to a run sends a carry up to the run's end, flipping the bits on the way, and the XOR
/// picks those out. A carry only goes upwards, so the same is done to the reversed word.
#[inline]
fn along_runs(seeds: u64, open: u64) -> u64 {
    let upwards = |seeds: u64, open: u64| (open.wrapping_add(seeds) ^ open) & open | seeds;
    upwards(seeds, open) | upwards(seeds.reverse_bits(), open.reverse_bits()).reverse_bits()
}
