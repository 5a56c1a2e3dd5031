//! `maze stats`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use crate::input::InputArgs;
use crate::output::Output;
use crate::report::Report;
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

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Style {
    #[default]
    Table,
    Json,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let mut out = Output::create(args.output.as_deref())?;
    let is_watched = io::stdout().is_terminal();
    let mut is_first = true;
    args.input.for_each_maze(&args.files, |maze, reader| {
        let report = Report::of(maze, reader.unit());
        match args.print {
            Style::Table => {
                if !std::mem::take(&mut is_first) {
                    writeln!(out)?;
                }
                report.write_table((args.files.len() > 1).then(|| reader.name()), &mut out)?;
            }
            Style::Json => report.write_json(&mut out)?,
        }
        if is_watched {
            out.flush()?;
        }
        Ok(())
    })?;
    out.finish()?;
    Ok(Status::DONE)
}
