//! One large maze from its file to its printed path: the whole process, on one thread and on two.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::first_query::SavedMaze;
use crate::measure::{geometric_means, heading, row};
use crate::workloads::{BACKTRACKER, BRAIDED, KRUSKAL, QUARTER_WALLS, THIRD_WALLS};
use crate::{Plan, process};

pub(crate) fn run(plan: &Plan, side: usize) -> Result<()> {
    let columns = ["Workload", "one thread, ms", "two threads, ms", "× one thread"];
    heading(&format!("{side}×{side} tiles, file to answer"), &columns);
    let answer = tempfile::NamedTempFile::new()?;
    let workloads = [BACKTRACKER, KRUSKAL, BRAIDED, QUARTER_WALLS, THIRD_WALLS];
    for workload in workloads.iter().filter(|workload| workload.name.contains(&plan.only)) {
        let mut samples = Vec::new();
        for seed in plan.seeds() {
            let saved = SavedMaze::new(&(workload.make)(side, seed))?;
            let mut commands = [process::maze("solve --threads 1")?, process::maze("solve --threads 2")?];
            let mut answers = Vec::new();
            for command in &mut commands {
                process::run(&mut 0.0, command.arg(saved.path()), None, answer.path())?;
                answers.push(fs::read(answer.path())?);
            }
            ensure!(answers[0] == answers[1], "the paths differ");
            let mut seconds = [f64::INFINITY; 2];
            for _ in 0..3 * plan.repeats {
                for (best, command) in seconds.iter_mut().zip(&mut commands) {
                    process::run(best, command, None, Path::new("/dev/null"))?;
                }
            }
            samples.push([seconds[0] * 1e3, seconds[1] * 1e3, seconds[0] / seconds[1]]);
        }
        row(workload.name, &geometric_means(&samples));
    }
    Ok(())
}
