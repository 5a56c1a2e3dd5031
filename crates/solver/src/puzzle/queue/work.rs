//! What the two queues share: the cells, the table of children, and the purpose of the search.

use super::cells::{Taken, WAITING};
use super::children::{ChildTable, QueuedMove};
use crate::cpu::prefetch;

/// A narrow search gets this many rows further in about the time that a cache miss takes.
const ROWS_AHEAD: usize = 3;
/// Places are taken this many at a time, before any of their children is queued. Their cache misses then
/// overlap, since no load has to wait to learn where the queue's tail is.
pub(super) const BATCH: usize = 128;

/// What a search is for. Its methods see every arrival at a place, the late ones too.
pub(crate) trait Purpose {
    /// What to leave in the cell of a place that is reached by an exit.
    #[inline(always)]
    fn record(&self, _exit: u8, distance: u32) -> u32 {
        distance
    }

    /// Whether a route may go on from a place at this distance.
    #[inline(always)]
    fn admits(&self, _place: usize, _distance: u32) -> bool {
        true
    }

    #[inline(always)]
    fn see(&mut self, _place: usize, _exit: u8, _is_first: bool) {}
}

/// The first `len` entries are in use. The rest is room to write into.
#[derive(Default)]
pub(super) struct Entries {
    pub(super) all: Vec<QueuedMove>,
    pub(super) len: usize,
}

impl Entries {
    #[inline(always)]
    pub(super) fn make_room(&mut self, count: usize) {
        if self.len + count > self.all.len() {
            self.grow(count);
        }
    }

    #[cold]
    fn grow(&mut self, count: usize) {
        self.all.resize(2 * (self.len + count), QueuedMove::default());
    }
}

pub(super) struct Work<'a, const WIDTH: usize, P> {
    pub(super) cells: &'a mut [u32],
    pub(super) table: &'a ChildTable<WIDTH>,
    /// The search may stop once it is past this distance.
    pub(super) limit: u32,
    pub(super) purpose: P,
    /// The places from one row to the next.
    pub(super) cols: usize,
}

impl<const WIDTH: usize, P: Purpose> Work<'_, WIDTH, P> {
    /// Asks for the cells of a batch, before any is changed.
    #[inline(always)]
    pub(super) fn fetch(&self, batch: &[QueuedMove]) {
        batch.iter().for_each(|entry| prefetch(self.cells.as_ptr().wrapping_add(entry.place())));
    }

    /// The entries of a batch whose places had not been taken before it.
    #[inline(always)]
    pub(super) fn keep_waiting<'k>(
        &self,
        batch: &[QueuedMove],
        kept: &'k mut [QueuedMove; BATCH],
    ) -> &'k [QueuedMove] {
        let (mut are_waiting, mut count) = ([0; BATCH], 0);
        for (entry, is_waiting) in batch.iter().zip(&mut are_waiting) {
            *is_waiting = self.cells[entry.place()] / WAITING;
        }
        for (&entry, is_waiting) in batch.iter().zip(&are_waiting) {
            kept[count % BATCH] = entry;
            count += *is_waiting as usize;
        }
        &kept[..count]
    }

    /// Asks for the cells that the search may soon come to from an entry.
    #[inline(always)]
    pub(super) fn fetch_ahead(&self, entry: QueuedMove) {
        let own = self.cells.as_ptr().wrapping_add(entry.place());
        prefetch(own.wrapping_add(ROWS_AHEAD * self.cols));
        prefetch(own.wrapping_sub(ROWS_AHEAD * self.cols));
    }

    /// Takes an entry's place, whose distance follows from its cell.
    #[inline(always)]
    pub(super) fn take(&mut self, entry: QueuedMove, distance: impl Fn(Taken) -> u32) -> Taken {
        let taken =
            Taken::take(self.cells, entry, |taken| self.purpose.record(entry.exit(), distance(taken)));
        self.purpose.see(entry.place(), entry.exit(), taken.is_first());
        let is_admitted = self.purpose.admits(entry.place(), distance(taken));
        std::hint::select_unpredictable(is_admitted, taken, Taken::default())
    }

    /// Writes `WIDTH` entries for the moves from a taken place, and returns how many of them count. `shift` is
    /// added to their places.
    #[inline(always)]
    pub(super) fn write_children(
        &self,
        entry: QueuedMove,
        taken: Taken,
        shift: usize,
        room: &mut [QueuedMove],
    ) -> usize {
        let parent = QueuedMove::new(entry.place() + shift, taken.exits(), 0);
        self.table.write(parent, taken.exits() & !entry.skipped(), room)
    }
}
