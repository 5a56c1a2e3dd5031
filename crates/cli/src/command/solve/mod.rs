//! `maze solve`.

mod indicators;
mod timings;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::command::console;
use crate::command::flags::choice::one_of;
use crate::command::flags::reading::ReadFlags;
use crate::command::flags::rules::RuleFlags;
use crate::command::input::{self, InputFile, InputSource};
use crate::command::output::Output;
use crate::command::status::Status;
use crate::formats::read_level_queries;
use crate::{Answerer, Grid, Moves, Order, ReadOptions, Rules, Style};
use indicators::Indicators;
use timings::Timings;

const EXAMPLES: &str = "\
Examples:
  maze solve maze.txt
  maze solve maze.png --print moves
  maze solve --judge hj43 < input.txt
  maze solve terrain.csv --weighted --print distances
  maze solve arena.map --moves octile --queries arena.map.scen --print cost

Exit status: 0 every maze has a route, 1 some maze has none, 2 bad input or usage.";

/// Print the shortest route through each maze
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Mazes in any format, pictures too [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// A (row,col) a line, a string such as DDRR, their number, all of them as JSON, the route's cost, or a
    /// table of the cost to every place
    #[arg(long, value_name = "STYLE", default_value = Style::default().name(), ignore_case = true)]
    #[arg(value_parser = one_of(Style::ALL, Style::name))]
    print: Style,

    /// Which moves are preferred among equally short routes [default: UDLR]
    #[arg(long)]
    order: Option<Order>,

    /// Read and print as this problem demands: a name from `maze judge list`, or a problem file
    #[cfg(feature = "judge")]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["print", "queries", "from", "unit", "pick"])]
    #[arg(conflicts_with_all = ["RuleFlags", "weighted", "cost", "layers", "keys", "portals", "fire"])]
    judge: Option<PathBuf>,

    /// Answer each pair of ends in this file: lines of `ROW COL ROW COL`, or a Moving AI .scen
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "goal"])]
    queries: Option<PathBuf>,

    /// Work on one thread, and end by saying on stderr how long each stage took
    #[arg(long)]
    timings: bool,

    #[command(flatten)]
    input: ReadFlags,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(crate) fn run(args: Args, threads: usize) -> Result<Status> {
    let options = args.input.options();
    let rules = args.rules.rules(&options)?;
    let answerer = rules.into_iter().fold(Answerer::new(args.print), Answerer::rules);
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
        Some(queries) => answer_queries(answerer, &args.files, queries, options, rules)?,
        None => answer_files(answerer, &args.files, &options, &indicators)?,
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
            let (options, note) = (input::options_for(path, options), |note| input::print_note(&name, &note));
            Ok(match source {
                InputSource::File(file) if !indicators.would_follow(&file) => {
                    stream.read_file(file, &name, options, note)
                }
                source => stream.read(indicators.follow(source, path), &name, options, note),
            }?)
        })
    })
}

fn answer_queries(
    answerer: Answerer,
    files: &[PathBuf],
    queries: &Path,
    options: ReadOptions,
    rules: Option<Rules>,
) -> Result<bool> {
    ensure!(files.len() <= 1, "--queries takes one maze, not {} files", files.len());
    let stdin = Path::new("-");
    let maze = files.first().map_or(stdin, |file| file);
    ensure!(maze != stdin || queries != stdin, "the maze and the queries cannot both come from stdin");
    let InputFile { name, source } = InputFile::open(queries)?;

    let mut reader = input::open_reader(maze, &options)?;
    let level = reader.read_level_without_ends();
    input::print_notes(&mut reader);
    let (level, unit) = (level?.with_context(|| format!("{} holds no maze", reader.name()))?, reader.unit());
    let water = reader.take_water().map(Grid::from);
    ensure!(
        reader.read_level_without_ends()?.is_none(),
        "{} holds several mazes, and --queries takes one",
        reader.name()
    );
    drop(reader);

    let queries = read_level_queries(source, &name, &level)?;
    if queries.is_scenario && rules.is_none_or(|rules| rules.moves != Moves::Octile) {
        console::note(format_args!(
            "{name}: this file's own lengths are those of --moves octile --print cost"
        ));
    }
    Ok(answerer.answer_level_queries(level, water.as_ref(), unit, &queries.pairs, Output::stdout())?)
}
