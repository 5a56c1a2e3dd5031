//! Octile moves by jump points and by the index, against petgraph's Dijkstra.

use mazekit_grid::{Maze, Pos, TileGrid};
use mazekit_level::{Corners, Moves, Rules, Spot};
use mazekit_oracle::{RuledCase, seeded};
use mazekit_solver::Puzzle;

/// Sides round the edges of words and of scans, and the thinnest grids.
const LONG_SIDES: [usize; 14] = [1, 2, 5, 9, 14, 23, 56, 57, 58, 63, 64, 65, 128, 129];
const SHORT_SIDES: [usize; 7] = [1, 2, 3, 6, 9, 13, 20];

/// Scattered walls or small blocks, from none to many, with up to three ends of each kind anywhere.
fn case(picks: [u16; 12], corners: Corners, most_ends: usize) -> RuledCase {
    let [long, short, turned, density, block, seed, ends @ ..] = picks.map(usize::from);
    let mut sides = [LONG_SIDES[long % LONG_SIDES.len()], SHORT_SIDES[short % SHORT_SIDES.len()]];
    sides.rotate_left(turned % 2);
    let ([rows, cols], block, percent) = (sides, 1 + block % 3, [0, 1, 4, 10, 20, 30, 45][density % 7]);
    let is_wall = |pos: Pos| {
        let mixed = ((seed << 16 | (pos.row / block) << 8 | (pos.col / block)) as u64)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % 100 < percent
    };
    let mut maze = Maze::new(TileGrid::from_fn(rows, cols, is_wall).unwrap());
    let ends = ends.map(|end| Pos::new(end / cols % rows, end % cols));
    maze.set_ends(&ends[..1 + seed % most_ends], &ends[3..4 + seed / 3 % most_ends]).unwrap();
    let mut rules = Rules::with_moves(Moves::Octile);
    rules.corners = Some(corners);
    RuledCase { level: maze.into(), rules }
}

/// Checks the level's own route, and the cost from its starts to every tile.
fn assert_agrees(case: &RuledCase, mut before_each: impl FnMut(&mut Puzzle)) {
    let mut puzzle = Puzzle::new(case.level.clone(), case.rules).unwrap();
    let least = |spot| {
        before_each(&mut puzzle);
        (spot, case.level.starts().filter_map(|start| puzzle.cost(start, spot).ok()).min())
    };
    let costs = std::collections::HashMap::<_, _>::from_iter(case.level.spots().map(least));
    before_each(&mut puzzle);
    case.assert_answers(puzzle.solve().ok().as_ref(), |spot| costs[&spot]);
}

/// Changes a tile and changes it back, which drops the effort that counts towards an index.
fn put_off_the_index(puzzle: &mut Puzzle) {
    for _ in 0..2 {
        puzzle.set_wall(Spot::default(), puzzle.level().is_floor(Spot::default())).unwrap();
    }
}

#[test]
fn jump_points_find_cheapest_routes_under_every_corner_rule() {
    for (picks, &corners) in seeded(1).zip(Corners::ALL.iter().cycle()).take(900) {
        let before_each = if corners == Corners::Clear { put_off_the_index } else { |_: &mut Puzzle| () };
        assert_agrees(&case(picks, corners, 3), before_each);
    }
}

#[test]
fn the_index_finds_cheapest_routes() {
    seeded(2).take(900).for_each(|picks| assert_agrees(&case(picks, Corners::Clear, 1), Puzzle::prepare));
}

#[test]
fn answers_stay_right_as_the_index_falls_due_and_with_several_ends() {
    for (picks, &corners) in seeded(3).zip(Corners::ALL.iter().cycle()).take(150) {
        assert_agrees(&case(picks, Corners::Clear, 3), |_| ());
        assert_agrees(&case(picks, corners, 3), Puzzle::prepare);
    }
}
