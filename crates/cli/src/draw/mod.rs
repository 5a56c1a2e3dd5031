//! Drawing mazes from plain settings: a [`Look`] says what to show, and a [`Medium`] on what.

mod animation;
mod look;
mod medium;
mod painter;

pub use animation::Animation;
pub use look::Look;
pub use medium::Medium;
pub use painter::{Drawn, Painter, Provenance, draw};
