//! `maze convert`.

use anyhow::{Result, bail};

use crate::status::Status;

/// Write mazes in another format
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> Result<Status> {
    bail!("`maze convert` is not built yet")
}
