//! Makes caves with a cellular automaton.
//!
//! Walls are scattered at random and then smoothed. In each round of smoothing, every tile becomes
//! whatever most of the nine tiles of its 3×3 square are. Smoothing shrinks whichever of wall and
//! floor is rarer, so the share to scatter is worked back from the density that was asked for.

use mazekit_grid::Plane;

use super::scatter;
use crate::progress::CarveProgress;
use crate::random::{RandomStream, Share};

pub(crate) const DEFAULT_DENSITY: f64 = 0.4;

/// The rounds of smoothing. [`SMOOTHED`] holds for this number only.
const ROUNDS: usize = 5;

/// Entry `n` is the share of walls that is left after smoothing, in 65,536ths, when `n` 32nds of the
/// tiles were scattered as walls. It was measured on 4096×4096 tiles. The table stops at one half,
/// because the rule treats walls and floor alike and so the other half is its mirror image.
const SMOOTHED: [u32; 17] = [0, 0, 0, 0, 0, 0, 2, 13, 74, 294, 922, 2368, 5120, 9585, 15955, 23887, 32768];

pub(crate) fn fill(floor: &mut Plane, density: Share, stream: &mut RandomStream, progress: CarveProgress) {
    scatter::fill(floor, to_scatter(density), stream, progress);
    let mut before = floor.clone();
    for _ in 0..ROUNDS {
        std::mem::swap(floor, &mut before);
        floor.fill_with(|row, nth| majority(&before, row, nth));
    }
}

/// The share of walls to scatter so that `density` is left, interpolated between entries of
/// [`SMOOTHED`].
fn to_scatter(Share(density): Share) -> Share {
    let rarer = density.min(Share::ALL.0 - density);
    let scattered = match SMOOTHED.partition_point(|&left| left < rarer) {
        0 => 0,
        above => {
            let (low, high, step) = (SMOOTHED[above - 1], SMOOTHED[above], Share::ALL.0 / 32);
            step * (above as u32 - 1) + step * (rarer - low) / (high - low)
        }
    };
    Share(if rarer == density { scattered } else { Share::ALL.0 - scattered })
}

/// Smooths one word: a tile is floor if at least five tiles of its 3×3 square are. Beyond the edge of
/// the grid, the tiles of the edge are repeated.
///
/// All 64 tiles are counted at once, with one word for each binary digit of the counts.
#[inline]
fn majority(floor: &Plane, row: usize, nth: usize) -> u64 {
    let rows = [row.saturating_sub(1), row, (row + 1).min(floor.rows() - 1)];
    // In each of the three rows, add every tile to its left and right neighbours.
    let [above, level, below] = rows.map(|row| {
        let word = floor.row_word(row, nth);
        let from_left = if nth == 0 { word & 1 } else { floor.row_word(row, nth - 1) >> 63 };
        let from_right = match nth + 1 < floor.words_per_row() {
            true => floor.row_word(row, nth + 1) << 63,
            false => word & !(floor.row_mask(nth) >> 1),
        };
        add(word << 1 | from_left, word, word >> 1 | from_right)
    });
    // Adding the rows gives a count of `one + 2 * two + 2 * another_two + 4 * four`. That reaches five
    // with the four and anything else, or with all of the other three.
    let [one, two] = add(above[0], level[0], below[0]);
    let [another_two, four] = add(above[1], level[1], below[1]);
    four & (one | two | another_two) | one & two & another_two
}

/// A full adder for 64 sums of three bits. It returns their low digits and their high digits.
#[inline]
fn add(a: u64, b: u64, c: u64) -> [u64; 2] {
    [a ^ b ^ c, a & b | c & (a ^ b)]
}
