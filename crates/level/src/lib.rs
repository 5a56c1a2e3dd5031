//! Mazes with more in them than walls, and the rules for moving through them.
//!
//! A [`Level`] is a maze that may also have layers, a [`Cost`] for entering each place, and [`Item`]s such as
//! keys, portals and the crossings of a weave. [`Rules`] say how one moves. The solver joins the two, and answers with a [`Trail`].
//!
//! ```
//! use mazekit_grid::{Maze, TileGrid};
//! use mazekit_level::{Cost, Item, Level};
//!
//! let mut level = Level::from(Maze::new(TileGrid::open(2, 3)?));
//! level.set_cost((0, 1), Cost::from(5))?;
//! level.set_item((1, 0), Some(Item::Key('a')))?;
//! assert_eq!(level.cost((0, 1)).to_string(), "5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cost;
mod costs;
mod error;
mod item;
mod level;
mod rules;
mod spot;
mod tiling;
mod trail;

pub use cost::Cost;
pub use costs::Costs;
pub use error::Error;
pub use item::{Axis, Item};
pub use level::Level;
pub use rules::{Corners, Moves, Rules};
pub use spot::Spot;
pub use trail::{Jump, Trail};
