//! Each strategy by itself on a grid that suits it, against the best of the others. One that cannot win by
//! twice anywhere is not worth its code.

use mazekit_solver::{Solver, Strategy};

use crate::Plan;
use crate::measure::{geometric_means, heading, lap, row};
use crate::workloads::{BACKTRACKER, CUT, EMPTY, HALLS, KRUSKAL, QUARTER_WALLS};

const CONTESTANTS: [Strategy; 8] = {
    use Strategy::*;
    [Plain, Checkerboard, Probe, Frontier, Lattice, Flood, Contour, Blocks]
};

pub(crate) fn run(plan: &Plan, side: usize) {
    heading("Each strategy alone, corner to corner", &["Strategy and grid", "µs", "× the next best"]);
    for (strategy, workload, side) in [
        (Strategy::Checkerboard, BACKTRACKER, 15),
        (Strategy::Probe, EMPTY, side),
        (Strategy::Lattice, KRUSKAL, side),
        (Strategy::Flood, QUARTER_WALLS, plan.sized(4001, side)),
        (Strategy::Contour, CUT, side),
        (Strategy::Blocks, HALLS, plan.sized(511, 127)),
    ] {
        let sample = |seed| {
            let (maze, mut solver) = ((workload.make)(side, seed), Solver::new());
            let (expected, mut best) = (solver.solve(&maze).ok().cloned(), [f64::INFINITY; 2]);
            // A small maze takes less time than reading the clock does.
            let runs = 1 + 10_000 / (side * side);
            for other in CONTESTANTS {
                let Some(found) = solver.solve_by(other, &maze) else { continue };
                assert!(found.ok() == expected.as_ref(), "{other:?} went wrong");
                for _ in 0..plan.repeats {
                    lap(&mut best[usize::from(other != strategy)], || {
                        (0..runs).all(|_| solver.solve_by(other, &maze).is_some())
                    });
                }
            }
            [best[0] * 1e6 / runs as f64, best[1] / best[0]]
        };
        let label = format!("{}: {}, {side}×{side}", format!("`{strategy:?}`").to_lowercase(), workload.name);
        row(&label, &geometric_means(&plan.seeds().map(sample).collect::<Vec<_>>()));
    }
}
