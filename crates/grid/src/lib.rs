//! Positions, moves, routes and bit-packed mazes of every shape.
//!
//! A [`Maze`] is a [`Grid`] with its ends. The grid is a [`TileGrid`], whose walls fill tiles as
//! in a 0/1 matrix, or a [`CellGrid`], whose thin walls stand between cells of some [`Shape`].
//! A *place* is a tile or a cell, whichever the grid has.
//!
//! ```
//! use mazekit_grid::{Maze, Move, Pos, TileGrid};
//!
//! let maze = Maze::new(TileGrid::from_matrix(&[[0, 1], [0, 0]])?);
//! assert_eq!(maze.goals(), [Pos::new(1, 1)]);
//! assert_eq!(maze.grid().step(Pos::new(0, 0), Move::Down), Some(Pos::new(1, 0)));
//! assert_eq!(maze.grid().step(Pos::new(0, 0), Move::Right), None);
//! # Ok::<(), mazekit_grid::Error>(())
//! ```
//!
//! Items hidden from these pages serve the other mazekit crates and may change in any release.

mod bytes;
mod cells;
mod error;
mod grid;
mod layout;
mod maze;
mod moves;
mod order;
mod plane;
mod pos;
mod replay;
mod route;
mod text;
mod tiles;
mod tiling;

pub use cells::CellGrid;
pub use error::Error;
pub use grid::Grid;
pub use layout::{Layout, MAX_PLACES, Shape};
pub use maze::Maze;
pub use moves::Move;
pub use order::Order;
#[doc(hidden)]
pub use plane::Plane;
pub use pos::Pos;
pub use replay::{Replay, ReplayStep, Visit};
pub use route::Route;
pub use tiles::TileGrid;
