//! A set of a cell's sides, and a way to pick a random one with a single table look-up.
//!
//! The plain way is to count the sides and then draw a number below that count. Here a number below
//! [`DRAWS`] is drawn whatever the set is, so the processor can do that before the set is known.

use crate::random::RandomStream;

/// The least common multiple of 1 to 6, so that the draws divide evenly among the sides of any set.
const DRAWS: usize = 60;

/// The side that each draw picks from each set. Of `n` sides, draw `d` picks number `d * n / DRAWS`.
static SIDE_FOR_DRAW: [[u8; 64]; DRAWS] = {
    let mut table = [[0; 64]; DRAWS];
    let mut entry = 0;
    while entry < 64 * DRAWS {
        let (draw, set) = (entry / 64, entry % 64);
        let (mut rest, mut passed) = (set, 0);
        while passed < draw * set.count_ones() as usize / DRAWS {
            // This clears the lowest set bit, and so passes over one side.
            rest &= rest - 1;
            passed += 1;
        }
        table[draw][set] = if set == 0 { 0 } else { rest.trailing_zeros() as u8 };
        entry += 1;
    }
    table
};

/// Some of a cell's sides, with one bit for each. A cell has at most six.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sides(usize);

impl Sides {
    #[inline]
    pub(crate) fn from_bits(bits: usize) -> Self {
        Self(bits)
    }

    #[inline]
    pub(super) fn add_if(&mut self, wanted: bool, side: usize) {
        self.0 |= usize::from(wanted) << side;
    }

    #[inline]
    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn has_several(self) -> bool {
        // Clearing the lowest set bit leaves something only if there was another.
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// A random side of the set, which must not be empty.
    #[inline]
    pub(crate) fn pick(self, stream: &mut RandomStream) -> usize {
        self.side_for::<DRAWS>(stream.below(DRAWS))
    }

    /// The side that a draw below `N` picks. Any `N` that divides [`DRAWS`], and is a multiple of the
    /// number of sides in the set, gives the same side for the same random word.
    #[inline]
    pub(crate) fn side_for<const N: usize>(self, draw: usize) -> usize {
        usize::from(SIDE_FOR_DRAW[draw * (DRAWS / N)][self.0])
    }
}
