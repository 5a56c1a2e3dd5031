//! Seeded maze generators whose output never changes.
//!
//! A [`Generator`] holds the options and a seed, and stands for an endless, numbered series of
//! mazes. Maze `i` depends on those and on `i` alone: it is the same on every platform, in every
//! later release, and whichever mazes were made before it.
//!
//! ```
//! use mazekit_generator::{Algorithm, Generator};
//! use mazekit_grid::{Layout, Pos};
//!
//! let matrix = Generator::tiles(10, 10).seed(7).generate(0)?;
//! assert_eq!(matrix.goals(), [Pos::new(9, 9)]);
//!
//! let round = Generator::cells(Layout::polar(8)?).algorithm(Algorithm::Wilson).braid(0.25);
//! assert_eq!(round.generate(3)?, round.generate(3)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod algorithm;
mod braid;
mod byte_grid;
mod carving;
mod config;
mod cut;
mod disjoint_sets;
mod ends;
mod error;
mod figure;
mod generator;
mod layered;
mod mask;
mod memory;
mod perfect;
mod pipeline;
mod progress;
mod random;
mod region;
mod strip;
mod terrain;
mod tile_mapping;
mod unfinished;

pub use algorithm::Algorithm;
pub use ends::Ends;
pub use error::Error;
pub use figure::{Figure, Outline};
pub use generator::{Generator, GeneratorOptions};
pub use layered::LevelGenerator;
