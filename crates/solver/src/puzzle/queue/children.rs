//! Queue entries, and the table that turns a place's exits into its children's entries.

use crate::puzzle::board::Board;

/// A move into a place. From the lowest bits up: the place in 32, the exits not to take from it in 8, and the
/// move's own exit.
#[derive(Clone, Copy, Default)]
pub(super) struct QueuedMove(u64);

impl QueuedMove {
    #[inline(always)]
    pub(super) fn new(place: usize, skipped: u8, exit: usize) -> Self {
        Self(place as u64 | u64::from(skipped) << 32 | (exit as u64) << 40)
    }

    #[inline(always)]
    pub(super) fn place(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    pub(super) fn skipped(self) -> u8 {
        (self.0 >> 32) as u8
    }

    #[inline(always)]
    pub(super) fn exit(self) -> u8 {
        (self.0 >> 40) as u8
    }
}

/// How to make up to `WIDTH` children's entries, each as `(parent & keep) + add`. `keep` passes on the
/// parent's place and some of its exits, as exits not to take. `add` moves the place and supplies the rest.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Recipe<const WIDTH: usize> {
    keep: [u64; WIDTH],
    add: [u64; WIDTH],
}

/// A recipe for each set of exits to take.
pub(super) struct ChildTable<const WIDTH: usize>(Vec<Recipe<WIDTH>>);

impl<const WIDTH: usize> ChildTable<WIDTH> {
    /// Where `moves_commute`, two moves can be swapped wherever the second can be made first. Only the more
    /// preferred order is then queued, so that open ground is queued once and not several times.
    pub(super) fn new(board: &Board, moves_commute: bool) -> Self {
        let mut recipes = vec![Recipe { keep: [0; WIDTH], add: [0; WIDTH] }; 1 << WIDTH];
        for (exit, &offset) in board.offsets.iter().enumerate() {
            let preferred = if moves_commute { (1 << exit) - 1 } else { 0 };
            let useless = board.useless_after(exit) as u8;
            // Each set whose last exit is this one is an earlier set and one more child.
            for earlier in 0..1_usize << exit {
                let (mut recipe, nth) = (recipes[earlier], earlier.count_ones() as usize);
                recipe.keep[nth] = QueuedMove::new(u32::MAX as usize, preferred & !useless, 0).0;
                recipe.add[nth] = QueuedMove::new(0, useless, exit).0.wrapping_add_signed(offset as i64);
                recipes[earlier | 1 << exit] = recipe;
            }
        }
        Self(recipes)
    }

    /// Writes `WIDTH` entries, and returns how many of them count. `parent` has all its exits in place of those
    /// to skip.
    #[inline(always)]
    pub(super) fn write(&self, parent: QueuedMove, exits: u8, room: &mut [QueuedMove]) -> usize {
        let Recipe { keep, add } = &self.0[..1 << WIDTH][usize::from(exits) % (1 << WIDTH)];
        let child = |nth: usize| QueuedMove((parent.0 & keep[nth]).wrapping_add(add[nth]));
        room[..WIDTH].copy_from_slice(&std::array::from_fn::<_, WIDTH, _>(child));
        exits.count_ones() as usize
    }
}
