//! A king's moves, costs and whole distance maps, against flat searches.

mod baselines;
mod processes;

use anyhow::Result;
use mazekit_grid::{Maze, Move, Pos, TileGrid};
use mazekit_level::{Cost, Level, Moves, Rules, Spot};
use mazekit_solver::{DistanceMap, Puzzle};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::Plan;
use crate::measure::{geometric_mean, heading, lap, row};
use crate::tuned::{TunedBfs, VARIANTS};
use crate::workloads::{BACKTRACKER, EMPTY, KRUSKAL, QUARTER_WALLS, Workload};
use baselines::FlatMap;

/// Gives our seconds and the baseline's on one maze.
type Contest = fn(&Plan, Maze, u64) -> [f64; 2];

pub(crate) fn run(plan: &Plan, sides: [usize; 2]) -> Result<()> {
    heading("Rules", &["Work", "mazekit, ms", "baseline, ms", "× baseline"]);
    let contests: [(&str, Contest, &[usize], &[Workload]); 4] = [
        ("king", king, &sides[..1], &[BACKTRACKER, KRUSKAL, QUARTER_WALLS]),
        (
            "costs 1–9, a route",
            |plan, maze, seed| costs(plan, maze, seed, true),
            &sides[..1],
            &[EMPTY, QUARTER_WALLS],
        ),
        (
            "costs 1–9, the map",
            |plan, maze, seed| costs(plan, maze, seed, false),
            &sides[..1],
            &[EMPTY, QUARTER_WALLS],
        ),
        ("distances", distances, &sides, &[BACKTRACKER, KRUSKAL, QUARTER_WALLS, EMPTY]),
    ];
    for (name, contest, sides, workloads) in contests {
        for (side, workload) in sides.iter().flat_map(|side| workloads.iter().map(move |it| (side, it))) {
            let label = format!("{name}: {}, {side}×{side}", workload.name);
            if label.contains(&plan.only) {
                let times = Vec::from_iter(
                    plan.seeds().map(|seed| contest(plan, (workload.make)(*side, seed), seed)),
                );
                let [ours, theirs] = [0, 1].map(|nth| geometric_mean(times.iter().map(|pair| pair[nth])));
                row(&label, &[1e3 * ours, 1e3 * theirs, theirs / ours]);
            }
        }
    }
    processes::run(plan)
}

fn tiles_of(maze: &Maze) -> &TileGrid {
    maze.grid().as_tiles().expect("every workload is made of tiles")
}

fn king(plan: &Plan, maze: Maze, _: u64) -> [f64; 2] {
    use Move::*;
    let mut puzzle =
        Puzzle::new(maze.clone(), Rules::with_moves(Moves::King)).expect("a king can move on tiles");
    let (mut bfs, ends, mut best) =
        (TunedBfs::new(), [maze.starts()[0], maze.goals()[0]], [f64::INFINITY; 2]);
    for variant in (0..plan.repeats).flat_map(|_| 0..VARIANTS) {
        let ours = lap(&mut best[0], || puzzle.solve()).ok().map(|trail| trail.moves().to_vec());
        let moves = [Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight];
        assert_eq!(ours.as_deref(), lap(&mut best[1], || bfs.solve(variant, tiles_of(&maze), ends, moves)));
    }
    best
}

fn costs(plan: &Plan, maze: Maze, seed: u64, is_route: bool) -> [f64; 2] {
    let (tiles, mut random) = (tiles_of(&maze), Xoshiro256PlusPlus::seed_from_u64(seed));
    let padded = Vec::from_iter((0..64 * tiles.floor().words().len()).map(|_| random.random_range(1..=9_u8)));
    let (mut level, goal) = (Level::from(maze.clone()), maze.goals()[0]);
    let costs = Vec::from_iter(tiles.layout().positions().map(|pos| padded[tiles.floor().index(pos)]));
    level.set_costs(costs.into()).expect("each tile has a cost");
    let mut puzzle = Puzzle::new(level, Rules::default()).expect("the costs are small");
    let (mut map, mut flat, mut best) = (DistanceMap::default(), FlatMap::new(), [f64::INFINITY; 2]);
    for _ in 0..plan.repeats {
        lap(&mut best[1], || flat.dijkstra(tiles, &padded, Some(goal).filter(|_| is_route)));
        if is_route {
            let cost = lap(&mut best[0], || puzzle.solve()).ok().map(|trail| trail.cost());
            assert_eq!(cost, flat.get(tiles, goal).map(Cost::from));
        } else {
            lap(&mut best[0], || puzzle.distances(&[Spot::default()], None, &mut map));
            assert_same(tiles, &map, &flat);
        }
    }
    best
}

fn distances(plan: &Plan, maze: Maze, _: u64) -> [f64; 2] {
    let mut puzzle = Puzzle::new(maze.clone(), Rules::default()).expect("the rules are classic");
    let (mut map, mut flat, mut best) = (DistanceMap::default(), FlatMap::new(), [f64::INFINITY; 2]);
    for repeat in 0..plan.repeats {
        lap(&mut best[0], || puzzle.distances(&[Spot::default()], None, &mut map));
        for variant in 0..VARIANTS {
            lap(&mut best[1], || flat.fill(variant, tiles_of(&maze)));
            (repeat == 0).then(|| assert_same(tiles_of(&maze), &map, &flat));
        }
    }
    best
}

fn assert_same(tiles: &TileGrid, map: &DistanceMap, flat: &FlatMap) {
    let differs = |&pos: &Pos| map.get(pos) != flat.get(tiles, pos).map(Cost::from);
    assert_eq!(tiles.layout().positions().find(differs), None);
}
