//! The project's chores: `cargo xtask --help`.

mod gallery;
mod python;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

/// The project's chores
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Gallery(gallery::Args),
    Python(python::Args),
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match Task::parse() {
        Task::Gallery(args) => gallery::run(&shell, args),
        Task::Python(args) => python::run(&shell, args),
    }
}
