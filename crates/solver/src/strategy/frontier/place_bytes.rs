//! The frontier search's byte for each place, unpacked from the walls' bits only when it gets near.
//!
//! | Bits | Meaning in an ordinary byte |
//! |---|---|
//! | 0 to 3 | the exits, in the order of [`MOVES`] |
//! | 4 and 5 | the move by which the place was reached |
//! | 6 | [`REACHED`] |
//! | 7 | [`ORDINARY`] |

use std::ops::Range;

use mazekit_grid::{Move, Plane, Pos};

use crate::bits::{bits_from, interleave, reserve_zeroed};

/// The moves in the order of their bits in a byte.
pub(super) const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

/// The byte of a place that has not been unpacked yet.
pub(super) const PACKED: u8 = 0;
/// The byte of a goal, and also of a start while the route is traced back.
pub(super) const END: u8 = 1;
/// Set in every byte but `PACKED` and `END`, so that one comparison finds both rare cases.
pub(super) const ORDINARY: u8 = 0x80;
/// Set once a place is reached. Its exits are then cleared, and bits 4 and 5 hold the move into it.
pub(super) const REACHED: u8 = 0x40;

/// This many words, one above another, are unpacked together, since the search will soon want them all.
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
    pub(crate) fn plane(self) -> &'a Plane {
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

/// A band of rows. Its places are numbered as the plane's bits are, less the rows above the band.
#[derive(Debug, Default)]
pub(super) struct PlaceBytes {
    pub(super) bytes: Vec<u8>,
    /// The plane's words that the band covers.
    band: Range<usize>,
    /// The word that `bytes` begins at. It is a margin before the band, so that a step out of the band
    /// lands on a `PACKED` byte and needs no bounds test.
    first_word: usize,
    /// The runs of 64 bytes that this search has unpacked, which are all that `reset` must clear.
    unpacked_lines: Vec<u32>,
}

impl PlaceBytes {
    /// Covers `rows` with `PACKED` bytes, in time proportional to the last search.
    pub(super) fn reset(&mut self, plane: &Plane, rows: Range<usize>) {
        let lines = self.bytes.as_chunks_mut::<64>().0;
        self.unpacked_lines.drain(..).for_each(|line| lines[line as usize] = [PACKED; 64]);
        let [first, end] = [rows.start, rows.end].map(|row| plane.index(Pos::new(row, 0)));
        self.band = first / 64..end.div_ceil(64);
        let margin = plane.origin() / 64;
        self.first_word = self.band.start - margin;
        reserve_zeroed(&mut self.bytes, 64 * (self.band.len() + 2 * margin));
    }

    /// The number of a position, if it is in the band.
    pub(super) fn place(&self, plane: &Plane, pos: Pos) -> Option<usize> {
        let index = plane.index(pos);
        self.band.contains(&(index / 64)).then(|| index - 64 * self.first_word)
    }

    pub(super) fn pos(&self, plane: &Plane, place: usize) -> Pos {
        plane.pos(place + 64 * self.first_word)
    }

    /// The byte of a place, unpacking its block if need be. In the margin it stays `PACKED`.
    #[inline(always)]
    pub(super) fn byte(&mut self, walls: Walls, place: usize) -> &mut u8 {
        if self.bytes[place] == PACKED {
            self.unpack_block(walls, place / 64 + self.first_word);
        }
        &mut self.bytes[place]
    }

    #[inline(always)]
    fn unpack_block(&mut self, walls: Walls, word: usize) {
        if !self.band.contains(&word) {
            return;
        }
        let row_words = (walls.plane().stride() / 64).max(1);
        // Go up to the top row of the block.
        let mut word = word - (word - self.band.start) / row_words % BLOCK_ROWS * row_words;
        let lines = self.bytes.as_chunks_mut::<64>().0;
        for _ in 0..BLOCK_ROWS {
            if word < self.band.end {
                lines[word - self.first_word] = interleave(walls.exits(word), ORDINARY);
                self.unpacked_lines.push((word - self.first_word) as u32);
            }
            word += row_words;
        }
    }
}
