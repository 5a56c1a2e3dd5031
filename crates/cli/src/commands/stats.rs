//! `maze stats`.

use std::path::PathBuf;

use anyhow::Result;

use crate::input::InputArgs;
use crate::output::Output;
use crate::report::{Reporter, Style};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  maze stats maze.txt
  maze generate --cells 15x15 --count 30 | maze stats --print json";

/// Measure mazes: loops, dead ends, routes and difficulty
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The files to read [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// A table for each maze, or a line of JSON
    #[arg(long, value_name = "STYLE", value_enum, default_value_t, ignore_case = true)]
    print: Style,

    /// Write to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(Args { files, print, output, input }: Args) -> Result<Status> {
    let mut reporter = Reporter::new(print, files.len() > 1, Output::create(output.as_deref())?);
    input.for_each_maze(&files, |maze, reader| Ok(reporter.add(maze, reader)?))?;
    reporter.finish()?;
    Ok(Status::DONE)
}
