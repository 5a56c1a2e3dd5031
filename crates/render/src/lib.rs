//! Draws mazes to the terminal, SVG, PNG, GIF and PDF.
//!
//! A [`Drawing`] is a maze or a level with what to show on it. It writes itself in each format.
//!
//! | To make | Use | Feature |
//! |---|---|---|
//! | text for a terminal | [`Drawing::to_text`] | |
//! | a search or a carving, as frames of text | [`Drawing::search_frames`] | |
//! | SVG | [`Drawing::write_svg`] | |
//! | the place under a pointer, in that SVG | [`Drawing::svg_places`] | |
//! | PNG | `Drawing::write_png` | `png` |
//! | a route, or what each end reaches, over an existing picture, as a PNG | `Overlay` | `png` |
//! | a search or a carving, as a GIF | `Drawing::write_gif` | `gif` |
//! | PDF worksheets | `Booklet` | `pdf` |
//! | a PDF book | `BookPages` | `pdf` |
//! | the ink of a word, for a maze in its shape | `word_ink` | `png` |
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
#[cfg(any(feature = "png", feature = "pdf"))]
mod fonts;
mod heading;
mod heat;
mod marks;
mod maze_size;
#[cfg(feature = "pdf")]
mod pdf;
mod playback;
#[cfg(feature = "png")]
mod raster;
mod scene;
mod speed;
mod svg;
mod svg_places;
mod text;
mod wrap;

pub use color::{Color, Palette, ParseColorError};
pub use drawing::Drawing;
pub use error::Error;
pub use maze_size::MazeSize;
#[cfg(feature = "pdf")]
pub use pdf::{
    BookOptions, BookPages, Booklet, BookletOptions, Language, Length, PageSize, Paper, PrintWarning,
};
#[cfg(feature = "png")]
pub use raster::{Overlay, word_ink};
pub use speed::Speed;
pub use svg_places::SvgPlaces;
pub use text::{ColorDepth, Terminal, Text, TextFrame};
