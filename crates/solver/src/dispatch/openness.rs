//! Guesses from a small sample whether a grid is wide open, which decides the strategies that suit it.

use mazekit_grid::Plane;

use crate::query::PairQuery;

/// A grid is wide open if its straight runs of floor are this long on average. Corridors three wide have
/// such runs, and so do random walls on up to a fifth of the tiles.
const WIDE_OPEN_RUN: usize = 5;
/// One word is sampled for this many in the grid, so that the guess costs little beside a search.
const WORDS_PER_SAMPLE: usize = 256;
/// A small grid still gets enough samples that one odd row does not decide.
const LEAST_SAMPLES: usize = 8;
/// Samples lie far apart in a large grid, where each can miss the cache.
const MOST_SAMPLES: usize = 64;

/// Whether the floor is wide open, judged by some words on the line between the ends.
pub(crate) fn is_wide_open(floor: &Plane, PairQuery { start, goal, .. }: PairQuery) -> bool {
    // A power of two turns the division in `between` into a shift.
    let samples =
        (floor.words().len() / WORDS_PER_SAMPLE).clamp(LEAST_SAMPLES, MOST_SAMPLES).next_power_of_two();
    let (mut tiles, mut runs) = (0, 0);
    for nth in 0..samples {
        let between = |from: usize, to: usize| {
            ((from as u64 * (samples - nth) as u64 + to as u64 * nth as u64) >> samples.ilog2()) as usize
        };
        let (row, word) = (between(start.row, goal.row), between(start.col, goal.col) / 64);
        let here = floor.row_word(row, word);
        let above = row.checked_sub(1).map_or(0, |above| floor.row_word(above, word));
        tiles += here.count_ones() as usize;
        // A run starts at a floor tile with a wall on its left, or with a wall above it.
        runs += ((here >> 1 & !here).count_ones() + (here & !above).count_ones()) as usize;
    }
    // Each tile is in two runs, one across and one down.
    2 * tiles >= WIDE_OPEN_RUN * runs
}
