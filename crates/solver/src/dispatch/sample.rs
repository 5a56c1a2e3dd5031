//! Guesses from a few words what kind of walls a grid has, which decides the strategies that suit it.

use mazekit_grid::Plane;

use crate::query::PairQuery;

/// A grid is wide open if its straight runs of floor are this long on average. Rooms have such runs, and so
/// do corridors three wide.
const WIDE_OPEN_RUN: u32 = 4;
/// The same among scattered walls, which may then be on up to a fifth of the tiles.
const WIDE_OPEN_RUN_AMONG_SCATTERED: u32 = 5;
/// Walls are scattered if one in this many stands alone. That holds for random walls on up to half the
/// tiles, and in a maze hardly any does.
const WALLS_PER_LONE_WALL: u32 = 16;
/// One word is sampled for this many in the grid, so that the guess costs little beside a search.
const WORDS_PER_SAMPLE: usize = 256;
/// A small grid still gets enough samples that one odd row does not decide.
const LEAST_SAMPLES: usize = 8;
/// Samples lie far apart in a large grid, where each can miss the cache.
const MOST_SAMPLES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WallSample {
    pub(crate) is_wide_open: bool,
    pub(crate) has_scattered_walls: bool,
}

impl WallSample {
    /// Judges by rows all down the grid, in the columns between the ends.
    #[inline(always)]
    pub(crate) fn of(floor: &Plane, PairQuery { start, goal, .. }: PairQuery) -> Self {
        // A power of two turns the division in `between` into a shift.
        let samples =
            (floor.words().len() / WORDS_PER_SAMPLE).clamp(LEAST_SAMPLES, MOST_SAMPLES).next_power_of_two();
        let (mut tiles, mut runs, mut walls, mut lone_walls) = (0, 0, 0, 0);
        for nth in 0..samples {
            let between = |from: usize, to: usize| {
                ((from as u64 * (samples - nth) as u64 + to as u64 * nth as u64) >> samples.ilog2()) as usize
            };
            // The rows are not evenly spaced, or they could all fall on the same line of a pattern.
            let row = (between(0, floor.rows()) + nth % 3).min(floor.rows() - 1);
            let word = between(start.col, goal.col) / 64;
            let here = floor.row_word(row, word);
            let above = row.checked_sub(1).map_or(0, |above| floor.row_word(above, word));
            let below = if row + 1 < floor.rows() { floor.row_word(row + 1, word) } else { 0 };
            tiles += here.count_ones();
            // A run starts at a floor tile with a wall on its left, or with a wall above it.
            runs += (here >> 1 & !here).count_ones() + (here & !above).count_ones();
            walls += (!here & floor.row_mask(word)).count_ones();
            lone_walls += (!here & here << 1 & here >> 1 & above & below).count_ones();
        }
        let has_scattered_walls = WALLS_PER_LONE_WALL * lone_walls >= walls;
        let least_run = if has_scattered_walls { WIDE_OPEN_RUN_AMONG_SCATTERED } else { WIDE_OPEN_RUN };
        // Each tile is in two runs, one across and one down.
        Self { is_wide_open: 2 * tiles >= least_run * runs, has_scattered_walls }
    }
}

#[cfg(test)]
mod tests {
    use mazekit_grid::{Order, Pos, TileGrid};

    use super::*;

    fn sample(is_wall: impl FnMut(Pos) -> bool) -> [bool; 2] {
        let tiles = TileGrid::from_fn(300, 300, is_wall).unwrap();
        let pair = PairQuery { start: Pos::new(0, 0), goal: Pos::new(299, 299), order: Order::default() };
        let sample = WallSample::of(tiles.floor(), pair);
        [sample.is_wide_open, sample.has_scattered_walls]
    }

    #[test]
    fn corridors_rooms_and_random_walls_are_told_apart() {
        assert_eq!(sample(|pos| pos.col % 3 == 0), [false, false]);
        assert_eq!(sample(|pos| pos.col % 17 == 0 || pos.row % 17 == 0), [true, false]);
        let mut bytes = mazekit_oracle::seeded::<u8>(1);
        assert_eq!(sample(|_| bytes.next().unwrap() < 25), [true, true]);
        assert_eq!(sample(|_| bytes.next().unwrap() < 90), [false, true]);
    }
}
