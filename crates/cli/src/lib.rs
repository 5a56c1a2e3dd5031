//! The `maze` command as a function.
//!
//! To work with mazes from Rust, use `mazekit-generator`, `mazekit-solver` and their siblings.

mod args;
mod batch;
mod commands;
mod console;
mod input;
mod judging;
mod look;
mod maze_flags;
mod output;
mod painter;
mod progress;
mod report;
mod rewrite;
mod save;
mod size;
mod solving;
mod status;
mod target;
mod window;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use args::Cli;
use status::Status;

/// Runs `maze` on this process's standard streams. The first argument is the program's name.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let failure = Status::of_failure(&args);
    let status = match Cli::try_parse_from(args).map(Cli::run) {
        Ok(Ok(status)) => status,
        Ok(Err(error)) if output::is_closed_pipe(&error) => Status::DONE,
        Ok(Err(error)) => {
            console::error(format_args!("{error:#}"));
            failure
        }
        Err(usage) => {
            // With the stream closed there is nobody left to tell.
            let _ = usage.print();
            if usage.use_stderr() { failure } else { Status::DONE }
        }
    };
    status.into()
}
