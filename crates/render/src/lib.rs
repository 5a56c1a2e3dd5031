//! Draws mazes to the terminal, SVG, PNG, GIF and PDF.
//!
//! A [`Drawing`] is a maze or a level with what to show on it. It writes itself in each format.
//!
//! | To make | Use | Feature |
//! |---|---|---|
//! | text for a terminal | [`Drawing::to_text`] | |
//! | the search, as frames of text | [`Drawing::search_frames`] | |
//! | SVG | [`Drawing::write_svg`] | |
//! | PNG | `Drawing::write_png` | `png` |
//! | a route, or what each end reaches, over an existing picture, as a PNG | `Overlay` | `png` |
//! | the search, as a GIF | `Drawing::write_gif` | `gif` |
//! | PDF worksheets | `Booklet` | `pdf` |
//!
//! All three features are on by default. Each embeds subsets of Google's Noto Sans fonts,
//! which are under the SIL Open Font License 1.1.
//!
//! ```
//! use mazekit_grid::{Maze, TileGrid};
//! use mazekit_render::Drawing;
//!
//! let maze = Maze::new(TileGrid::from_matrix(&[[0, 1, 0], [0, 0, 0], [1, 1, 0]])?);
//! let route = mazekit_solver::solve(&maze)?;
//! let mut svg = Vec::new();
//! Drawing::new(&maze).with_route(&route).with_title("A small maze").write_svg(&mut svg)?;
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod color;
mod drawing;
mod error;
mod heat;
mod marks;
mod maze_size;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod raster;
mod scene;
mod search;
mod svg;
mod text;

pub use color::{Color, Palette, ParseColorError};
pub use drawing::Drawing;
pub use error::Error;
pub use maze_size::MazeSize;
#[cfg(feature = "pdf")]
pub use pdf::{Booklet, BookletOptions, Paper};
#[cfg(feature = "png")]
pub use raster::Overlay;
pub use text::{ColorDepth, Terminal, Text, TextFrame};

/// Noto Sans, so that lettering needs no font on the machine. See `fonts/README.md` for its licence.
#[cfg(any(feature = "png", feature = "pdf"))]
static BUILT_IN_FONT: &[u8] = include_bytes!("../fonts/NotoSans-Subset.ttf");
