//! Spells a route out. That can take as long as finding it, so these loops avoid branches that vary.

use mazekit_grid::{Move, Pos};
use mazekit_level::{Cost, Spot, Trail};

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
    trail_of_moves(sites[0].pos(), moves, cost_of(length))
}

/// The trail of legal side and diagonal moves on one layer of tiles.
pub(crate) fn trail_of_moves(start: Pos, moves: Vec<Move>, cost: Cost) -> Trail {
    static BY_LETTER: [[i8; 2]; 256] = {
        let (mut table, mut heading) = ([[0; 2]; 256], 0);
        while heading < HEADINGS.len() {
            let (step, down, right) = HEADINGS[heading];
            table[step as usize] = [down as i8, right as i8];
            heading += 1;
        }
        table
    };
    let (mut trail, mut pos) = (Trail::default(), start);
    trail.spots.reserve_exact(moves.len() + 1);
    trail.spots.push(start.into());
    trail.spots.extend(moves.iter().map(move |&step| {
        let [down, right] = BY_LETTER[step as usize].map(isize::from);
        pos = Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
        Spot::from(pos)
    }));
    (trail.moves, trail.cost) = (moves, cost);
    trail
}
