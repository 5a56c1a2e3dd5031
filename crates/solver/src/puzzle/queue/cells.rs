//! The four bytes that the search keeps for each place.
//!
//! Until its place is taken from the queue, a cell holds [`WAITING`], any [`GOAL`], a weight and the exits.
//! After that it holds the place's distance or, in a search for a route, the exit that led into it. One array
//! serves both, because on a large grid the time goes to cache misses.

use std::hint::select_unpredictable;

use super::children::QueuedMove;

pub(super) const WAITING: u32 = 1 << 31;
pub(super) const GOAL: u32 = 1 << 16;
/// A weight of 1. The exits are in the byte below.
pub(super) const WEIGHT: u32 = 1 << 8;

/// A place's cell as it was when an entry for it came out, or 0 if it had been taken already.
#[derive(Clone, Copy, Default)]
pub(super) struct Taken(u32);

impl Taken {
    /// Takes an entry's place, and leaves `record` of its cell there if this is the first time.
    #[inline(always)]
    pub(super) fn take(cells: &mut [u32], entry: QueuedMove, record: impl FnOnce(Self) -> u32) -> Self {
        let cell = &mut cells[entry.place()];
        let taken = Self(*cell & (cell.cast_signed() >> 31).cast_unsigned());
        *cell = select_unpredictable(taken.is_first(), record(taken), *cell);
        taken
    }

    #[inline(always)]
    pub(super) fn is_first(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub(super) fn is_goal(self) -> bool {
        self.0 & GOAL != 0
    }

    #[inline(always)]
    pub(super) fn weight(self) -> u8 {
        (self.0 / WEIGHT) as u8
    }

    #[inline(always)]
    pub(super) fn exits(self) -> u8 {
        self.0 as u8
    }
}
