//! The algorithms for tiles alone, which leave open ground.

pub(crate) mod cave;
mod flood;
pub(crate) mod rooms;
pub(crate) mod scatter;
pub(crate) mod tunnel;
