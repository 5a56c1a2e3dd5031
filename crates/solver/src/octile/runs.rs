//! Finds where a straight run ends, many tiles at a time.
//!
//! The floor is copied once for each straight heading, turned so that the heading leads to higher bits.
//! The tiles at which a run must stop are cleared in that copy, so a run is a count of trailing ones.

use mazekit_grid::Plane;

use super::geometry::Site;
use crate::bits::funnel;

/// Eight bytes hold this many bits from any bit of the first.
const BITS_PER_READ: u32 = 57;

/// Bits that can be read from any tile on, with the frame that a [`Plane`] has.
#[derive(Default)]
pub(super) struct TurnedBits {
    bytes: Vec<u8>,
    origin: isize,
    per_row: isize,
    per_col: isize,
}

impl TurnedBits {
    /// Lays out `word(n)` for each word of `plane`.
    pub(super) fn like(plane: &Plane, word: impl Fn(usize) -> u64) -> Self {
        let bytes = Vec::from_iter((0..plane.words().len()).map(|nth| word(nth).to_le_bytes()));
        let (origin, per_row) = (plane.origin() as isize, plane.stride() as isize);
        Self { bytes: bytes.into_flattened(), origin, per_row, per_col: 1 }
    }

    /// The same tiles from the last to the first.
    fn reversed(mut self) -> Self {
        let words = self.bytes.as_chunks_mut().0;
        words.reverse();
        words.iter_mut().for_each(|word| *word = u64::from_le_bytes(*word).reverse_bits().to_le_bytes());
        let origin = 8 * self.bytes.len() as isize - 1 - self.origin;
        Self { bytes: self.bytes, origin, per_row: -self.per_row, per_col: -self.per_col }
    }

    #[inline(always)]
    fn index(&self, site: Site) -> usize {
        (self.origin + site.row as isize * self.per_row + site.col as isize * self.per_col) as usize
    }

    #[inline(always)]
    fn read(&self, index: usize) -> u64 {
        let bytes = self.bytes[index / 8..index / 8 + 8].try_into().expect("the range is eight bytes");
        u64::from_le_bytes(bytes) >> (index % 8)
    }

    #[inline(always)]
    pub(super) fn get(&self, site: Site) -> bool {
        let index = self.index(site);
        self.bytes[index / 8] >> (index % 8) & 1 != 0
    }

    /// Sets a tile's bit, and returns what it was.
    pub(super) fn replace(&mut self, site: Site, value: bool) -> bool {
        let (index, old) = (self.index(site), self.get(site));
        self.bytes[index / 8] ^= u8::from(old != value) << (index % 8);
        old
    }

    /// The 3×3 bits round a tile, in reading order. The copy must not be turned.
    #[inline(always)]
    pub(super) fn around(&self, site: Site) -> usize {
        let (left, stride) = (self.index(site) - 1, self.per_row as usize);
        (self.read(left - stride) & 7 | (self.read(left) & 7) << 3 | (self.read(left + stride) & 7) << 6)
            as usize
    }

    /// The steps from a tile to the next zero.
    #[inline(always)]
    pub(super) fn run(&self, from: Site) -> u32 {
        let (index, mut steps) = (self.index(from), 1);
        loop {
            let ones = self.read(index + steps as usize).trailing_ones();
            steps += ones;
            if ones < BITS_PER_READ {
                return steps;
            }
        }
    }
}

/// The copies for headings 0, 2, 4 and 6. `stops` marks 64 tiles at once, from `floor(aside, ahead)`,
/// which gives the floor at that offset from each. It must treat both sides alike.
pub(super) fn runs(floor: &Plane, stops: impl Fn(&dyn Fn(isize, isize) -> u64) -> u64) -> [TurnedBits; 4] {
    let along = |plane: &Plane, forward: isize| {
        let (words, stride) = (plane.words(), plane.stride() as isize);
        TurnedBits::like(plane, |nth| {
            let shifted = |aside, ahead| {
                let index = (64 * nth).wrapping_add_signed(aside * stride + ahead * forward);
                funnel(words[index / 64], words.get(index / 64 + 1).copied().unwrap_or(0), index % 64)
            };
            if words[nth] == 0 { 0 } else { words[nth] & !stops(&shifted) }
        })
    };
    let columns = transposed(floor);
    let upright = |bits: TurnedBits| TurnedBits { per_row: bits.per_col, per_col: bits.per_row, ..bits };
    [
        along(floor, 1),
        upright(along(&columns, 1)),
        along(floor, -1).reversed(),
        upright(along(&columns, -1)).reversed(),
    ]
}

fn transposed(plane: &Plane) -> Plane {
    let mut columns = Plane::new(plane.cols(), plane.rows());
    for top in (0..plane.rows()).step_by(64) {
        for nth in 0..plane.words_per_row() {
            let word = |row| if row < plane.rows() { plane.row_word(row, nth) } else { 0 };
            let mut block: [u64; 64] = std::array::from_fn(|row| word(top + row));
            // Each stage swaps the upper right and lower left quarters of every square of twice its size.
            for size in [32, 16, 8, 4, 2, 1] {
                let mask = u64::MAX / ((1 << size) + 1);
                for square in block.chunks_exact_mut(2 * size) {
                    let (upper, lower) = square.split_at_mut(size);
                    for (upper, lower) in upper.iter_mut().zip(lower) {
                        let differing = (*upper >> size ^ *lower) & mask;
                        (*upper, *lower) = (*upper ^ differing << size, *lower ^ differing);
                    }
                }
            }
            for (col, bits) in (64 * nth..plane.cols()).zip(block) {
                columns.set_row_word(col, top / 64, bits);
            }
        }
    }
    columns
}
