//! Walk straight at the goal, for grids with next to no walls.
//!
//! At most two moves lead towards the goal. Take the preferred one whenever it is open, and
//! otherwise the other. A walk that arrives has the Manhattan length, so it is shortest, and every
//! shortest route makes only such moves. It never passed over an open, preferred move, so no other
//! has a smaller string.

use mazekit_grid::{Move, Plane};

use crate::bits::bit;
use crate::query::{Finding, PairQuery, offset};

/// Declines as soon as neither move towards the goal is open.
pub(crate) fn solve(floor: &Plane, pair: PairQuery, moves: &mut Vec<Move>) -> Option<Finding> {
    let PairQuery { start, goal, order } = pair;
    // Each leg is a move towards the goal and the number of times that it must be made.
    let mut legs = [
        (if goal.row < start.row { Move::Up } else { Move::Down }, goal.row.abs_diff(start.row)),
        (if goal.col < start.col { Move::Left } else { Move::Right }, goal.col.abs_diff(start.col)),
    ];
    legs.sort_by_key(|&(step, _)| order.moves().iter().position(|&ranked| ranked == step));
    let [(first, mut firsts_left), (second, mut seconds_left)] = legs;
    let [by_first, by_second] = [first, second].map(|step| offset(step, floor.stride()));

    let mut at = floor.index(start);
    while firsts_left + seconds_left > 0 {
        if firsts_left > 0 && bit(floor.words(), at.wrapping_add_signed(by_first)) {
            (at, firsts_left) = (at.wrapping_add_signed(by_first), firsts_left - 1);
            moves.push(first);
        } else if seconds_left > 0 && bit(floor.words(), at.wrapping_add_signed(by_second)) {
            (at, seconds_left) = (at.wrapping_add_signed(by_second), seconds_left - 1);
            moves.push(second);
        } else {
            moves.clear();
            return None;
        }
    }
    Some(pair.found())
}
