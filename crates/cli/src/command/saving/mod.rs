//! Saving mazes: one file for all of them, or a numbered file each.

mod file;
pub(crate) mod prepare;
pub(crate) mod saver;
