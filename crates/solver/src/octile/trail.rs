//! Spells a route out. That can take as long as finding it, so this loop avoids branches that vary.

use mazekit_grid::Move;
use mazekit_level::Trail;

use super::geometry::{HEADINGS, Site, cost_of, move_counts};

/// Moves are written this many at a time, which is all of most runs. The next run overwrites the excess.
const MOVES_PER_WRITE: usize = 32;

/// The trail along the legs that join each of `sites` to the next, which have this length in all.
pub(super) fn trail_of_legs(sites: &[Site], length: u64) -> Trail {
    let count = move_counts(length).iter().sum::<u64>() as usize;
    let (mut moves, mut done) = (vec![Move::Up; count + MOVES_PER_WRITE], 0);
    for pair in sites.windows(2) {
        for (heading, steps) in pair[0].leg_to(pair[1]) {
            for write in 0..=steps as usize / MOVES_PER_WRITE {
                moves[done + write * MOVES_PER_WRITE..][..MOVES_PER_WRITE].fill(HEADINGS[heading % 8].0);
            }
            done += steps as usize;
        }
    }
    moves.truncate(count);
    Trail::of_steps(sites[0].pos().into(), moves, cost_of(length))
}
