//! Prove that there is no route by following walls, which costs their length and not their area.
//!
//! Head for the goal along a fixed line: the start's row, then the goal's column. Where a wall
//! blocks the line, keep a hand on that wall until the line is met again, nearer the goal. If the
//! goal is on our side of the wall, the line must leave the wall for the last time on our side, at
//! a tile that the walk passes. So a walk that comes full circle proves the ends apart.

use mazekit_grid::{Plane, Pos};

use crate::bits::bit;
use crate::query::{Finding, PairQuery, manhattan};

/// Up, right, down and left: each a right turn from the last.
const HEADINGS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Finds only `Unreachable`. It returns `None` if it gets to the goal, since its walk need not be
/// shortest, and also after `budget` steps along walls.
pub(crate) fn solve(
    floor: &Plane,
    PairQuery { start, goal, .. }: PairQuery,
    mut budget: usize,
) -> Option<Finding> {
    let ahead = |pos: Pos, heading: usize| {
        let (rows, cols) = HEADINGS[heading % 4];
        Pos::new(pos.row.wrapping_add_signed(rows), pos.col.wrapping_add_signed(cols))
    };
    let offsets = HEADINGS.map(|(rows, cols)| rows * floor.stride() as isize + cols);
    let between = |value: usize, a: usize, b: usize| (a.min(b)..=a.max(b)).contains(&value);
    // `&` and `|` avoid the branches that `&&` and `||` would add to every step.
    let on_line = |pos: Pos| {
        (pos.row == start.row) & between(pos.col, start.col, goal.col)
            | (pos.col == goal.col) & between(pos.row, start.row, goal.row)
    };

    let mut pos = start;
    while pos != goal {
        // This is the index in `HEADINGS` of the next move along the line.
        let along_line = match () {
            () if pos.col < goal.col => 1,
            () if pos.col > goal.col => 3,
            () if pos.row < goal.row => 2,
            () => 0,
        };
        if floor.get(ahead(pos, along_line)) {
            pos = ahead(pos, along_line);
            continue;
        }
        // `wall` is the side of `pos` that has the wall being followed. Each step has three cases. If the
        // way forward is shut, that becomes the wall to follow. If the wall ends, the walk goes round its
        // corner. Otherwise it goes straight on.
        let blocked_at = pos;
        let mut wall = along_line;
        loop {
            budget = budget.checked_sub(1)?;
            let forward = (wall + 1) % 4;
            let at = floor.index(pos).wrapping_add_signed(offsets[forward]);
            if !bit(floor.words(), at) {
                wall = forward;
            } else if bit(floor.words(), at.wrapping_add_signed(offsets[wall])) {
                pos = ahead(ahead(pos, forward), wall);
                wall = (wall + 3) % 4;
            } else {
                pos = ahead(pos, forward);
            }
            if on_line(pos) {
                if manhattan(pos, goal) < manhattan(blocked_at, goal) {
                    break;
                }
                if (pos, wall) == (blocked_at, along_line) {
                    return Some(Finding::Unreachable);
                }
            }
        }
    }
    None
}
