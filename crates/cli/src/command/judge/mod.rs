//! `maze judge`.

mod check;
#[cfg(target_os = "linux")]
mod orphans;
mod own_tests;
mod pack;
mod pack_files;
mod package;
mod results;
mod stress;
mod validate;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Subcommand, value_parser};

use crate::command::flags::choice::one_of;
use crate::command::flags::seed;
use crate::command::status::Status;
use crate::judge::{Platform, Problem, Stress};
use check::CheckFiles;
use own_tests::OwnTests;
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

Exit status, as testlib's checkers: 0 accepted, 1 wrong, 2 malformed or missing output, 3 bad input or usage.";

const VALIDATE: &str = "\
Example:
  maze judge validate hj43 01.in

Exit status: 0 valid, 1 not valid, 2 a file that cannot be read, or bad usage.";

const PACK: &str = "\
Examples:
  maze judge pack hj43 --count 20 --seed 1 -o tests
  maze judge pack cses1194 --for hydro -o monsters.zip";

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
        #[command(flatten)]
        files: CheckFiles,
    },

    /// Hold an input to a problem's layout, limits and promises
    #[command(after_help = VALIDATE)]
    Validate {
        #[command(flatten)]
        problem: ProblemName,
        /// The input file
        #[arg(default_value = "-")]
        input: PathBuf,
        /// Also refuse CRLF, a byte order mark, stray spaces, empty lines and a missing newline
        #[arg(long)]
        strict: bool,
    },

    /// Write test inputs with their answers: 01.in, 01.out, …
    #[command(after_help = PACK)]
    Pack {
        #[command(flatten)]
        problem: ProblemName,
        /// How many tests
        #[arg(long, short = 'n', value_name = "N", default_value_t = 20, value_parser = counts())]
        count: u16,
        #[command(flatten)]
        seed: SeedFlag,
        #[command(flatten)]
        own_tests: OwnTests,
        /// Write a whole package for this judge: statement, limits, tests and checker
        #[arg(long = "for", value_name = "JUDGE", ignore_case = true)]
        #[arg(value_parser = one_of(Platform::ALL, Platform::name))]
        platform: Option<Platform>,
        /// The folder for the files, which is made if need be; a package may also be a .zip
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
        #[command(flatten)]
        own_tests: OwnTests,
        /// How long one run may take [default: the problem's limit, or else 5]
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        time_limit: Option<Duration>,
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
        Task::Check { problem, files } => check::check(&problem.name, &files),
        Task::Validate { problem, input, strict } => {
            validate::validate(&Problem::load(problem.name)?, &input, strict)
        }
        Task::Pack { problem, count, seed, own_tests, platform, output, force } => {
            let (problem, added) = own_tests.added_to(Problem::load(problem.name)?)?;
            pack::pack(&problem, added + usize::from(count), seed.or_drawn()?, platform, &output, force)
        }
        Task::Stress { problem, count, seed, own_tests, time_limit, output, command } => {
            let (problem, added) = own_tests.added_to(Problem::load(problem.name)?)?;
            let count = added + usize::from(count);
            let stress = Stress::new(&command[0]).args(&command[1..]).count(count).seed(seed.or_drawn()?);
            stress::stress(
                &problem,
                &time_limit.into_iter().fold(stress, Stress::time_limit),
                count,
                output.as_deref(),
            )
        }
    }
}
