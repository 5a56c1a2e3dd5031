//! Queue entries, and the table that turns a place's byte into its children's entries.

use mazekit_grid::Order;

use super::place_bytes::REACHED;
use crate::bands::{BOTTOM, MOVES, TOP, step_out};

/// What a search writes into the byte of a place that it reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Note {
    /// The step into it, in bits 4 to 6.
    #[default]
    Step,
    /// The low two bits of its distance, in [`DISTANCE`]. Bit 6 means nothing.
    Distance,
}

pub(super) const DISTANCE: u8 = 0x30;
pub(super) const DISTANCE_STEP: u8 = 0x10;

/// From the lowest byte up: the exits not to take, the byte that the place gets when it is reached, and the
/// place itself.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct QueueEntry(u64);

impl QueueEntry {
    /// An entry with no exit ruled out.
    #[inline(always)]
    pub(super) fn start(place: usize) -> Self {
        Self((place as u64) << 16 | u64::from(REACHED) << 8)
    }

    /// The entry for a place that was entered by a [step](crate::bands::Bands::offsets). It rules out the way back.
    #[inline(always)]
    pub(super) fn arrival(place: usize, step: usize) -> Self {
        Self(Self::start(place).0 | (step as u64) << 12 | 1 << ((step % 4) ^ 1))
    }

    #[inline(always)]
    pub(super) fn place(self) -> usize {
        (self.0 >> 16) as usize
    }

    /// The number of children, if the place has this byte.
    #[inline(always)]
    pub(super) fn children(self, byte: u8) -> usize {
        (u64::from(byte) & !self.0 & 0x0f).count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn reached_byte(self) -> u8 {
        (self.0 >> 8) as u8
    }
}

/// The step by which a place with this byte was reached.
#[inline(always)]
pub(super) fn step_into(reached_byte: u8) -> usize {
    usize::from(reached_byte >> 4 & 7)
}

/// How to make up to four children's entries, each as `(parent & keep) + add`. `keep` passes on the
/// parent's place and some of its exits. `add` moves the place and supplies the rest.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct ChildRecipe {
    keep: [u64; 4],
    add: [u64; 4],
}

/// Both lists are indexed by the low six bits of a place's byte, less the exits that are ruled out.
#[derive(Debug)]
struct Table {
    recipes: [ChildRecipe; 64],
    counts: [u8; 64],
}

#[derive(Debug, Default)]
pub(super) struct Children {
    /// It is made on first use, since a small maze never needs it.
    table: Vec<Table>,
    prepared_for: Option<([isize; 8], Order, bool, Note)>,
}

/// A prepared table.
#[derive(Clone, Copy)]
pub(super) struct ChildWriter<'a>(&'a Table);

impl Children {
    /// Builds the table, unless it already suits.
    ///
    /// Among tiles, "right then down" is never canonical where "down then right" is open and down is
    /// preferred. Leaving such turns out means that an open area is queued once, not twice.
    pub(super) fn prepare(&mut self, offsets: [isize; 8], order: Order, is_tiles: bool, note: Note) {
        let wanted = (offsets, order, is_tiles, note);
        if self.prepared_for.replace(wanted) == Some(wanted) {
            return;
        }
        self.table.resize_with(1, || Table { recipes: [ChildRecipe::default(); 64], counts: [0; 64] });
        let Table { recipes, counts } = &mut self.table[0];
        *counts = [0; 64];
        let mut preferred = 0;
        for exit in order.moves().into_iter().filter_map(|step| MOVES.iter().position(|&other| other == step))
        {
            // The child may take a more preferred move only if its parent could not. So those of the
            // parent's exits are copied into the child's entry, as exits not to take.
            let only_if_shut = if is_tiles { preferred & !(1 << (exit ^ 1)) } else { 0 };
            for byte in (0..TOP | BOTTOM).filter(|byte| byte >> exit & 1 != 0) {
                let (index, step) = (usize::from(byte), step_out(byte, exit));
                let (recipe, nth) = (&mut recipes[index], usize::from(counts[index]));
                let (kept, added) = match note {
                    Note::Step => (0, QueueEntry::arrival(0, step).0),
                    Note::Distance => (DISTANCE, u64::from(REACHED | DISTANCE_STEP) << 8 | 1 << (exit ^ 1)),
                };
                recipe.keep[nth] = u64::MAX << 16 | u64::from(kept) << 8 | only_if_shut;
                recipe.add[nth] = added.wrapping_add_signed((offsets[step] as i64) << 16);
                counts[index] += 1;
            }
            preferred |= 1 << exit;
        }
    }

    #[inline(always)]
    pub(super) fn writer(&self) -> ChildWriter<'_> {
        ChildWriter(&self.table[0])
    }
}

impl ChildWriter<'_> {
    /// Writes four entries for the children of a place with this byte, and returns how many of them count.
    /// Among cells no exit of the parent's is passed on, and it is quicker to say so with `IS_TILES`.
    #[inline(always)]
    pub(super) fn write<const IS_TILES: bool>(
        self,
        entry: QueueEntry,
        byte: u8,
        entries: &mut [QueueEntry],
    ) -> usize {
        let index = (u64::from(byte) & !entry.0) as usize % 64;
        let (ChildRecipe { keep, add }, parent) =
            (&self.0.recipes[index], if IS_TILES { entry.0 & !0xff | u64::from(byte) } else { entry.0 });
        let child = |nth: usize| QueueEntry((parent & keep[nth]).wrapping_add(add[nth]));
        entries[..4].copy_from_slice(&[child(0), child(1), child(2), child(3)]);
        usize::from(self.0.counts[index])
    }
}
