use crate::stream::Stream;

/// A multiple of every number of sides from one to six.
const LOTS: usize = 60;

/// For each lot and each set of sides, the side drawn. A set's sides win equally many lots.
static WINNERS: [[u8; 64]; LOTS] = {
    let mut winners = [[0; 64]; LOTS];
    let mut entry = 0;
    while entry < 64 * LOTS {
        let (lot, set) = (entry / 64, entry % 64);
        let (mut rest, mut passed) = (set, 0);
        while passed < lot * set.count_ones() as usize / LOTS {
            rest &= rest - 1;
            passed += 1;
        }
        winners[lot][set] = if set == 0 { 0 } else { rest.trailing_zeros() as u8 };
        entry += 1;
    }
    winners
};

/// Some of a cell's sides, of which it has at most six.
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
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// A random one. The lot does not depend on the set, so the processor draws it ahead of time.
    #[inline]
    pub(crate) fn pick(self, stream: &mut Stream) -> usize {
        self.winner::<LOTS>(stream.below(LOTS))
    }

    /// The side that wins one of `N` lots. Any `N` that divides 60, and is a multiple of the number
    /// of sides, gives the same side for the same random word.
    #[inline]
    pub(crate) fn winner<const N: usize>(self, lot: usize) -> usize {
        usize::from(WINNERS[lot * (LOTS / N)][self.0])
    }
}
