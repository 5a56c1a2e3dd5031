//! A* with an estimate that knows the walls, for the scattered ones among which jump points are slow.
//!
//! A route of `a` straight moves and `b` diagonals is `(2 − √2)(a + b) + (√2 − 1)(a + 2b)` long. `a + b` is at
//! least a king's steps, which [`KingWaves`] finds for all tiles at once, and `a + 2b` at least the rows and
//! columns to cross. Among scattered walls one route nearly meets both bounds, so few tiles off it are visited.
//!
//! The waves are known only modulo 3, which is enough to tell how a move changes the estimate.

use mazekit_grid::Pos;

use super::geometry::{AT_REST, DIAGONAL, STRAIGHT, Site};
use super::jump_points::{JumpPoints, headings};
use crate::king_waves::KingWaves;
use crate::query::manhattan;

/// What the estimate counts for each of the king's steps, and for each row or column.
const PER_WAVE: u64 = 2 * STRAIGHT - DIAGONAL;
const PER_LINE: u64 = DIAGONAL - STRAIGHT;

/// The goal's number and the least length, found in the memory of `search`. The waves have spread from the goal,
/// and `last` has reached the start.
pub(super) fn search(
    search: &mut JumpPoints,
    (waves, last): (&KingWaves, usize),
    [start, goal]: [Pos; 2],
) -> Option<(u32, u64)> {
    // A tile that no wave reached is at least one step past the last.
    let wave_of = |site: Site| waves.remainder_at(site.pos()).unwrap_or((last + 1) % 3) as u64;
    let lines_from = |site: Site| manhattan(site.pos(), goal) as u64;
    search.clear();
    let (first, least) =
        (search.number(Site::of(start)), PER_WAVE * last as u64 + PER_LINE * lines_from(Site::of(start)));
    search.visits.improve(first, least);
    search.queue.push((least, [first; 2]));
    while let Some((whole, [tile, parent])) = search.queue.pop() {
        if !search.visits.close(tile, parent) {
            continue;
        }
        let site = search.site(tile);
        if site.pos() == goal {
            return Some((tile, whole));
        }
        let (wave, lines) = (wave_of(site), lines_from(site));
        for heading in headings(search.onward(site, AT_REST)) {
            let (next, crossed) = (site.moved(heading, 1), 1 + heading as u64 % 2);
            let whole = whole
                + PER_WAVE * ((wave_of(next) + 4 - wave) % 3)
                + PER_LINE * (lines_from(next) + crossed - lines);
            if search.visits.improve(search.number(next), whole) {
                search.queue.push((whole, [search.number(next), tile]));
            }
        }
    }
    None
}
