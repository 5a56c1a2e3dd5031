//! The memory that octile searches keep. This is the only test in its process, so that it alone is counted.

use std::alloc::System;

use cap::Cap;
use mazekit_grid::{Maze, Pos, TileGrid};
use mazekit_level::{Corners, Moves, Rules};
use mazekit_solver::{NoRoute, Puzzle};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

const SIDE: usize = 512;

/// Scattered walls, and a goal that is walled in, so that a search visits everything else.
fn scattered(percent: u64, corners: Corners) -> Puzzle {
    let (start, goal, mut random) = (Pos::new(SIDE / 2, SIDE / 2), Pos::new(9, 9), 1_u64);
    let is_wall = |pos: Pos| {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let apart = |end: Pos| pos.row.abs_diff(end.row).max(pos.col.abs_diff(end.col));
        apart(goal) == 1 || apart(goal) > 1 && apart(start) > 5 && (random >> 32) % 100 < percent
    };
    let maze = Maze::new(TileGrid::from_fn(SIDE, SIDE, is_wall).unwrap()).with_ends(start, goal).unwrap();
    let mut rules = Rules::with_moves(Moves::Octile);
    rules.corners = Some(corners);
    Puzzle::new(maze, rules).unwrap()
}

#[test]
fn a_search_keeps_to_eight_bytes_a_tile() {
    for &corners in Corners::ALL {
        for percent in [1, 3, 10, 20, 35] {
            let (mut puzzle, before) = (scattered(percent, corners), ALLOCATOR.allocated());
            assert_eq!(puzzle.solve(), Err(NoRoute::Unreachable));
            // A search frees nothing, so what it holds afterwards is its peak.
            let per_tile = (ALLOCATOR.allocated() - before) as f64 / (SIDE * SIDE) as f64;
            assert!(per_tile <= 8.0, "{per_tile} bytes a tile at {percent}% under {corners:?}");
        }
    }
}
