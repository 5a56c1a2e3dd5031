//! `cargo xtask gallery`.

use anyhow::{Result, bail};
use xshell::Shell;

/// Remake the pictures in the docs
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: &Shell, _: Args) -> Result<()> {
    bail!("not built yet")
}
