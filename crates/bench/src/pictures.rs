//! The time and memory for a large photograph, and how often pictures of each kind are read right.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};
use mazekit_test_pictures::{Kind, Sample, Verdict};

use crate::measure::{heading, row};
use crate::{Plan, process};

/// Tests and fixes draw on lower seeds, which would flatter the rates.
const FIRST_SEED: u64 = 10_000;

pub(crate) fn run(plan: &Plan) -> Result<()> {
    photograph(plan)?;
    rates(plan.sized(200, 2) as u64);
    Ok(())
}

fn width(plan: &Plan) -> u32 {
    plan.sized(4000, 1200) as u32
}

/// Writes the photograph, and prints its flags.
pub(crate) fn save_photograph(plan: &Plan, file: &Path) -> Result<()> {
    let sample = Sample::photograph(0, width(plan));
    println!("{}", sample.flags().join(" "));
    Ok(fs::write(file, sample.file)?)
}

fn photograph(plan: &Plan) -> Result<()> {
    let title = format!("A JPEG photograph of {}×{}, whole process", width(plan), width(plan) * 3 / 4);
    heading(&title, &["Options", "solve, s", "MiB"]);
    let folder = tempfile::tempdir()?;
    let [file, output] = ["photograph.jpg", "output"].map(|name| folder.path().join(name));
    // A child's peak memory is never reported as less than its parent's. So another process makes the
    // photograph, and this one stays small until both runs are over.
    let mut save = Command::new(env::current_exe()?);
    save.args(plan.quick.then_some("--quick")).arg("--save-photograph").arg(&file);
    process::run(&mut 0.0, &mut save, None, &output)?;
    let flags = fs::read_to_string(&output)?;
    let mut answers = Vec::new();
    for (label, flags) in [("pixels, ends given", flags.as_str()), ("none", "")] {
        let mut solve = process::maze("solve --print steps")?;
        solve.arg(&file).args(flags.split_whitespace());
        let (mut seconds, mut bytes) = (f64::INFINITY, 0);
        for _ in 0..plan.sized(plan.repeats, 1) {
            bytes = process::run(&mut seconds, &mut solve, None, &output)?;
        }
        row(label, &[seconds, bytes as f64 / f64::from(1 << 20)]);
        answers.push(fs::read_to_string(&output)?.trim().parse::<usize>()?);
    }
    // The command does not print where its cells lie, so the library's reading is the one judged.
    let mut sample = Sample::photograph(0, width(plan));
    for steps in answers {
        let reading = sample.read();
        let verdict = sample.judge(&reading);
        ensure!(verdict == Verdict::Right, "the photograph with flags {:?}: {verdict:?}", sample.flags());
        ensure!(
            mazekit_solver::solve(reading?.maze())?.steps() == steps,
            "the library disagrees with `maze`"
        );
        sample.options = Default::default();
    }
    Ok(())
}

fn rates(seeds: u64) {
    heading(&format!("Pictures, {seeds} of each kind"), &["Kind", "right", "refused", "no path", "wrong"]);
    for (kind, name) in Kind::ALL {
        let mut counts = [0; 4];
        for verdict in kind.verdicts(FIRST_SEED..FIRST_SEED + seeds) {
            counts[match verdict {
                Verdict::Right => 0,
                Verdict::Refused(_) => 1,
                Verdict::NoPath => 2,
                Verdict::Wrong(_) => 3,
            }] += 1;
        }
        println!("| {name} | {} |", counts.map(|count| count.to_string()).join(" | "));
    }
}
