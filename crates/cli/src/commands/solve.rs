//! `maze solve`.

use anyhow::{Result, bail};

use crate::status::Status;

/// Print the shortest route through each maze
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> Result<Status> {
    bail!("`maze solve` is not built yet")
}
