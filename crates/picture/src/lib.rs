//! Recovers a maze from a picture of it.

mod error;
mod options;
mod picture;
mod reading;

pub use error::Error;
pub use options::{End, Options, Shade, Unit};
pub use picture::{MAX_PIXELS, Picture};
pub use reading::Reading;
