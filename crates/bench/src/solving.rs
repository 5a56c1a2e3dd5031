//! One route through one large grid, against the tuned BFS and the peers.

use std::fs::File;

use anyhow::{Context, Result, ensure};
use mazekit_formats::{ReadOptions, Reader};
use mazekit_grid::{Maze, Order, Route};
use mazekit_solver::{Solver, Strategy};

use crate::first_query::SavedMaze;
use crate::measure::{geometric_mean, geometric_means, heading, lap, row};
use crate::tuned::{TunedBfs, VARIANTS};
use crate::workloads::random_ends;
use crate::{Plan, peers};

const RANDOM_PAIRS: usize = 4;
const MAP_PAIRS: usize = 100;

/// Contestants keep their memory between runs, so none is timed on page faults.
struct Contest {
    solver: Solver,
    tuned: TunedBfs,
}

#[derive(Clone, Copy)]
struct Seconds {
    ours: f64,
    tuned: f64,
}

impl Contest {
    /// Runs the contestants in turn, and checks their routes against the plain search's.
    fn race(&mut self, maze: &Maze, order: Order, repeats: usize, variants: &mut Vec<usize>) -> Seconds {
        let tiles = maze.grid().as_tiles().expect("workloads are tiles");
        let ends = [maze.starts()[0], maze.goals()[0]];
        self.solver.set_order(order);
        let expected = self.solver.solve_by(Strategy::Plain, maze).and_then(Result::ok).cloned();
        let (mut ours, mut tuned) = (f64::INFINITY, [f64::INFINITY; VARIANTS]);
        for _ in 0..repeats {
            assert_eq!(lap(&mut ours, || self.solver.solve(maze)).ok(), expected.as_ref());
            for &variant in &*variants {
                let moves =
                    lap(&mut tuned[variant], || self.tuned.solve(variant, tiles, ends, order.moves()));
                assert!(moves == expected.as_ref().map(Route::moves), "the tuned BFS went wrong");
            }
        }
        variants.sort_by(|&a, &b| tuned[a].total_cmp(&tuned[b]));
        Seconds { ours, tuned: tuned[variants[0]] }
    }
}

pub(crate) fn corners(plan: &Plan, side: usize) -> Result<()> {
    let columns = [
        "Workload",
        "first query, ms",
        "× tuned BFS",
        "later query, ms",
        "× tuned BFS",
        "× pathfinding",
        "× petgraph",
        "scratch, bytes a tile",
    ];
    heading(&format!("{side}×{side} tiles, corner to corner"), &columns);
    let mut contest = Contest { solver: Solver::new(), tuned: TunedBfs::new() };
    for workload in plan.workloads() {
        let mut samples = Vec::new();
        for seed in plan.seeds() {
            let (maze, mut variants) = ((workload.make)(side, seed), (0..VARIANTS).collect());
            let Seconds { ours, tuned } = contest.race(&maze, Order::default(), plan.repeats, &mut variants);
            let (first, scratch_bytes) = race_first_queries(&maze, plan.repeats, &variants[..2])?;
            let [pathfinding, petgraph] = if plan.no_peers { [f64::NAN; 2] } else { race_peers(&maze) };
            samples.push([
                first.ours * 1e3,
                first.tuned / first.ours,
                ours * 1e3,
                tuned / ours,
                pathfinding / ours,
                petgraph / ours,
                scratch_bytes / maze.layout().place_count() as f64,
            ]);
        }
        row(workload.name, &geometric_means(&samples));
    }
    Ok(())
}

/// Runs us and some variants of the tuned BFS in turn, each time in a new process. Also gives our scratch memory.
fn race_first_queries(maze: &Maze, repeats: usize, variants: &[usize]) -> Result<(Seconds, f64)> {
    let (saved, mut best) = (SavedMaze::new(maze)?, Seconds { ours: f64::INFINITY, tuned: f64::INFINITY });
    let mut scratch_bytes = f64::NAN;
    for _ in 0..repeats {
        let ours = saved.time(None)?;
        // A geometric mean cannot take a zero.
        (best.ours, scratch_bytes) = (best.ours.min(ours.seconds), ours.scratch_bytes.clamp(1.0, f64::MAX));
        for &variant in variants {
            let tuned = saved.time(Some(variant))?;
            ensure!(ours.steps == tuned.steps, "the lengths differ");
            best.tuned = best.tuned.min(tuned.seconds);
        }
    }
    Ok((best, scratch_bytes))
}

