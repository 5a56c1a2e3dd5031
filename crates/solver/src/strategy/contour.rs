//! Prove that there is no route by following walls, which costs their length and not their area.
//!
//! Head for the goal along a fixed line: the start's row, then the goal's column. Where a wall
//! blocks the line, keep a hand on that wall until the line is met again, nearer the goal. If the
//! goal is on our side of the wall, the line must leave the wall for the last time on our side, at
//! a tile that the walk passes. So a walk that comes full circle proves the ends apart.

use mazekit_grid::{Plane, Pos};

use crate::bits::bit;
use crate::query::{Answer, Trip, manhattan};

/// Up, right, down and left: each a right turn from the last.
const HEADINGS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Answers only `Unreachable`, and gives up after `budget` steps along walls.
pub(crate) fn solve(floor: &Plane, Trip { start, goal, .. }: Trip, mut budget: usize) -> Option<Answer> {
    let ahead = |pos: Pos, heading: usize| {
        let (rows, cols) = HEADINGS[heading % 4];
        Pos::new(pos.row.wrapping_add_signed(rows), pos.col.wrapping_add_signed(cols))
    };
    let offsets = HEADINGS.map(|(rows, cols)| rows * floor.stride() as isize + cols);
    let between = |value: usize, a: usize, b: usize| (a.min(b)..=a.max(b)).contains(&value);
    let on_line = |pos: Pos| {
        (pos.row == start.row) & between(pos.col, start.col, goal.col)
            | (pos.col == goal.col) & between(pos.row, start.row, goal.row)
    };

    let mut pos = start;
    while pos != goal {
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
        // `wall` is the side of `pos` that the hand is on. It slides clockwise round the tile until
        // a side is open, steps through, and there reaches for the wall it was following.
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
                    return Some(Answer::Unreachable);
                }
            }
        }
    }
    None
}
