//! Prints mazes on vector pages with real text: as worksheets in a `booklet`, or as a `book`.
//!
//! Both keep each maze as a `sheet`, divide a `page` into `slots`, and let `placement` fit a maze into each. All
//! lengths are in points.

mod book;
mod booklet;
mod document;
mod legend;
mod page;
mod paper;
mod placement;
mod sheet;
mod slots;
mod text;
mod words;

pub use book::{BookOptions, BookPages, PrintWarning};
pub use booklet::{Booklet, BookletOptions};
pub use paper::{Length, PageSize, Paper};
pub use words::Language;
