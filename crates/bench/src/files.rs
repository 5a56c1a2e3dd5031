//! One large maze from its file to its printed path: the whole process, on one thread and on two.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::first_query::SavedMaze;
use crate::measure::{geometric_means, heading, row};
use crate::workloads::{BACKTRACKER, BRAIDED, KRUSKAL, QUARTER_WALLS, THIRD_WALLS};
use crate::{Plan, process};

pub(crate) fn run(plan: &Plan, side: usize) -> Result<()> {
    let columns = ["Workload", "one thread, ms", "two threads, ms", "× one thread", "the same, by medians"];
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
            let mut times = [(); 2].map(|()| vec![f64::INFINITY; 6 * plan.repeats]);
            for run in 0..times[0].len() {
                for (times, command) in times.iter_mut().zip(&mut commands) {
                    process::run(&mut times[run], command, None, Path::new("/dev/null"))?;
                }
            }
            times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
            let ([one, two], middle) = (&times, times[0].len() / 2);
            samples.push([one[0] * 1e3, two[0] * 1e3, one[0] / two[0], one[middle] / two[middle]]);
        }
        row(workload.name, &geometric_means(&samples));
    }
    Ok(())
}
