//! The `maze` command: it parses flags, calls the library and words what comes back.
//!
//! Each subcommand has a file or a folder of its name. They share the flags in `flags`, and the rest
//! of the files here, which deal with streams, files and the terminal.

#[cfg(feature = "book")]
mod book;
#[cfg(feature = "cli")]
mod completions;
mod console;
mod convert;
#[cfg(feature = "cli")]
mod dataset;
mod draw;
mod flags;
mod generate;
#[cfg(feature = "cli")]
mod held_signals;
mod input;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod man;
#[cfg(unix)]
mod out_of_memory;
mod output;
mod progress;
mod saving;
mod solve;
mod stats;
mod status;
mod terminal;
mod wording;

use std::ffi::OsString;
use std::num::NonZeroU16;
use std::process::ExitCode;
use std::thread;

use anyhow::Result;
use clap::{Parser, Subcommand};

use status::Status;

const EXAMPLES: &str = "\
Examples:
  maze generate --size 10x10 | maze solve
  maze generate --cells 15x15 --count 30 --key -o sheets.pdf

Exit status: 0 done, 1 the answer is no, 2 bad input or usage.";

/// Generate, solve, check and draw grid mazes
#[derive(Debug, Parser)]
#[command(name = "maze", bin_name = "maze", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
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
    #[cfg(feature = "book")]
    Book(book::Args),
    #[cfg(feature = "cli")]
    Judge(judge::Args),
    #[cfg(feature = "cli")]
    Dataset(dataset::Args),
    #[cfg(feature = "cli")]
    Completions(completions::Args),
    #[cfg(feature = "cli")]
    Man(man::Args),
}

/// Runs `maze` on this process's standard streams. The first argument is the program's name.
///
/// It sets handlers for signals, which stay. On Unix, running out of memory ends the process with
/// the status of a failure.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    run_words(args.into_iter().map(Into::into).collect()).into()
}

fn run_words(args: Vec<OsString>) -> Status {
    let failure = Status::of_failure(&args);
    #[cfg(unix)]
    out_of_memory::end_with(failure);
    match Cli::try_parse_from(args).map(Cli::run) {
        Ok(Ok(status)) => status,
        Ok(Err(error)) if output::is_closed_pipe(&error) => Status::DONE,
        Ok(Err(error)) => {
            console::error(wording::describe(&error));
            failure
        }
        Err(usage) => {
            // With the stream closed there is nobody left to tell.
            let _ = usage.print();
            if usage.use_stderr() { failure } else { Status::DONE }
        }
    }
}

impl Cli {
    fn run(self) -> Result<Status> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or_else(cores, |threads| threads.get().into());
        match self.command {
            Command::Solve(args) => solve::run(args, threads),
            Command::Generate(args) => generate::run(args, threads),
            Command::Draw(args) => draw::run(args),
            Command::Convert(args) => convert::run(args),
            Command::Stats(args) => stats::run(args),
            #[cfg(feature = "book")]
            Command::Book(args) => book::run(args),
            #[cfg(feature = "cli")]
            Command::Judge(args) => judge::run(args),
            #[cfg(feature = "cli")]
            Command::Dataset(args) => dataset::run(args, threads),
            #[cfg(feature = "cli")]
            Command::Completions(args) => completions::run(args, <Self as clap::CommandFactory>::command()),
            #[cfg(feature = "cli")]
            Command::Man(args) => man::run(args, <Self as clap::CommandFactory>::command()),
        }
    }
}
