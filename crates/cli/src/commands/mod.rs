//! One file a command: its flags, and the calls that they lead to.

pub(crate) mod completions;
pub(crate) mod convert;
pub(crate) mod dataset;
pub(crate) mod draw;
pub(crate) mod generate;
pub(crate) mod judge;
pub(crate) mod man;
pub(crate) mod solve;
pub(crate) mod stats;
