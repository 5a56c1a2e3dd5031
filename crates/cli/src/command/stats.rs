//! `maze stats`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use crate::command::flags::reading::ReadFlags;
use crate::command::flags::rules::RuleFlags;
use crate::command::input::for_each_level;
use crate::command::output::{Output, is_terminal};
use crate::command::progress::Progress;
use crate::command::status::Status;
use crate::{Error, Layout, LevelReport, Puzzle, Report, Shape, Unit};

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

    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum ReportStyle {
    #[default]
    Table,
    Json,
}

pub(crate) fn run(Args { files, print, output, input, rules }: Args) -> Result<Status> {
    let (options, mut separator) = (input.options(), "");
    let rules = rules.rules(&options)?;
    let (mut out, is_watched) = (Output::create(output.as_deref())?, is_terminal(output.as_deref()));
    for_each_level(&files, &options, |level, reader| {
        let (json, lines) = match level.as_maze().filter(|_| rules.is_none_or(|rules| rules.are_classic())) {
            Some(maze) => {
                let progress = Progress::new("measuring");
                let report = Report::new_watched(maze, reader.unit(), &|share| progress.show(share));
                (report.to_json(), maze_lines(&report))
            }
            None => {
                let puzzle = Puzzle::new(std::mem::take(level), rules.unwrap_or_default());
                let mut puzzle = puzzle.map_err(|error| Error::from(error).in_file(reader.name()))?;
                let report = LevelReport::new(&mut puzzle, reader.unit());
                (report.to_json(), level_lines(&report))
            }
        };
        match print {
            ReportStyle::Table => {
                write!(out, "{}", std::mem::replace(&mut separator, "\n"))?;
                let file = (files.len() > 1).then(|| ("file", reader.name().to_owned()));
                file.iter()
                    .chain(&lines)
                    .try_for_each(|(label, value)| writeln!(out, "{label:<16} {value}"))?;
            }
            ReportStyle::Json => writeln!(out, "{json}")?,
        }
        if is_watched { Ok(out.flush()?) } else { Ok(()) }
    })?;
    out.finish()?;
    Ok(Status::DONE)
}

/// A label and a value for each line of a table.
type TableLines = Vec<(&'static str, String)>;

fn maze_lines(Report { layout, unit, stats }: &Report) -> TableLines {
    let counts = [stats.floor, stats.components, stats.loops, stats.dead_ends, stats.junctions];
    let mut lines = shared_lines(size(*layout, *unit), counts, stats.steps);
    lines.extend([
        ("shortest routes", stats.shortest_routes.to_string()),
        ("only route", if stats.only_route { "yes" } else { "no" }.into()),
        ("difficulty", stats.difficulty.map_or("-".into(), |score| score.to_string())),
    ]);
    lines
}

fn level_lines(report @ LevelReport { layout, layers, unit, stats, .. }: &LevelReport) -> TableLines {
    let size = layers.map(|layers| format!("{layers}x")).unwrap_or_default() + &size(*layout, *unit);
    let counts = [stats.floor, stats.components, stats.loops, stats.dead_ends, stats.junctions];
    let mut lines = shared_lines(size, counts, stats.route.map(|(steps, _)| steps));
    lines.push(("cost", report.cost_text().unwrap_or("-".into())));
    lines
}

fn shared_lines(size: String, counts: [usize; 5], steps: Option<usize>) -> TableLines {
    let labels = ["floor", "components", "loops", "dead ends", "junctions"];
    let counts = labels.into_iter().zip(counts.map(|count| count.to_string()));
    let steps = steps.map_or("no path".into(), |steps| steps.to_string());
    [("size", size)].into_iter().chain(counts).chain([("steps", steps)]).collect()
}

fn size(layout: Layout, unit: Unit) -> String {
    let (rows, cols) = (layout.rows(), layout.cols());
    match layout.shape() {
        Shape::Polar => format!("{rows} rings of polar cells"),
        Shape::Square => format!("{rows}x{cols} {unit}"),
        shape => format!("{rows}x{cols} {shape} cells"),
    }
}
