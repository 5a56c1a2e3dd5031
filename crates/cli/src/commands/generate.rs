//! `maze generate`.

use anyhow::{Result, bail};

use crate::status::Status;

/// Make mazes
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> Result<Status> {
    bail!("`maze generate` is not built yet")
}
