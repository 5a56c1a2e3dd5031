//! Many queries on one maze, against a search for each.

use mazekit_grid::{Grid, Order, Pos, Route};
use mazekit_solver::{Router, Solver};

use crate::Plan;
use crate::measure::{geometric_means, heading, lap, row};
use crate::tuned::{TunedBfs, VARIANTS};
use crate::workloads::{BACKTRACKER, BRAIDED, CAVE, KRUSKAL, QUARTER_WALLS, ROOMS, random_ends};

/// The searches answer only the first few of the router's queries.
const SEARCHED: usize = 24;
/// A run of queries is judged from this many on, since one or two take too little time to compare.
const SHORTEST_RUN: usize = 20;

/// With the index built beforehand.
pub(crate) fn prepared(plan: &Plan, side: usize) {
    let columns =
        ["Maze", "index, ms", "in tuned BFS searches", "steps, µs", "route, µs", "× tuned BFS", "× `Solver`"];
    heading(&format!("Random queries on {side}×{side} tiles"), &columns);
    for (workload, count) in [(BACKTRACKER, 2000), (KRUSKAL, 2000), (BRAIDED, 200)] {
        let sample = |seed| {
            let maze = (workload.make)(side, seed);
            let pairs: Vec<_> = random_ends(maze.grid(), seed).take(count).collect();
            let [mut index, mut steps, mut routes] = [f64::INFINITY; 3];
            let mut router = Router::new(maze.grid());
            for _ in 0..2 {
                router = Router::new(maze.grid());
                lap(&mut index, || router.prepare());
                let by_steps: usize =
                    lap(&mut steps, || pairs.iter().flat_map(|&[a, b]| router.steps(a, b)).sum());
                let by_routes: usize = lap(&mut routes, || {
                    pairs.iter().flat_map(|&[a, b]| router.route(a, b).map(Route::steps)).sum()
                });
                assert_eq!(by_steps, by_routes);
            }
            let [tuned, solver] = search_each(maze.grid(), &pairs[..SEARCHED], &mut router);
            let [steps, routes] = [steps, routes].map(|seconds| seconds / count as f64);
            [index * 1e3, index / tuned, steps * 1e6, routes * 1e6, tuned / routes, solver / routes]
        };
        row(workload.name, &geometric_means(&plan.seeds().map(sample).collect::<Vec<_>>()));
    }
}

/// The mean seconds of the tuned BFS and of a `Solver`, whose routes must be the router's.
fn search_each(grid: &Grid, pairs: &[[Pos; 2]], router: &mut Router) -> [f64; 2] {
    let (mut tuned, mut solver, mut totals) = (TunedBfs::new(), Solver::new(), [0.0; 2]);
    let tiles = grid.as_tiles().expect("workloads are tiles");
    for &[start, goal] in pairs {
        let (expected, mut best) = (router.route(start, goal).ok().map(Route::moves), [f64::INFINITY; 2]);
        for variant in 0..VARIANTS {
            let moves =
                lap(&mut best[0], || tuned.solve(variant, tiles, [start, goal], Order::default().moves()));
            let route = lap(&mut best[1], || solver.between(grid, start, goal));
            assert!(moves == expected && route.ok().map(Route::moves) == expected, "the routes differ");
        }
        totals = [0, 1].map(|nth| totals[nth] + best[nth]);
    }
    totals.map(|total| total / pairs.len() as f64)
}

/// A router that is left to decide about its index, against a `Solver` that takes each query in turn with it.
pub(crate) fn unprepared(plan: &Plan, side: usize) {
    let count = plan.sized(3000, 100);
    let columns = ["Maze", "the worst run", "all queries"];
    heading(&format!("The first n of {count} routes on {side}×{side} tiles, time ÷ `Solver`'s"), &columns);
    for workload in [BACKTRACKER, KRUSKAL, BRAIDED, QUARTER_WALLS, ROOMS, CAVE] {
        let sample = |seed| {
            let maze = (workload.make)(side, seed);
            let (mut router, mut solver) = (Router::new(maze.grid()), Solver::new());
            let (mut ours, mut searched, mut worst) = (0.0, 0.0, 0.0_f64);
            for (done, [start, goal]) in (1..=count).zip(random_ends(maze.grid(), seed)) {
                let [mut by_router, mut by_solver] = [f64::INFINITY; 2];
                let route = lap(&mut by_router, || router.route(start, goal));
                assert!(
                    route == lap(&mut by_solver, || solver.between(maze.grid(), start, goal)),
                    "the routes differ"
                );
                (ours, searched) = (ours + by_router, searched + by_solver);
                worst = worst.max(if done >= SHORTEST_RUN { ours / searched } else { 0.0 });
            }
            [worst, ours / searched]
        };
        row(workload.name, &geometric_means(&plan.seeds().map(sample).collect::<Vec<_>>()));
    }
}
