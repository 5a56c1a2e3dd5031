//! Readers and writers for the maze files people have.

mod drawing;
mod error;
mod format;
mod options;
mod picture;
mod reader;
mod route_text;
mod tiles_out;
mod write;

pub use error::ReadError;
pub use format::Format;
pub use options::{End, ParseError, ReadOptions, Unit};
#[doc(hidden)]
pub use picture::{read_picture, read_picture_mask};
pub use reader::{Queries, Reader, read_mask, read_queries};
#[doc(hidden)]
pub use reader::{apply_ends, decode};
#[doc(hidden)]
pub use route_text::{PathWriter, write_moves};
pub use write::{WriteError, WriteOptions, Written, write};
