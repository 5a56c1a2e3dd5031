//! `maze judge`.

use anyhow::{Result, bail};

use crate::status::Status;

/// Check answers, make test data and find the input that breaks a program
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> Result<Status> {
    bail!("`maze judge` is not built yet")
}
