//! The top of the command line. Each command's flags are in its own file.

use std::num::NonZeroU16;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::commands::{completions, convert, dataset, draw, generate, judge, man, solve, stats};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  maze generate --size 10x10 | maze solve
  maze generate --cells 15x15 --count 30 --key -o sheets.pdf

Exit status: 0 done, 1 the answer is no, 2 bad input or usage.";

/// Generate, solve, check and draw grid mazes
#[derive(Debug, Parser)]
#[command(name = "maze", bin_name = "maze", version, max_term_width = 100, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Threads to work on; the output is the same for any number [default: one a core]
    #[arg(long, global = true, value_name = "N", display_order = 900)]
    threads: Option<NonZeroU16>,
}

#[derive(Debug, Subcommand)]
enum Command {
    Solve(solve::Args),
    Generate(generate::Args),
    Draw(draw::Args),
    Convert(convert::Args),
    Stats(stats::Args),
    Judge(judge::Args),
    Dataset(dataset::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Cli {
    pub(crate) fn run(self) -> Result<Status> {
        let threads = self.threads.map_or(0, |threads| threads.get().into());
        rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(|| match self.command {
            Command::Solve(args) => solve::run(args),
            Command::Generate(args) => generate::run(args),
            Command::Draw(args) => draw::run(args),
            Command::Convert(args) => convert::run(args),
            Command::Stats(args) => stats::run(args),
            Command::Judge(args) => judge::run(args),
            Command::Dataset(args) => dataset::run(args),
            Command::Completions(args) => completions::run(args),
            Command::Man(args) => man::run(args),
        })
    }
}
