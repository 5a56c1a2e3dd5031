//! `maze stats`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use crate::command::flags::reading::ReadFlags;
use crate::command::input::for_each_maze;
use crate::command::output::{Output, is_terminal};
use crate::command::progress::Progress;
use crate::command::status::Status;
use crate::{Report, Shape};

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
    print: ReportStyle,

    /// Write to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    input: ReadFlags,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum ReportStyle {
    #[default]
    Table,
    Json,
}

pub(crate) fn run(Args { files, print, output, input }: Args) -> Result<Status> {
    let (mut out, is_watched) = (Output::create(output.as_deref())?, is_terminal(output.as_deref()));
    let mut separator = "";
    for_each_maze(&files, &input.options(), |maze, reader| {
        let progress = Progress::new("measuring");
        let report = Report::new_watched(maze, reader.unit(), &|share| progress.show(share));
        drop(progress);
        match print {
            ReportStyle::Table => {
                write!(out, "{}", std::mem::replace(&mut separator, "\n"))?;
                write_table(&report, (files.len() > 1).then(|| reader.name()), &mut out)?;
            }
            ReportStyle::Json => writeln!(out, "{}", report.to_json())?,
        }
        if is_watched { Ok(out.flush()?) } else { Ok(()) }
    })?;
    out.finish()?;
    Ok(Status::DONE)
}

/// A table of two columns, which begins with the file's name if there is one.
fn write_table(
    Report { layout, unit, stats }: &Report,
    file: Option<&str>,
    out: &mut Output,
) -> io::Result<()> {
    let (rows, cols) = (layout.rows(), layout.cols());
    let size = match layout.shape() {
        Shape::Polar => format!("{rows} rings of polar cells"),
        Shape::Square => format!("{rows}x{cols} {unit}"),
        shape => format!("{rows}x{cols} {shape} cells"),
    };
    let lines = [
        ("size", size),
        ("floor", stats.floor.to_string()),
        ("components", stats.components.to_string()),
        ("loops", stats.loops.to_string()),
        ("dead ends", stats.dead_ends.to_string()),
        ("junctions", stats.junctions.to_string()),
        ("steps", stats.steps.map_or("no path".into(), |steps| steps.to_string())),
        ("shortest routes", stats.shortest_routes.to_string()),
        ("only route", if stats.only_route { "yes" } else { "no" }.into()),
        ("difficulty", stats.difficulty.map_or("-".into(), |score| score.to_string())),
    ];
    let file = file.map(|name| ("file", name.to_owned()));
    file.iter().chain(&lines).try_for_each(|(label, value)| writeln!(out, "{label:<16} {value}"))
}
