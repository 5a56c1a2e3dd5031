//! Readers and writers for the maze files people have.
//!
//! A [`Reader`] tells a file's [`Format`] from its content and finds each maze's ends.
//! [`write()`] saves a maze in any format that can hold it.
//!
//! ```
//! use mazekit_formats::{Format, ReadOptions, Reader, WriteOptions, write};
//!
//! let source = "int maze[2][3] = {0, 1, 0, 0, 0, 0};";
//! let mut text = Vec::new();
//! for maze in Reader::new(source.as_bytes(), "maze.c", ReadOptions::default()) {
//!     write(&maze?, Format::Chars, WriteOptions::default(), &mut text)?;
//! }
//! assert_eq!(text, b"S#.\n..E\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Three features are on by default: `pictures`, `maps` for ROS and Tiled, and `npz` for NumPy's archives.
//!
//! Items hidden from these pages serve the other mazekit crates and may change in any release.

mod array;
mod claims;
mod detect;
mod digits;
mod drawing;
mod ends;
mod error;
mod format;
mod input;
mod json;
mod level;
mod magic;
mod mask;
mod micromouse;
mod movingai;
mod netpbm;
mod npy;
mod offsets;
mod openings;
mod options;
mod parts;
#[cfg(feature = "pictures")]
mod picture;
mod pyamaze;
mod queries;
mod reader;
mod ros;
mod route_text;
mod settings;
mod source;
mod symbol;
mod text;
mod tiled;
mod tiles;
mod wall_list;
mod write;

pub use error::ReadError;
pub use format::Format;
pub use level::write_level;
pub use mask::read_mask;
pub use options::{End, ParseError, ReadOptions, Unit};
pub use queries::{Queries, read_level_queries, read_queries};
pub use reader::Reader;
pub use route_text::{PathWriter, write_moves};
pub use source::decode_text;
#[doc(hidden)]
pub use text::dialect::{EndsRule, Sizes, StatedLayout};
pub use write::{WriteError, WriteOptions, Written, write};
