//! Queue entries, and the table that turns a place's exits into its children's entries.

use mazekit_grid::Order;

use super::board::{MOVES, ORDINARY, REACHED, Walls};
use crate::query::offset;

/// A place in the low 32 bits. Above it a tag: the exits not to take, in the low half of a byte,
/// and what the place's byte becomes, in the high half.
pub(super) type Entry = u64;

#[inline(always)]
pub(super) fn split(entry: Entry) -> (usize, u8) {
    (entry as u32 as usize, (entry >> 32) as u8)
}

#[inline(always)]
pub(super) fn join(place: usize, tag: u8) -> Entry {
    Entry::from(tag) << 32 | place as Entry
}

/// The tag of a place entered through an exit of its parent: it is not to go back.
#[inline(always)]
pub(super) fn arrival(exit: usize) -> u8 {
    ORDINARY | REACHED | (exit as u8) << 4 | 1 << (exit ^ 1)
}

/// Up to four children, each `(parent & keep) + add`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Row {
    keep: [Entry; 4],
    add: [Entry; 4],
}

#[derive(Debug, Default)]
pub(super) struct Children {
    /// Both by the set of exits to take.
    rows: [Row; 16],
    counts: [usize; 16],
    prepared_for: Option<(usize, Order, bool)>,
}

impl Children {
    /// Among tiles, "right then down" is never canonical where "down then right" is open and down
    /// is preferred. Leaving such turns out means that an open area is queued once, not twice.
    pub(super) fn prepare(&mut self, walls: Walls, order: Order) {
        let (stride, is_tiles) = (walls.plane().stride(), matches!(walls, Walls::Tiles { .. }));
        if self.prepared_for.replace((stride, order, is_tiles)) == Some((stride, order, is_tiles)) {
            return;
        }
        self.counts = [0; 16];
        let mut preferred = 0;
        for exit in order.moves().into_iter().filter_map(|step| MOVES.iter().position(|&other| other == step))
        {
            let back = 1 << (exit ^ 1);
            let only_if_shut = if is_tiles { preferred & !back } else { 0 };
            let tag = arrival(exit);
            for exits in (0..16).filter(|exits| exits >> exit & 1 != 0) {
                let (row, nth) = (&mut self.rows[exits], self.counts[exits]);
                row.keep[nth] = join(u32::MAX as usize, only_if_shut);
                row.add[nth] = join(0, tag).wrapping_add_signed(offset(MOVES[exit], stride) as i64);
                self.counts[exits] += 1;
            }
            preferred |= 1 << exit;
        }
    }

    /// Writes four entries, and returns how many of them count. `parent` has its byte as its tag.
    #[inline(always)]
    pub(super) fn write(&self, parent: Entry, exits: u8, entries: &mut [Entry]) -> usize {
        let Row { keep, add } = &self.rows[usize::from(exits % 16)];
        let child = |nth: usize| (parent & keep[nth]).wrapping_add(add[nth]);
        entries[..4].copy_from_slice(&[child(0), child(1), child(2), child(3)]);
        self.counts[usize::from(exits % 16)]
    }
}
