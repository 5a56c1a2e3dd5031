//! Mazes made to order: by route length, uniqueness and difficulty.
//!
//! A [`Series`] draws candidates from a [`Generator`](mazekit_generator::Generator) until one meets
//! the [`Wishes`]. Maze `i` depends on the generator, the wishes and `i` alone: it is the same on
//! every platform, in every later release, and whichever mazes were made before it.
//!
//! ```
//! use mazekit_generator::Generator;
//! use mazekit_grid::Layout;
//! use mazekit_wishes::{Difficulty, Series, Wishes};
//!
//! let generator = Generator::cells(Layout::square(15, 15)?).seed(7);
//! let long = Series::new(generator.clone(), Wishes::new().min_steps(120))?;
//! assert!(mazekit_solver::solve(&long.generate(0)?)?.steps() >= 120);
//!
//! let hard = Series::new(generator, Wishes::new().difficulty(Difficulty::Hard))?;
//! assert_eq!(hard.generate(3)?, hard.generate(3)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod band;
mod chooser;
mod difficulty;
mod edge;
mod error;
mod filter;
mod levels;
mod series;
mod shortfall;
mod source;
mod try_limit;
mod wishes;

pub use difficulty::Difficulty;
pub use error::Error;
pub use levels::ChosenLevels;
pub use series::Series;
pub use shortfall::Shortfall;
pub use wishes::Wishes;
