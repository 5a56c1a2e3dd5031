//! What a search knows of each tile, in a little over four bytes. Clearing it costs only what was used.
//!
//! Exact lengths travel in the queue. The short form kept here only spares the queue needless entries.

use crate::bits::reserve_zeroed;

/// Two lengths that fit a `u32` without these low bits have under 19,000 diagonals. If they differ at all,
/// they differ by more than these bits hold.
const DROPPED_BITS: u32 = 13;

#[derive(Default)]
pub(super) struct Visits {
    /// For each 64 tiles, those that have entered the queue and those that have left it.
    marks: Vec<[u64; 2]>,
    /// The entries of `marks` that are not zero.
    used: Vec<u32>,
    /// A queued tile's least length so far, in short form. For a closed tile, where its last leg began.
    notes: Vec<u32>,
}

impl Visits {
    /// Starts afresh with so many tiles.
    pub(super) fn reset(&mut self, tiles: usize) {
        self.used.drain(..).for_each(|nth| self.marks[nth as usize] = [0; 2]);
        reserve_zeroed(&mut self.marks, tiles.div_ceil(64));
        reserve_zeroed(&mut self.notes, tiles);
    }

    /// Notes a route to a tile. It returns false if that is surely no shorter than an earlier one.
    #[inline(always)]
    pub(super) fn improve(&mut self, tile: u32, length: u64) -> bool {
        let ([queued, closed], bit) = (&mut self.marks[tile as usize / 64], 1 << (tile % 64));
        let (note, short) =
            (&mut self.notes[tile as usize], (length >> DROPPED_BITS).min(u32::MAX.into()) as u32);
        if *queued & bit != 0 && (*closed & bit != 0 || short >= *note && *note < u32::MAX) {
            return false;
        }
        if *queued == 0 {
            self.used.push(tile / 64);
        }
        (*queued, *note) = (*queued | bit, short);
        true
    }

    /// Closes a queued tile, or returns false if it is closed already. A start is its own parent.
    #[inline(always)]
    pub(super) fn close(&mut self, tile: u32, parent: u32) -> bool {
        let ([_, closed], bit) = (&mut self.marks[tile as usize / 64], 1 << (tile % 64));
        let is_open = *closed & bit == 0;
        if is_open {
            (*closed, self.notes[tile as usize]) = (*closed | bit, parent);
        }
        is_open
    }

    /// A closed tile, its parent, and so on to a start.
    pub(super) fn way_back(&self, tile: u32) -> impl Iterator<Item = u32> {
        let parent = |&tile: &u32| Some(self.notes[tile as usize]).filter(|&parent| parent != tile);
        std::iter::successors(Some(tile), parent)
    }
}
