//! What every format with a symbol for each tile shares.

mod legend;
mod pattern;
mod rows;
mod spell;
#[cfg(target_arch = "x86_64")]
mod sse2;

pub(crate) use legend::{Legend, Role};
pub(crate) use pattern::Pattern;
pub(crate) use rows::Rows;
pub(crate) use spell::{Alphabet, DIGITS};
