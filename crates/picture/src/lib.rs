//! Recovers a maze from a picture of it.

mod axis;
mod bitmap;
mod blobs;
mod cells;
mod centre;
mod colour;
mod ends;
mod error;
mod found;
mod label;
mod lighting;
mod marks;
mod options;
mod outline;
mod outside;
mod palette;
mod panel;
mod picture;
mod pixels;
mod plan;
mod reading;
mod recognise;
mod rect;
mod regions;
mod search;
mod sheet;
mod survey;
mod tiles;

pub use error::Error;
pub use options::{End, Options, Shade, Unit};
pub use picture::{MAX_PIXELS, Picture};
pub use reading::Reading;
