//! A judge's input of many small cases: the whole process, against tuned C++.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::measure::{heading, row};
use crate::{Plan, process};

const CONTESTANTS: [&str; 2] = ["solve --threads 1", "solve"];

pub(crate) fn run(plan: &Plan) -> Result<()> {
    let count = plan.sized(200_000, 2000);
    let columns =
        ["Cases, and where the paths go", "C++, ms", "one thread, ms", "× C++", "all cores, ms", "× C++"];
    heading(&format!("{count} cases of 10×10 tiles, whole process"), &columns);
    let folder = tempfile::tempdir()?;
    let [rival, input, output] = ["rival", "input", "output"].map(|name| folder.path().join(name));
    process::compile("rival.cpp", &rival)?;

    for (name, flags) in [("mazes", ""), ("25% random walls", " --algorithm scatter --density 0.25")] {
        let mut generate = process::maze(&format!("generate --size 10x10 --seed 0 --count {count}{flags}"))?;
        process::run(&mut 0.0, &mut generate, None, &input)?;
        let mut commands =
            [Command::new(&rival), process::maze(CONTESTANTS[0])?, process::maze(CONTESTANTS[1])?];
        let mut answers = Vec::new();
        for command in &mut commands {
            process::run(&mut 0.0, command, Some(&input), &output)?;
            answers.push(fs::read(&output)?);
        }
        ensure!(answers.iter().all(|answer| *answer == answers[0]), "the paths differ");

        for (place, output) in [("discarded", Path::new("/dev/null")), ("to a file", &output)] {
            let mut seconds = [f64::INFINITY; 3];
            for _ in 0..3 * plan.repeats {
                for (best, command) in seconds.iter_mut().zip(&mut commands) {
                    process::run(best, command, Some(&input), output)?;
                }
            }
            let [cpp, one, all] = seconds.map(|seconds| seconds * 1e3);
            row(&format!("{name}, {place}"), &[cpp, one, cpp / one, all, cpp / all]);
        }
    }
    Ok(())
}
