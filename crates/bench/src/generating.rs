//! Generating cell mazes, against the knossos crate.

use std::thread;

use anyhow::{Result, ensure};
use mazekit_generator::{Algorithm, Generator};
use mazekit_grid::Layout;

use crate::Plan;
use crate::measure::{geometric_mean, heading, lap, row};

pub(crate) fn run(plan: &Plan) -> Result<()> {
    // knossos's backtracker recurses once a cell.
    let deep = thread::Builder::new().stack_size(1 << 30);
    thread::scope(|scope| {
        deep.spawn_scoped(scope, || print_table(plan))?.join().expect("the table is printed")
    })
}

fn print_table(plan: &Plan) -> Result<()> {
    let side = plan.sized(500, 30);
    let columns = ["Algorithm", "mazekit, million cells/s", "knossos, million cells/s", "× knossos"];
    heading(&format!("Generating {side}×{side} cells"), &columns);
    let layout = Layout::square(side, side)?;
    for &algorithm in Algorithm::ALL
        .iter()
        .filter(|algorithm| algorithm.is_perfect() && algorithm.name().contains(&plan.only))
    {
        let mut samples = Vec::new();
        for seed in plan.seeds() {
            let generator = Generator::cells(layout).algorithm(algorithm).seed(seed);
            let mut seconds = [f64::INFINITY; 2];
            for _ in 0..plan.repeats {
                let maze = lap(&mut seconds[0], || generator.generate(0))?;
                ensure!(mazekit_solver::solve(&maze).is_ok(), "{algorithm} made a maze with no route");
                #[cfg(feature = "knossos")]
                crate::peers::knossos(algorithm, side)
                    .filter(|_| !plan.no_peers)
                    .map(|build| lap(&mut seconds[1], build));
            }
            samples.push(seconds.map(|seconds| (side * side) as f64 / seconds / 1e6));
        }
        let [ours, theirs] = [0, 1].map(|column| geometric_mean(samples.iter().map(|sample| sample[column])));
        let theirs = if theirs > 0.0 { theirs } else { f64::NAN };
        row(algorithm.name(), &[ours, theirs, ours / theirs]);
    }
    Ok(())
}
