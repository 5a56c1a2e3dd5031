//! The seed of a run that was given none.

use anyhow::{Context, Result};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::command::console;

/// A new seed has 32 bits, which is short enough to copy from paper.
pub(crate) fn draw() -> Result<u64> {
    Ok(SysRng.try_next_u32().context("cannot draw a seed; give one with --seed")?.into())
}

pub(crate) fn announce(seed: u64) {
    console::note(format_args!("to repeat this run, add --seed {seed}"));
}
