use crate::stream::Stream;

/// A list of cells that can be added to without a branch, which a random maze would mispredict.
pub(crate) struct CellList {
    /// The cells, and then at least one spare slot.
    slots: Vec<u32>,
    len: usize,
}

impl CellList {
    pub(crate) fn new() -> Self {
        Self { slots: vec![0; 128], len: 0 }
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

    /// Removes a random cell.
    #[inline]
    pub(crate) fn take(&mut self, stream: &mut Stream) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        let newest = self.slots[self.len];
        Some(std::mem::replace(&mut self.slots[stream.below(self.len + 1)], newest) as usize)
    }
}

/// Adds a page of slots, so that the rest of the vector's capacity stays untouched.
#[cold]
fn extended(mut slots: Vec<u32>) -> Vec<u32> {
    slots.resize(slots.len() + 1024, 0);
    slots
}
