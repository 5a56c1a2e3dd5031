//! What every format with a symbol for each tile shares.

mod alphabet;
mod legend;
pub(crate) mod meanings;
mod pattern;
mod rows;
mod seen;
#[cfg(target_arch = "x86_64")]
mod sse2;
mod terrain;

pub(crate) use alphabet::{Alphabet, DIGITS};
pub(crate) use legend::{Legend, Role};
pub(crate) use pattern::RowPattern;
pub(crate) use rows::Rows;
