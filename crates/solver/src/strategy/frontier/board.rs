//! One byte a place, unpacked from the walls' bits only when the search gets near.

use mazekit_grid::{Move, Plane};

use crate::bits::{bits_from, interleave, reserve_zeroed};

/// The moves in the order of their bits in a byte.
pub(super) const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

/// Not unpacked yet.
pub(super) const PACKED: u8 = 0;
/// A goal, or after the search a start.
pub(super) const END: u8 = 1;
/// Set in every other byte, so that one test sends both rare cases aside.
pub(super) const ORDINARY: u8 = 0x80;
/// Set once a place is reached. Its exits are then cleared, and bits 4 and 5 hold the move into it.
pub(super) const REACHED: u8 = 0x40;

/// Words unpacked together, one above another: the search is about to want them all.
const BLOCK_ROWS: usize = 8;

/// Square walls of either kind.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Walls<'a> {
    Tiles { floor: &'a Plane },
    Cells { right: &'a Plane, down: &'a Plane },
}

impl<'a> Walls<'a> {
    /// A plane whose bit indices number the places.
    #[inline(always)]
    pub(super) fn plane(self) -> &'a Plane {
        let (Self::Tiles { floor: plane } | Self::Cells { right: plane, .. }) = self;
        plane
    }

    /// For each move, which of one word's 64 places it leads on from.
    #[inline(always)]
    fn exits(self, word: usize) -> [u64; 4] {
        let (first, stride) = (64 * word, self.plane().stride());
        let from = |plane: &Plane, index| bits_from(plane.words(), index);
        match self {
            Self::Tiles { floor } => [
                from(floor, first - stride),
                from(floor, first + stride),
                from(floor, first - 1),
                from(floor, first + 1),
            ],
            Self::Cells { right, down } => {
                [from(down, first - stride), down.words()[word], from(right, first - 1), right.words()[word]]
            }
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Board {
    pub(super) bytes: Vec<u8>,
    unpacked_words: Vec<u32>,
}

impl Board {
    /// Makes every byte `PACKED`, in time proportional to the last search.
    pub(super) fn reset(&mut self, walls: Walls) {
        let lines = self.bytes.as_chunks_mut::<64>().0;
        self.unpacked_words.drain(..).for_each(|word| lines[word as usize] = [PACKED; 64]);
        reserve_zeroed(&mut self.bytes, 64 * walls.plane().words().len());
    }

    /// The byte of a place, unpacking its block if need be.
    #[inline(always)]
    pub(super) fn byte(&mut self, walls: Walls, place: usize) -> &mut u8 {
        if self.bytes[place] == PACKED {
            self.unpack_block(walls, place / 64);
        }
        &mut self.bytes[place]
    }

    #[inline(always)]
    fn unpack_block(&mut self, walls: Walls, word: usize) {
        let plane = walls.plane();
        let (first, row_words) = (plane.origin() / 64, (plane.stride() / 64).max(1));
        let end = (plane.origin() + plane.rows() * plane.stride()).div_ceil(64);
        let top = word - (word - first) / row_words % BLOCK_ROWS * row_words;
        let lines = self.bytes.as_chunks_mut::<64>().0;
        for word in (0..BLOCK_ROWS).map(|row| top + row * row_words).take_while(|&word| word < end) {
            lines[word] = interleave(walls.exits(word), ORDINARY);
            self.unpacked_words.push(word as u32);
        }
    }
}
