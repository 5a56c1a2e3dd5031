//! Answers from petgraph, and mazes to ask it about.
//!
//! Nothing here depends on mazekit's solver or generator, so it can judge both.

mod graph;
mod ruled_case;
mod ruled_graph;
mod samples;

pub use graph::{canonical_route, components, distances, is_tree};
pub use ruled_case::RuledCase;
pub use samples::{Case, seeded};
