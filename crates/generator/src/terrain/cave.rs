//! Scatters walls, then several times lets each tile follow the majority of the nine around it.

use mazekit_grid::Plane;

use super::scatter;
use crate::progress::Progress;
use crate::stream::{Share, Stream};

pub(crate) const DEFAULT_DENSITY: f64 = 0.4;

const ROUNDS: usize = 5;

/// The share of walls left after smoothing, in 65,536ths, when 0, 1, 2, … 16 32nds are scattered.
/// Measured on 4096×4096 tiles. Walls and floor are treated alike, which gives the other half.
const SMOOTHED: [u32; 17] = [0, 0, 0, 0, 0, 0, 2, 13, 74, 294, 922, 2368, 5120, 9585, 15955, 23887, 32768];

pub(crate) fn fill(floor: &mut Plane, density: Share, stream: &mut Stream, progress: Progress) {
    scatter::fill(floor, to_scatter(density), stream, progress);
    let mut before = floor.clone();
    for _ in 0..ROUNDS {
        std::mem::swap(floor, &mut before);
        floor.fill_with(|row, nth| majority(&before, row, nth));
    }
}

/// The share of walls to scatter so that `density` is left.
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

/// The tiles of one word that have five or more floors in their 3×3. An edge repeats outwards.
#[inline]
fn majority(floor: &Plane, row: usize, nth: usize) -> u64 {
    let rows = [row.saturating_sub(1), row, (row + 1).min(floor.rows() - 1)];
    let [above, level, below] = rows.map(|row| {
        let word = floor.row_word(row, nth);
        let from_left = if nth == 0 { word & 1 } else { floor.row_word(row, nth - 1) >> 63 };
        let from_right = match nth + 1 < floor.words_per_row() {
            true => floor.row_word(row, nth + 1) << 63,
            false => word & !(floor.row_mask(nth) >> 1),
        };
        add(word << 1 | from_left, word, word >> 1 | from_right)
    });
    let [one, two] = add(above[0], level[0], below[0]);
    let [another_two, four] = add(above[1], level[1], below[1]);
    four & (one | two | another_two) | one & two & another_two
}

/// 64 sums of three bits: their ones and their twos.
#[inline]
fn add(a: u64, b: u64, c: u64) -> [u64; 2] {
    [a ^ b ^ c, a & b | c & (a ^ b)]
}
