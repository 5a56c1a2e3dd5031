//! The generators, judged by petgraph and by published figures.

mod carving;
mod common;
mod figures;
mod layers;
mod masks;
mod options;
mod perfect;
mod seeds;
mod statistics;
mod terrain;
mod weaves;