pub(crate) fn other_queries(plan: &Plan, side: usize) {
    let columns = ["Workload", "random ends", "their worst", "all 24 orders", "their worst"];
    heading(&format!("{side}×{side} tiles, other queries, × tuned BFS"), &columns);
    let mut contest = Contest { solver: Solver::new(), tuned: TunedBfs::new() };
    for workload in plan.workloads() {
        let (mut by_ends, mut by_order) = (Vec::new(), Vec::new());
        for seed in plan.seeds() {
            let maze = (workload.make)(side, seed);
            let variants = &mut (0..VARIANTS).collect();
            let mut ratio = |maze: &Maze, order| {
                let Seconds { ours, tuned } = contest.race(maze, order, 2, variants);
                // After the first race of a grid, only its two best variants run.
                variants.truncate(2);
                tuned / ours
            };
            let orders = Order::all().skip(seed as usize).step_by(plan.seeds().count());
            by_order.extend(orders.map(|order| ratio(&maze, order)));
            for [start, goal] in random_ends(maze.grid(), seed).take(RANDOM_PAIRS) {
                by_ends.push(ratio(
                    &maze.clone().with_ends(start, goal).expect("ends are inside"),
                    Order::default(),
                ));
            }
        }
        let summary = |ratios: Vec<f64>| {
            [geometric_mean(ratios.iter().copied()), ratios.into_iter().fold(f64::INFINITY, f64::min)]
        };
        row(workload.name, [summary(by_ends), summary(by_order)].as_flattened());
    }
}

/// The user's own files, each timed over the same random pairs of ends.
pub(crate) fn maps(plan: &Plan) -> Result<()> {
    if !plan.maps.is_empty() {
        heading(
            &format!("Maps, {MAP_PAIRS} random pairs of ends"),
            &["Map", "mazekit, µs", "× tuned BFS", "× pathfinding"],
        );
    }
    let mut contest = Contest { solver: Solver::new(), tuned: TunedBfs::new() };
    for path in &plan.maps {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let grid = Reader::new(File::open(path)?, &*name, ReadOptions::default()).read_grid()?;
        let grid = grid.filter(|grid| grid.as_tiles().is_some()).context("a map must be a tile maze")?;
        let (mut ours, mut tuned, mut pathfinding) = (0.0, 0.0, 0.0);
        for [start, goal] in random_ends(&grid, 0).take(MAP_PAIRS) {
            let maze = Maze::new(grid.clone()).with_ends(start, goal)?;
            // One run each, so that no contestant's branches are learnt by heart.
            let seconds = contest.race(&maze, Order::default(), 1, &mut (0..VARIANTS).collect());
            (ours, tuned) = (ours + seconds.ours, tuned + seconds.tuned);
            pathfinding += if plan.no_peers { f64::NAN } else { race_peers(&maze)[0] };
        }
        row(&name, &[ours * 1e6 / MAP_PAIRS as f64, tuned / ours, pathfinding / ours]);
    }
    Ok(())
}

/// Seconds for the faster of pathfinding's two searches, and for petgraph. Each runs once.
fn race_peers(maze: &Maze) -> [f64; 2] {
    let tiles = maze.grid().as_tiles().expect("workloads are tiles");
    let ends = [maze.starts()[0], maze.goals()[0]];
    let steps = mazekit_solver::solve(maze).ok().map(|route| route.steps());
    let [mut pathfinding, mut petgraph] = [f64::INFINITY; 2];
    assert_eq!(lap(&mut pathfinding, || peers::pathfinding_bfs(tiles, ends)), steps);
    assert_eq!(lap(&mut pathfinding, || peers::pathfinding_astar(tiles, ends)), steps);
    assert_eq!(lap(&mut petgraph, || peers::petgraph_reaches(tiles, ends)), steps.is_some());
    [pathfinding, petgraph]
}
