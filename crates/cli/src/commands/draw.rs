//! `maze draw`.

use anyhow::{Result, bail};

use crate::status::Status;

/// Draw a maze in the terminal or as a picture
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> Result<Status> {
    bail!("`maze draw` is not built yet")
}
