//! Fast, exact shortest routes through grid mazes.

mod bfs;
mod distances;
mod no_route;
mod solver;
#[cfg(feature = "stats")]
pub mod stats;

pub use distances::Distances;
pub use no_route::NoRoute;
pub use solver::{Solver, solve};
