use std::collections::VecDeque;

use mazekit_grid::{Plane, Pos};

/// Water spreading over the floor, a word of tiles at a time.
pub(super) struct Flood {
    /// The floor that no water has reached.
    pub(super) dry: Plane,
    /// Tiles that water is about to enter: a row, a word of it, and bits.
    queue: VecDeque<(usize, usize, u64)>,
}

impl Flood {
    pub(super) fn new(floor: &Plane) -> Self {
        Self { dry: floor.clone(), queue: VecDeque::new() }
    }

    /// Pours water on a tile, even a wall, and tells `wet` the row, word and bits of all it covers.
    pub(super) fn pour(&mut self, source: Pos, mut wet: impl FnMut(usize, usize, u64)) {
        self.dry.set(source, true);
        self.offer(source.row, source.col / 64, 1 << (source.col % 64));
        while let Some((row, nth, entered)) = self.queue.pop_front() {
            let dry = self.dry.row_word(row, nth);
            let covered = along_runs(entered & dry, dry);
            self.dry.set_row_word(row, nth, dry & !covered);
            wet(row, nth, covered);
            self.offer(row.wrapping_sub(1), nth, covered);
            self.offer(row + 1, nth, covered);
            self.offer(row, nth.wrapping_sub(1), covered << 63);
            self.offer(row, nth + 1, covered >> 63);
        }
    }

    #[inline]
    fn offer(&mut self, row: usize, nth: usize, bits: u64) {
        if row < self.dry.rows() && nth < self.dry.words_per_row() && self.dry.row_word(row, nth) & bits != 0
        {
            self.queue.push_back((row, nth, bits));
        }
    }
}

/// The runs of `open` that hold any of `seeds`. A carry runs one way, so the word is also reversed.
#[inline]
fn along_runs(seeds: u64, open: u64) -> u64 {
    let upwards = |seeds: u64, open: u64| (open.wrapping_add(seeds) ^ open) & open | seeds;
    upwards(seeds, open) | upwards(seeds.reverse_bits(), open.reverse_bits()).reverse_bits()
}
