//! `maze solve`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazekit_grid::Order;

use crate::console;
use crate::input::{self, InputArgs};
use crate::output::Output;
use crate::solving::{Answerer, Desk, Printer, Solo, Style, Timings, answer_queries, feed, with_crew};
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
    let (order, printer) = (args.order.unwrap_or_default(), Printer::new(args.print));
    let mut timings = Timings::new(args.timings);
    let answerer = || Answerer::new(order, printer.clone(), timings.clone());
    let threads = rayon::current_num_threads();
    let status = if let Some(queries) = &args.queries {
        let mazes: Vec<_> = input::or_stdin(&args.files).collect();
        ensure!(mazes.len() == 1, "--queries takes one maze, not {} files", mazes.len());
        answer_queries((mazes[0], &args.input), queries, (order, printer), &mut timings)?
    } else if threads == 1 || args.timings {
        let mut solo = Solo { answerer: answerer(), out: Output::stdout() };
        let fed = feed(&mut solo, &args.files, &args.input);
        solo.flush().map_err(Into::into).and(fed)?;
        timings = solo.answerer.timings;
        solo.answerer.status
    } else {
        let answerers = std::iter::repeat_with(answerer).take(threads).collect();
        with_crew(answerers, Output::stdout(), |crew| feed(crew, &args.files, &args.input))?
    };
    if args.timings {
        console::line(timings);
    }
    Ok(status)
}
