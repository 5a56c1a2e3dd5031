//! `maze completions`.

use std::io::Write;

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;

use crate::command::output::Output;
use crate::command::status::Status;

const EXAMPLES: &str = "\
Examples:
  source <(maze completions bash)
  maze completions fish > ~/.config/fish/completions/maze.fish";

/// Print a completion script for your shell
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell to complete in
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(crate) fn run(args: Args, mut maze: Command) -> Result<Status> {
    // clap_complete panics when a write fails, so it gets a destination that cannot.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut maze, "maze", &mut script);
    let mut out = Output::stdout();
    out.write_all(&script)?;
    out.finish()?;
    Ok(Status::DONE)
}
