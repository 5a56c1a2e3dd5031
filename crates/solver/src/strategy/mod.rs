//! One way to find the canonical route a file. Each opens with its idea and why it is exact.

pub(crate) mod blocks;
pub(crate) mod checkerboard;
pub(crate) mod contour;
pub(crate) mod dead_ends;
pub(crate) mod flood;
pub(crate) mod frontier;
pub(crate) mod lattice;
pub(crate) mod plain;
pub(crate) mod probe;
