//! The project's chores: `cargo xtask --help`.

mod flags;
mod fuzz;
mod gallery;
mod generate;
mod portable;
mod python;
mod semver;
mod tools;
mod tour;
mod web;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use xshell::{Shell, cmd};

use flags::{Xtask, XtaskCmd};

fn main() -> Result<ExitCode> {
    let mut words: Vec<OsString> = env::args_os().skip(1).collect();
    if env::var_os(semver::AS_RUSTDOC).is_some() {
        return semver::run_rustdoc(&words);
    }
    // These two hand their flags to another program, `--help` included.
    let hands_on = words.first().is_some_and(|task| task == "generate" || task == "bench");
    let handed_on = if hands_on { words.split_off(1) } else { Vec::new() };
    let task = Xtask::from_vec(words).unwrap_or_else(|usage| usage.exit()).subcommand;

    let shell = Shell::new()?;
    shell.change_dir(tools::ROOT);
    match task {
        XtaskCmd::Generate(_) if handed_on.is_empty() => tour::run()?,
        XtaskCmd::Generate(_) => return generate::run(&handed_on),
        XtaskCmd::Bench(_) => bench(&shell, handed_on)?,
        XtaskCmd::Fuzz(args) => fuzz::run(&shell, args)?,
        XtaskCmd::Gallery(_) => gallery::run(&shell)?,
        XtaskCmd::Portable(_) => portable::run(&shell)?,
        XtaskCmd::Python(args) => python::run(&shell, args)?,
        XtaskCmd::Semver(args) => semver::run(&shell, args)?,
        XtaskCmd::Web(args) => web::run(&shell, args)?,
        XtaskCmd::Tools(_) => [tools::SEMVER_CHECKS, tools::FUZZ]
            .into_iter()
            .try_for_each(|tool| tools::provide(&shell, tool))?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The benchmark times whole runs of `maze`, which it expects to find beside itself.
fn bench(shell: &Shell, flags: Vec<OsString>) -> Result<()> {
    if flags.iter().any(|flag| flag == "--quick") {
        // knossos is only timed, and quick times mean nothing. Without it, one build makes both programs.
        cmd!(shell, "cargo build --release --locked -p mazekit -p mazekit-bench").run()?;
    } else {
        // knossos turns on every codec of the image crate, which must not reach the `maze` that is timed.
        cmd!(shell, "cargo build --release --locked -p mazekit").run()?;
        cmd!(shell, "cargo build --release --locked -p mazekit-bench --features knossos").run()?;
    }
    let program = tools::target_dir(shell).join("release/mazekit-bench");
    Ok(cmd!(shell, "{program} {flags...}").run()?)
}
