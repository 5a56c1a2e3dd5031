//! `cargo xtask python`.

use anyhow::{Result, bail};
use xshell::Shell;

/// Open datasets with the Python libraries that people use
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: &Shell, _: Args) -> Result<()> {
    bail!("not built yet")
}
