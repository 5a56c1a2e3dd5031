//! Queue entries, and the table that turns a place's exits into its children's entries.

use mazekit_grid::Order;

use super::place_bytes::{MOVES, ORDINARY, REACHED, Walls};
use crate::query::offset;

/// A place in the low 32 bits, and a *tag* in the byte above them. The tag's low half lists the exits not
/// to take. Its high half is what the place's byte becomes when it is reached.
pub(super) type QueueEntry = u64;

#[inline(always)]
pub(super) fn split(entry: QueueEntry) -> (usize, u8) {
    (entry as u32 as usize, (entry >> 32) as u8)
}

#[inline(always)]
pub(super) fn join(place: usize, tag: u8) -> QueueEntry {
    QueueEntry::from(tag) << 32 | place as QueueEntry
}

/// The tag of a place entered through an exit of its parent. It records the move and forbids the way back,
/// which is `exit ^ 1` because opposite moves are paired in `MOVES`.
#[inline(always)]
pub(super) fn arrival(exit: usize) -> u8 {
    ORDINARY | REACHED | (exit as u8) << 4 | 1 << (exit ^ 1)
}

/// How to make up to four children's entries, each as `(parent & keep) + add`. `keep` passes on the
/// parent's place and some of its exits. `add` moves the place and supplies the rest of the tag.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct ChildRecipe {
    keep: [QueueEntry; 4],
    add: [QueueEntry; 4],
}

#[derive(Debug, Default)]
pub(super) struct Children {
    /// This and `counts` are indexed by the set of exits to take.
    recipes: [ChildRecipe; 16],
    counts: [usize; 16],
    /// The stride, the order and whether the walls are tiles, as the table was last built for them.
    prepared_for: Option<(usize, Order, bool)>,
}

impl Children {
    /// Builds the table, unless it already suits these walls and this order.
    ///
    /// Among tiles, "right then down" is never canonical where "down then right" is open and down is
    /// preferred. Leaving such turns out means that an open area is queued once, not twice.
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
            // The child may take a more preferred move only if its parent could not. So those of the
            // parent's exits are copied into the child's tag, as exits not to take.
            let only_if_shut = if is_tiles { preferred & !back } else { 0 };
            let tag = arrival(exit);
            for exits in (0..16).filter(|exits| exits >> exit & 1 != 0) {
                let (recipe, nth) = (&mut self.recipes[exits], self.counts[exits]);
                recipe.keep[nth] = join(u32::MAX as usize, only_if_shut);
                recipe.add[nth] = join(0, tag).wrapping_add_signed(offset(MOVES[exit], stride) as i64);
                self.counts[exits] += 1;
            }
            preferred |= 1 << exit;
        }
    }

    /// Writes four entries, and returns how many of them count. `parent` has its byte as its tag.
    #[inline(always)]
    pub(super) fn write(&self, parent: QueueEntry, exits: u8, entries: &mut [QueueEntry]) -> usize {
        let ChildRecipe { keep, add } = &self.recipes[usize::from(exits % 16)];
        let child = |nth: usize| (parent & keep[nth]).wrapping_add(add[nth]);
        entries[..4].copy_from_slice(&[child(0), child(1), child(2), child(3)]);
        self.counts[usize::from(exits % 16)]
    }
}
