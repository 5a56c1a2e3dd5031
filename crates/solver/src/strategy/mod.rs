//! The ways to find the canonical route, one to a module. Each opens with its idea and why it is exact.
//!
//! Read [`plain`] first, since it defines the route that the others must match. [`dead_ends`] is not a
//! whole strategy, but a step that [`lattice`] takes before it searches.

pub(crate) mod blocks;
pub(crate) mod checkerboard;
pub(crate) mod contour;
pub(crate) mod dead_ends;
pub(crate) mod flood;
pub(crate) mod frontier;
pub(crate) mod lattice;
pub(crate) mod plain;
pub(crate) mod probe;
