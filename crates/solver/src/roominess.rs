//! A glance at a grid's texture, to guess which strategy suits it.

use mazekit_grid::Plane;

use crate::query::Trip;

/// The mean length of a straight run of floor that makes a grid roomy. Corridors three wide have
/// it, and so do random walls on up to a fifth of the tiles.
const ROOMY_RUN: usize = 5;

/// Whether the floor is wide open, judged by some words on the line between the ends.
pub(crate) fn is_roomy(floor: &Plane, Trip { start, goal, .. }: Trip) -> bool {
    let samples = (floor.words().len() / 256).clamp(8, 64).next_power_of_two();
    let (mut tiles, mut runs) = (0, 0);
    for nth in 0..samples {
        let between = |from: usize, to: usize| {
            ((from as u64 * (samples - nth) as u64 + to as u64 * nth as u64) >> samples.ilog2()) as usize
        };
        let (row, word) = (between(start.row, goal.row), between(start.col, goal.col) / 64);
        let here = floor.row_word(row, word);
        let above = row.checked_sub(1).map_or(0, |above| floor.row_word(above, word));
        tiles += here.count_ones() as usize;
        runs += ((here >> 1 & !here).count_ones() + (here & !above).count_ones()) as usize;
    }
    // Each tile is in a run across and a run down.
    2 * tiles >= ROOMY_RUN * runs
}
