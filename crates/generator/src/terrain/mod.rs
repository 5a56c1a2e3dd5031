//! The algorithms that make only tile mazes, with open ground rather than corridors alone.
//!
//! `scatter` and `cave` place walls without regard for a route, and `tunnel` then makes sure of one.
//! `rooms` is connected by the way it is built.

pub(crate) mod cave;
mod flood_fill;
pub(crate) mod rooms;
pub(crate) mod scatter;
pub(crate) mod tunnel;
