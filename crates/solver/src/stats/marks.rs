//! Marks on places, and the flood that spreads them.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use super::passages::{Passages, PlaceIndex};

/// The two bits that hold 1 + a place's steps from the starts modulo 3, or 0 if it was not reached.
pub(super) const WAVE: u8 = 0b11;
pub(super) const START: u8 = 1 << 2;
pub(super) const GOAL: u8 = 1 << 3;
/// The place is on a shortest route.
pub(super) const ON_ROUTE: u8 = 1 << 4;
pub(super) const FLOODED: u8 = 1 << 5;
/// The place belongs to a wrong turn.
pub(super) const CLAIMED: u8 = 1 << 6;

/// A byte of marks for each place.
#[derive(Debug)]
pub(super) struct Marks {
    bytes: Vec<u8>,
    queue: VecDeque<PlaceIndex>,
}

impl Marks {
    pub(super) fn new(passages: &Passages) -> Self {
        Self { bytes: vec![0; passages.places().len()], queue: VecDeque::new() }
    }

    /// Sets `mark` on a place that has neither it nor any of `unless`, and says whether it did.
    #[inline]
    pub(super) fn claim(&mut self, place: PlaceIndex, mark: u8, unless: u8) -> bool {
        let is_free = self[place] & (mark | unless) == 0;
        if is_free {
            self[place] |= mark;
        }
        is_free
    }

    /// Floods the piece of floor around `source` that lies off the shortest routes, and shows `meet`
    /// each of its places and each place beside it. Returns false if there was nothing left to flood.
    #[inline]
    pub(super) fn flood(
        &mut self,
        passages: &Passages,
        source: PlaceIndex,
        mut meet: impl FnMut(PlaceIndex, u8),
    ) -> bool {
        if !self.claim(source, FLOODED, ON_ROUTE) {
            return false;
        }
        meet(source, self[source]);
        self.queue.push_back(source);
        while let Some(place) = self.queue.pop_front() {
            for next in passages.neighbours(place) {
                meet(next, self[next]);
                if self.claim(next, FLOODED, ON_ROUTE) {
                    self.queue.push_back(next);
                }
            }
        }
        true
    }
}

impl Index<PlaceIndex> for Marks {
    type Output = u8;

    #[inline]
    fn index(&self, place: PlaceIndex) -> &u8 {
        &self.bytes[place as usize]
    }
}

impl IndexMut<PlaceIndex> for Marks {
    #[inline]
    fn index_mut(&mut self, place: PlaceIndex) -> &mut u8 {
        &mut self.bytes[place as usize]
    }
}
