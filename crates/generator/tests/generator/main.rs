//! The generators, judged by petgraph and by published figures.

mod common;
mod layers;
mod masks;
mod options;
mod perfect;
mod seeds;
mod statistics;
mod terrain;
