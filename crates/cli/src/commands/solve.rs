//! `maze solve`.

use std::path::PathBuf;

use anyhow::Result;
use mazekit_grid::Order;
use mazekit_judge::Problem;

use crate::console;
use crate::input::InputArgs;
use crate::solving::{Job, Style, Timings};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  maze solve maze.txt
  maze solve maze.png --print moves
  maze solve --judge hj43 < input.txt
  maze solve arena.map --queries arena.map.scen --print steps

Exit status: 0 every maze has a route, 1 some maze has none, 2 bad input or usage.";

/// Print the shortest route through each maze
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Mazes in any format, pictures too [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// A (row,col) a line, a string such as DDRR, a number, or all of them as JSON
    #[arg(long, value_name = "STYLE", value_enum, default_value_t, ignore_case = true)]
    print: Style,

    /// Which moves are preferred among equally short routes [default: UDLR]
    #[arg(long)]
    order: Option<Order>,

    /// Read and print as this problem demands: a name from `maze judge list`, or a problem file
    #[arg(long, value_name = "NAME", conflicts_with_all = ["print", "queries", "from", "unit"])]
    judge: Option<PathBuf>,

    /// Answer each pair of ends in this file: lines of `ROW COL ROW COL`, or a Moving AI .scen
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "goal"])]
    queries: Option<PathBuf>,

    /// Work on one thread, and end by saying on stderr how long each stage took
    #[arg(long)]
    timings: bool,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let problem = args.judge.as_ref().map(Problem::load).transpose()?;
    let job = Job {
        files: &args.files,
        input: &args.input,
        problem: problem.as_ref(),
        order: args.order.or(problem.as_ref().map(Problem::order)).unwrap_or_default(),
        style: args.print,
    };
    let mut timings = Timings::new(args.timings);
    let status = match &args.queries {
        Some(queries) => job.answer_queries(queries, &mut timings)?,
        None => job.answer_mazes(&mut timings)?,
    };
    if args.timings {
        console::line(timings);
    }
    Ok(status)
}
