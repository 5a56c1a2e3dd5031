//! Time for each tile and peak memory as mazes grow: whole processes, through a text file.

use std::fs;

use anyhow::{Result, ensure};

use crate::measure::{heading, row};
use crate::{Plan, process};

pub(crate) fn run(plan: &Plan) -> Result<()> {
    let columns = ["Side", "generate, s", "ns a tile", "MiB", "solve, s", "ns a tile", "MiB"];
    heading("Backtracker mazes of growing size, whole process", &columns);
    let folder = tempfile::tempdir()?;
    let [file, answer] = ["maze", "answer"].map(|name| folder.path().join(name));
    let sides: &[usize] = if plan.quick { &[101, 300] } else { &[1001, 3001, 10_001, 30_000] };
    for &side in sides {
        let mut figures = Vec::new();
        for (words, stdin, stdout) in [
            (format!("generate --size {side}x{side} --seed 0"), None, &file),
            ("solve --print steps".into(), Some(file.as_path()), &answer),
        ] {
            let (mut seconds, mut bytes) = (f64::INFINITY, 0);
            for _ in 0..if side > 10_000 { 2 } else { plan.repeats } {
                bytes = process::run(&mut seconds, &mut process::maze(&words)?, stdin, stdout)?;
            }
            figures.extend([
                seconds,
                seconds * 1e9 / (side * side) as f64,
                bytes as f64 / f64::from(1 << 20),
            ]);
        }
        let steps: usize = fs::read_to_string(&answer)?.trim().parse()?;
        ensure!(
            steps >= 2 * (side - 1) && steps.is_multiple_of(2),
            "no route between corners has {steps} steps"
        );
        row(&side.to_string(), &figures);
    }
    Ok(())
}
