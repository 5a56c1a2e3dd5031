//! `maze stats`.

use anyhow::{Result, bail};

use crate::status::Status;

/// Measure mazes
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> Result<Status> {
    bail!("`maze stats` is not built yet")
}
