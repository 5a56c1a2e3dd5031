//! Many queries on one maze, against a tuned BFS for each.

use mazekit_grid::{Order, Route};
use mazekit_solver::Router;

use crate::Plan;
use crate::measure::{geometric_mean, heading, lap, row};
use crate::tuned::{TunedBfs, VARIANTS};
use crate::workloads::{BACKTRACKER, BRAIDED, KRUSKAL, random_ends};

/// The BFS answers only the first few of the router's queries.
const SEARCHED: usize = 12;

pub(crate) fn run(plan: &Plan, side: usize) {
    let columns = ["Maze", "index, ms", "steps, µs", "× a BFS each", "route, µs", "× a BFS each"];
    heading(&format!("Random queries on {side}×{side} tiles"), &columns);
    let mut tuned = TunedBfs::new();
    for (workload, count) in [(BACKTRACKER, 2000), (KRUSKAL, 2000), (BRAIDED, SEARCHED)] {
        let samples: Vec<[f64; 5]> = (plan.seeds())
            .map(|seed| {
                let maze = (workload.make)(side, seed);
                let (grid, tiles) = (maze.grid(), maze.grid().as_tiles().expect("workloads are tiles"));
                let mut router = Router::new(grid);
                let [mut index, mut steps, mut routes, mut searches] = [f64::INFINITY; 4];
                lap(&mut index, || router.prepare());
                let pairs: Vec<_> = random_ends(grid, seed).take(count).collect();
                for _ in 0..2 {
                    let by_steps: usize =
                        lap(&mut steps, || pairs.iter().flat_map(|&[a, b]| router.steps(a, b)).sum());
                    let by_routes: usize = lap(&mut routes, || {
                        pairs.iter().flat_map(|&[a, b]| router.route(a, b).map(Route::steps)).sum()
                    });
                    assert_eq!(by_steps, by_routes);
                }
                for variant in 0..VARIANTS {
                    let mut total = 0.0;
                    for &[start, goal] in &pairs[..SEARCHED] {
                        let mut seconds = f64::INFINITY;
                        let moves = lap(&mut seconds, || {
                            tuned.solve(variant, tiles, [start, goal], Order::default().moves())
                        });
                        assert!(
                            moves == router.route(start, goal).ok().map(Route::moves),
                            "the routes differ"
                        );
                        total += seconds;
                    }
                    searches = searches.min(total / SEARCHED as f64);
                }
                let [steps, routes] = [steps, routes].map(|seconds| seconds / count as f64);
                [index * 1e3, steps * 1e6, searches / steps, routes * 1e6, searches / routes]
            })
            .collect();
        row(
            workload.name,
            &[0, 1, 2, 3, 4].map(|column| geometric_mean(samples.iter().map(|sample| sample[column]))),
        );
    }
}
