//! Every statistic against a slow and literal reading of its definition.

use std::collections::BTreeMap;

use mazekit_grid::{CellGrid, Grid, Layout, Maze, Move, Order, Pos, Route, TileGrid};
use mazekit_level::{Axis, Item, Level};
use mazekit_oracle::{Case, canonical_route, components, distances, seeded};
use mazekit_solver::stats::{Stats, level_difficulty};
use num_bigint::BigUint;

fn mazes(seed: u64, most_places: usize) -> impl Iterator<Item = Maze> {
    seeded::<Case>(seed).map(|case| case.maze).filter(move |maze| maze.layout().place_count() <= most_places)
}

fn neighbours(grid: &Grid, pos: Pos) -> impl Iterator<Item = Pos> {
    grid.exits(pos).map(|(_, next)| next)
}

/// petgraph's steps from the nearest of `sources`.
fn steps_from(grid: &Grid, sources: &[Pos]) -> BTreeMap<Pos, usize> {
    let mut all: Vec<_> = sources.iter().flat_map(|&source| distances(grid, source)).collect();
    all.sort_by_key(|&(_, steps)| std::cmp::Reverse(steps));
    all.into_iter().collect()
}

/// The steps of every route that begins with `walk`.
fn all_routes(maze: &Maze, walk: &mut Vec<Pos>, lengths: &mut Vec<usize>) {
    let here = walk[walk.len() - 1];
    if maze.goals().contains(&here) {
        return lengths.push(walk.len() - 1);
    }
    for next in neighbours(maze.grid(), here) {
        if !walk.contains(&next) && !maze.starts().contains(&next) {
            walk.push(next);
            all_routes(maze, walk, lengths);
            walk.pop();
        }
    }
}

fn assert_routes_match_enumeration(maze: &Maze) -> Stats {
    let mut lengths = Vec::new();
    for &start in maze.starts().iter().filter(|&&start| maze.grid().is_floor(start)) {
        all_routes(maze, &mut vec![start], &mut lengths);
    }
    let steps = lengths.iter().min().copied();
    let shortest = lengths.iter().filter(|&&length| Some(length) == steps).count() as u64;
    let stats = Stats::of(maze);
    let found = (stats.steps, stats.shortest_routes.to_u64(), stats.only_route);
    assert_eq!(found, (steps, Some(shortest), lengths.len() == 1), "{maze:?}");
    stats
}

fn difficulty(maze: &Maze) -> Option<u64> {
    let grid = maze.grid();
    let (out, back) = (steps_from(grid, maze.starts()), steps_from(grid, maze.goals()));
    let steps = maze.goals().iter().filter_map(|goal| out.get(goal)).min()?;
    let on_route =
        |pos: &Pos| out.get(pos).zip(back.get(pos)).is_some_and(|(out, back)| out + back == *steps);
    let is_fork = |pos: Pos| on_route(&pos) && !maze.goals().contains(&pos);

    let mut rest = grid.clone();
    for &pos in out.keys().filter(|pos| on_route(pos)) {
        match &mut rest {
            Grid::Tiles(tiles) => tiles.set_wall(pos, true),
            Grid::Cells(cells) => cells.remove(pos),
        }
    }
    let mut nearest_turn = BTreeMap::new();
    for &turn in out.keys().filter(|&pos| !on_route(pos) && neighbours(grid, *pos).any(is_fork)) {
        for (pos, steps) in distances(&rest, turn) {
            let best = nearest_turn.entry(pos).or_insert((steps, turn));
            *best = (steps, turn).min(*best);
        }
    }
    let mut claims: Vec<_> = nearest_turn.into_values().collect();
    claims.sort_unstable();
    let depths: BTreeMap<_, _> = claims.into_iter().map(|(steps, turn)| (turn, steps + 1)).collect();
    Some(depths.values().map(|&depth| (10.0 * (depth as f64).sqrt()) as u64).sum())
}

#[test]
fn the_wall_counts_and_steps_match_petgraph() {
    for maze in mazes(1, 12_000).take(400) {
        let (grid, stats) = (maze.grid(), Stats::of(&maze));
        let floor = maze.layout().positions().filter(|&pos| grid.is_floor(pos));
        let exits: Vec<_> = floor.map(|pos| grid.exits(pos).count()).collect();
        let pieces = components(grid);
        let expected = [
            exits.len(),
            pieces,
            exits.iter().sum::<usize>() / 2 + pieces - exits.len(),
            exits.iter().filter(|&&exits| exits == 1).count(),
            exits.iter().filter(|&&exits| exits > 2).count(),
        ];
        let found = [stats.floor, stats.components, stats.loops, stats.dead_ends, stats.junctions];
        assert_eq!(found, expected, "{maze:?}");
        assert_eq!(stats.steps, canonical_route(&maze, Order::default()).as_ref().map(Route::steps));
    }
}

#[test]
fn small_mazes_of_every_shape_match_a_list_of_all_their_routes() {
    let all: Vec<_> = mazes(2, 24).take(1500).map(|maze| assert_routes_match_enumeration(&maze)).collect();
    let has_longer_routes = |stats: &&Stats| stats.shortest_routes == 1.into() && !stats.only_route;
    assert!(all.iter().filter(has_longer_routes).count() > 50);
    assert!(all.iter().filter(|stats| stats.only_route && stats.loops > 0).count() > 5);
}

