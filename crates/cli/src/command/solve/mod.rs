//! `maze solve`.

mod indicators;
mod timings;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::command::console;
use crate::command::flags::choice::one_of;
use crate::command::flags::reading::ReadFlags;
use crate::command::input::{self, InputFile};
use crate::command::output::Output;
use crate::command::status::Status;
use crate::formats::read_queries;
use crate::{Answerer, Grid, Order, ReadOptions, Style};
use indicators::Indicators;
use timings::Timings;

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
    #[arg(long, value_name = "STYLE", default_value = Style::default().name(), ignore_case = true)]
    #[arg(value_parser = one_of(Style::ALL, Style::name))]
    print: Style,

    /// Which moves are preferred among equally short routes [default: UDLR]
    #[arg(long)]
    order: Option<Order>,

    /// Read and print as this problem demands: a name from `maze judge list`, or a problem file
    #[cfg(feature = "judge")]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["print", "queries", "from", "unit", "pick"])]
    judge: Option<PathBuf>,

    /// Answer each pair of ends in this file: lines of `ROW COL ROW COL`, or a Moving AI .scen
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "goal"])]
    queries: Option<PathBuf>,

    /// Work on one thread, and end by saying on stderr how long each stage took
    #[arg(long)]
    timings: bool,

    #[command(flatten)]
    input: ReadFlags,
}

pub(crate) fn run(args: Args, threads: usize) -> Result<Status> {
    let answerer = Answerer::new(args.print);
    #[cfg(feature = "judge")]
    let problem = args.judge.as_ref().map(crate::Problem::load).transpose()?;
    #[cfg(feature = "judge")]
    let answerer = problem.as_ref().map_or(answerer, Answerer::for_problem);

    let (timings, indicators) = (args.timings.then(Timings::start), Indicators::new());
    let watch = |activity| {
        timings.iter().for_each(|timings| timings.begin(activity));
        indicators.begin(activity);
    };
    let answerer = args.order.into_iter().fold(answerer, Answerer::order);
    let answerer = answerer.threads(if args.timings { 1 } else { threads }).watch(&watch);
    let all_answered = match &args.queries {
        Some(queries) => answer_queries(answerer, &args.files, queries, args.input.options())?,
        None => answer_files(answerer, &args.files, &args.input.options(), &indicators)?,
    };
    drop(indicators);
    timings.into_iter().for_each(|timings| console::line(timings.stop()));
    Ok(Status::of_answer(all_answered))
}

fn answer_files(
    answerer: Answerer,
    files: &[PathBuf],
    options: &ReadOptions,
    indicators: &Indicators,
) -> Result<bool> {
    answerer.answer_files(Output::stdout(), |stream| {
        input::or_stdin(files).try_for_each(|path| {
            let InputFile { name, source } = InputFile::open(path)?;
            let source = indicators.follow(source, path);
            Ok(stream.read(source, &name, input::options_for(path, options), |note| {
                input::print_note(&name, &note)
            })?)
        })
    })
}

fn answer_queries(
    answerer: Answerer,
    files: &[PathBuf],
    queries: &Path,
    options: ReadOptions,
) -> Result<bool> {
    ensure!(files.len() <= 1, "--queries takes one maze, not {} files", files.len());
    let stdin = Path::new("-");
    let maze = files.first().map_or(stdin, |file| file);
    ensure!(maze != stdin || queries != stdin, "the maze and the queries cannot both come from stdin");
    let InputFile { name, source } = InputFile::open(queries)?;

    let mut reader = input::open_reader(maze, &options)?;
    let grid = reader.read_grid();
    input::print_notes(&mut reader);
    let (grid, unit) = (grid?.with_context(|| format!("{} holds no maze", reader.name()))?, reader.unit());
    let water = reader.take_water().map(Grid::from);
    ensure!(reader.read_grid()?.is_none(), "{} holds several mazes, and --queries takes one", reader.name());
    drop(reader);

    let queries = read_queries(source, &name, grid.layout())?;
    if queries.is_scenario {
        console::note(format_args!(
            "{name}: our steps allow no diagonals, so they can exceed this file's lengths"
        ));
    }
    Ok(answerer.answer_queries_with_water(&grid, water.as_ref(), unit, &queries.pairs, Output::stdout())?)
}
