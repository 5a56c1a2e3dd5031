//! The project's chores: `cargo xtask --help`.

mod fuzz;
mod gallery;
mod generate;
mod portable;
mod python;
mod semver;
mod tools;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

/// The project's chores
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run `maze generate`; with no flags, make a maze, solve it and show both
    Generate(Flags),
    /// Print the performance tables, checking every route
    Bench(Flags),
    Fuzz(fuzz::Args),
    Gallery(gallery::Args),
    Portable(portable::Args),
    Python(python::Args),
    Semver(semver::Args),
}

/// Flags that another program parses, `--help` included.
#[derive(Debug, clap::Args)]
#[command(disable_help_flag = true)]
struct Flags {
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    flags: Vec<OsString>,
}

fn main() -> Result<ExitCode> {
    let shell = Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match Task::parse() {
        Task::Generate(Flags { flags }) => return generate::run(&shell, flags),
        Task::Bench(Flags { flags }) => bench(&shell, flags)?,
        Task::Fuzz(args) => fuzz::run(&shell, args)?,
        Task::Gallery(args) => gallery::run(&shell, args)?,
        Task::Portable(args) => portable::run(&shell, args)?,
        Task::Python(args) => python::run(&shell, args)?,
        Task::Semver(args) => semver::run(&shell, args)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The benchmark times whole runs of `maze`, which it expects to find beside itself.
fn bench(shell: &Shell, flags: Vec<OsString>) -> Result<()> {
    cmd!(shell, "cargo build --release --locked --package mazekit").run()?;
    Ok(cmd!(shell, "cargo run --release --locked --package mazekit-bench --features knossos -- {flags...}")
        .run()?)
}
