//! The stack or frontier of an algorithm: a list of cells that is added to without a branch.
//!
//! Whether a cell belongs on the list is as random as the maze, so the processor would often
//! mispredict an `if`. The cell is therefore always written, and only the length depends on the answer.

use crate::random::RandomStream;

/// The slots that a list begins with.
const FIRST_SLOTS: usize = 128;
/// The slots that a full list gains, which fill one 4 KiB page of memory.
const MORE_SLOTS: usize = 1024;

/// A list of cell numbers.
pub(crate) struct CellList {
    /// The cells, and then at least one spare slot for `push_if` to write to.
    slots: Vec<u32>,
    len: usize,
}

impl CellList {
    pub(crate) fn new() -> Self {
        Self { slots: vec![0; FIRST_SLOTS], len: 0 }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub(crate) fn push_if(&mut self, wanted: bool, cell: usize) {
        self.slots[self.len] = cell as u32;
        self.len += usize::from(wanted);
        if self.len == self.slots.len() {
            self.slots = extended(std::mem::take(&mut self.slots));
        }
    }

    /// Removes the newest cell.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len] as usize)
    }

    /// Removes a random cell. The newest cell takes its slot.
    #[inline]
    pub(crate) fn take_random(&mut self, stream: &mut RandomStream) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        let newest = self.slots[self.len];
        Some(std::mem::replace(&mut self.slots[stream.below(self.len + 1)], newest) as usize)
    }
}

/// Adds one page of slots. The vector's capacity still doubles, but memory that is never written to
/// costs nothing.
#[cold]
fn extended(mut slots: Vec<u32>) -> Vec<u32> {
    slots.resize(slots.len() + MORE_SLOTS, 0);
    slots
}