#[test]
fn every_choice_of_walls_and_ends_on_2x3_tiles_matches_too() {
    let chosen = |bits: usize| -> Vec<Pos> {
        (0..6).filter(|nth| bits >> nth & 1 == 1).map(|nth| Pos::new(nth / 3, nth % 3)).collect()
    };
    for walls in (0..64).map(chosen) {
        let mut maze = Maze::new(TileGrid::from_fn(2, 3, |pos| walls.contains(&pos)).unwrap());
        for ends in 64..64 * 64 {
            maze.set_ends(&chosen(ends / 64), &chosen(ends % 64)).unwrap();
            assert_routes_match_enumeration(&maze);
        }
    }
}

#[test]
fn large_counts_match_plain_addition() {
    let mut past_64_bits = 0;
    for maze in mazes(3, 12_000).take(400) {
        let steps = steps_from(maze.grid(), maze.starts());
        let mut by_steps: Vec<_> = steps.keys().copied().collect();
        by_steps.sort_by_key(|pos| steps[pos]);
        let mut ways = BTreeMap::<Pos, BigUint>::new();
        for pos in by_steps {
            let earlier = neighbours(maze.grid(), pos).filter(|other| steps[other] < steps[&pos]);
            let sum = earlier.map(|other| &ways[&other]).sum::<BigUint>() + u8::from(steps[&pos] == 0);
            ways.insert(pos, sum);
        }
        let stats = Stats::of(&maze);
        let nearest = maze.goals().iter().filter(|goal| steps.get(goal).copied() == stats.steps);
        let expected: BigUint = nearest.filter_map(|goal| ways.get(goal)).sum();
        assert_eq!(stats.shortest_routes.to_string(), expected.to_string(), "{maze:?}");
        past_64_bits += usize::from(stats.shortest_routes.to_u64().is_none());
    }
    assert!(past_64_bits > 0);
}

#[test]
fn difficulty_matches_its_definition() {
    for maze in mazes(4, 400).take(600) {
        assert_eq!(Stats::of(&maze).difficulty, difficulty(&maze), "{maze:?}");
    }
}

#[test]
fn a_long_chain_of_loops_doubles_the_routes_at_each() {
    const LOOPS: usize = 20_000;
    let is_wall = |pos: Pos| if pos.row == 1 { pos.col % 4 == 1 } else { pos.col % 4 == 3 };
    let tiles = TileGrid::from_fn(3, 4 * LOOPS, is_wall).unwrap();
    let stats = Stats::of(&Maze::new(tiles).with_ends((1, 0), (1, 4 * LOOPS - 1)).unwrap());
    assert_eq!(stats.loops, LOOPS);
    assert_eq!(stats.shortest_routes.to_string(), (BigUint::from(1_u8) << LOOPS).to_string());
}

#[test]
fn the_classic_sample_has_one_shortest_route_and_a_longer_one() {
    let rows = [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]];
    let stats = Stats::of(&Maze::new(TileGrid::from_matrix(&rows).unwrap()));
    assert_eq!((stats.steps, stats.shortest_routes, stats.only_route), (Some(8), 1.into(), false));
}

#[test]
fn a_plain_level_has_the_counts_of_its_maze() {
    for mazekit_oracle::Case { maze, .. } in mazekit_oracle::seeded(31).take(300) {
        let mut puzzle = mazekit_solver::Puzzle::new(maze.clone(), Default::default()).unwrap();
        let (ours, classic) = (mazekit_solver::stats::LevelStats::of(&mut puzzle), Stats::of(&maze));
        assert_eq!(
            [ours.floor, ours.components, ours.loops, ours.dead_ends, ours.junctions],
            [classic.floor, classic.components, classic.loops, classic.dead_ends, classic.junctions],
        );
        assert_eq!(ours.route.map(|(steps, _)| steps), classic.steps);
    }
}

#[test]
fn a_level_with_a_cost_has_the_difficulty_of_its_maze() {
    let mut compared = 0;
    for Case { maze, .. } in seeded(32).take(300) {
        let mut level = Level::from(maze.clone());
        if level.set_cost(maze.starts()[0], 2.into()).is_ok() && level.as_maze().is_none() {
            assert_eq!(level_difficulty(&level), Stats::of(&maze).difficulty);
            compared += 1;
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn a_crossing_offers_no_wrong_turn() {
    let mut cells = CellGrid::walled(Layout::square(3, 3).unwrap());
    for (row, col) in (0..3).flat_map(|row| (0..2).map(move |col| (row, col))) {
        cells.set_wall(Pos::new(row, col), Move::Right, false);
        cells.set_wall(Pos::new(col, row), Move::Down, false);
    }
    let mut level = Level::from(Maze::new(cells));
    level.set_ends(&[(1, 0).into()], &[(1, 2).into()]).unwrap();
    // There are two turns of depth 1 off the start, and two of depth 2 off the middle.
    assert_eq!(level_difficulty(&level), Some(2 * 10 + 2 * 14));
    level.set_item((1, 1), Some(Item::Crossing(Axis::Row))).unwrap();
    // Only those off the start are left, and each is 3 deep.
    assert_eq!(level_difficulty(&level), Some(2 * 17));
}
