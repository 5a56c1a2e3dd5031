//! `maze judge`.

mod check;
#[cfg(target_os = "linux")]
mod orphans;
mod pack;
mod pack_files;
mod results;
mod stress;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Subcommand, value_parser};

use crate::command::flags::seed;
use crate::command::status::Status;
use crate::judge::{Problem, Stress};
use results::report;

const EXAMPLES: &str = "\
Examples:
  maze judge check hj43 input.txt output.txt
  maze judge stress hj43 -- python3 solution.py
  maze judge show hj43 > mine.toml

To answer an input as a problem demands, use `maze solve --judge NAME`.";

const CHECK: &str = "\
Example:
  ./solution < 01.in | maze judge check hj43 01.in -

Exit status, as testlib's checkers: 0 accepted, 1 wrong, 2 malformed output, 3 bad input or usage.";

const VALIDATE: &str = "\
Example:
  maze judge validate hj43 01.in

Exit status: 0 valid, 1 not valid, 2 a file that cannot be read, or bad usage.";

const STRESS: &str = "\
Example:
  maze judge stress hj43 -o failing.in -- python3 solution.py

This is no sandbox: the program runs with your rights.
Exit status: 0 it passed, 1 it failed, 2 bad usage, 130 interrupted.";

/// Check answers, make test data and find the input that breaks a program
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(Debug, Subcommand)]
enum Task {
    /// List the built-in problems
    #[command(after_help = "Example:\n  maze judge list")]
    List,

    /// Print a problem's file, to copy and edit
    #[command(after_help = "Example:\n  maze judge show hj43 > mine.toml")]
    Show {
        #[command(flatten)]
        problem: ProblemName,
    },

    /// Say whether an output is right, and if not, why
    #[command(after_help = CHECK)]
    Check {
        #[command(flatten)]
        problem: ProblemName,
        /// The input that the program was given
        input: PathBuf,
        /// What the program printed; `-` is stdin
        output: PathBuf,
        /// The setter's own output, which must be right too
        answer: Option<PathBuf>,
    },

    /// Hold an input to a problem's layout, limits and promises
    #[command(after_help = VALIDATE)]
    Validate {
        #[command(flatten)]
        problem: ProblemName,
        /// The input file
        #[arg(default_value = "-")]
        input: PathBuf,
    },

    /// Write test inputs with their answers: 01.in, 01.out, …
    #[command(after_help = "Example:\n  maze judge pack hj43 --count 20 --seed 1 -o tests")]
    Pack {
        #[command(flatten)]
        problem: ProblemName,
        /// How many tests
        #[arg(long, short = 'n', value_name = "N", default_value_t = 20, value_parser = counts())]
        count: u16,
        #[command(flatten)]
        seed: SeedFlag,
        /// The folder for the files, which is made if need be
        #[arg(long, short, value_name = "DIR")]
        output: PathBuf,
        /// Replace files of the same names in the folder
        #[arg(long)]
        force: bool,
    },

    /// Run a program on many tests, and shrink the first that it fails
    #[command(after_help = STRESS)]
    Stress {
        #[command(flatten)]
        problem: ProblemName,
        /// How many tests
        #[arg(long, short = 'n', value_name = "N", default_value_t = 100, value_parser = counts())]
        count: u16,
        #[command(flatten)]
        seed: SeedFlag,
        /// How long one run may take
        #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
        time_limit: Duration,
        /// Save the failing input
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
        /// The program and its arguments; it reads stdin and prints to stdout
        #[arg(last = true, required = true)]
        command: Vec<OsString>,
    },
}

#[derive(Debug, clap::Args)]
struct ProblemName {
    /// A problem from `maze judge list`, or the path of a problem file
    name: PathBuf,
}

#[derive(Debug, clap::Args)]
struct SeedFlag {
    /// The same seed and count always give the same tests [default: drawn, and said on stderr]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedFlag {
    fn or_drawn(self) -> Result<u64> {
        self.seed.map_or_else(|| seed::draw().inspect(|&drawn| seed::announce(drawn)), Ok)
    }
}

fn counts() -> clap::builder::RangedI64ValueParser<u16> {
    value_parser!(u16).range(1..=9999)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected seconds above 0, such as 2 or 0.5")
}

pub(crate) fn run(Args { task }: Args) -> Result<Status> {
    match task {
        Task::List => {
            let line = |problem: Problem| format!("{:<15}{}\n", problem.name(), problem.title());
            report(String::from_iter(Problem::built_in().map(line)), Status::DONE)
        }
        Task::Show { problem } => report(Problem::load(problem.name)?.text(), Status::DONE),
        Task::Check { problem, input, output, answer } => {
            check::check(&Problem::load(problem.name)?, &input, &output, answer.as_deref())
        }
        Task::Validate { problem, input } => check::validate(&Problem::load(problem.name)?, &input),
        Task::Pack { problem, count, seed, output, force } => {
            pack::pack(&Problem::load(problem.name)?, count.into(), seed.or_drawn()?, &output, force)
        }
        Task::Stress { problem, count, seed, time_limit, output, command } => {
            let (problem, seed) = (Problem::load(problem.name)?, seed.or_drawn()?);
            let stress = Stress::new(&command[0]).args(&command[1..]).count(count.into()).seed(seed);
            stress::stress(&problem, &stress.time_limit(time_limit), count.into(), output.as_deref())
        }
    }
}
