//! `maze dataset`.

use anyhow::{Result, bail};

use crate::status::Status;

/// Make a dataset of solved mazes
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> Result<Status> {
    bail!("`maze dataset` is not built yet")
}
