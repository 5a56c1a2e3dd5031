//! Fast, exact shortest routes through grid mazes.
//!
//! Where all moves cost the same, a route is the *canonical* one: of the shortest, that whose move string
//! is smallest under an [`Order`](mazekit_grid::Order). It is the same on every CPU.
//!
//! | To solve | Use |
//! |---|---|
//! | one maze | [`solve`] |
//! | many mazes, or with another tie-break | [`Solver`] |
//! | a slice of mazes, small ones eight at a time | [`Solver::solve_all`] |
//! | many pairs of ends in one grid | [`Router`] |
//! | the same, in a grid whose walls change | [`Map`] |
//! | from one place to all others | [`Distances`] |
//! | with diagonals, costs, layers or other rules | [`Puzzle`], and [`DistanceMap`] for all places |
//! | many levels under such rules | [`LevelSolver`] |
//! | step by step, to be watched | [`Search`] |
//!
//! ```
//! use mazekit_grid::{Maze, TileGrid};
//!
//! let tiles = TileGrid::from_matrix(&[[0, 1, 0], [0, 0, 0], [1, 1, 0]])?;
//! let route = mazekit_solver::solve(&Maze::new(tiles))?;
//! assert_eq!(route.to_string(), "DRRD");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bands;
mod batch;
mod bits;
mod cpu;
mod dispatch;
mod distances;
mod king_waves;
mod lanes;
mod no_route;
mod octile;
mod open_list;
mod puzzle;
mod query;
mod router;
mod scratch;
mod solver;
#[cfg(feature = "stats")]
pub mod stats;
mod strategy;
mod textbook;

#[doc(hidden)]
pub use dispatch::Strategy;
pub use distances::Distances;
pub use no_route::NoRoute;
pub use puzzle::{DistanceMap, DistanceSlice, Grade, GradeKind, LevelSolver, Proposal, Puzzle};
pub use router::{Map, Router};
pub use solver::{Solver, solve};
pub use textbook::Search;
