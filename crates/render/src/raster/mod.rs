//! The formats that are made of pixels, which tiny-skia paints, and the limit on their size.

#[cfg(feature = "gif")]
mod color_table;
#[cfg(feature = "gif")]
mod delta_frame;
mod first_failure;
#[cfg(feature = "gif")]
mod gif;
mod label;
#[cfg(feature = "gif")]
mod layers;
mod lettering;
mod overlay;
mod pixels;
mod png;
mod title;
mod word;

use kurbo::Size;

pub use overlay::Overlay;
pub use word::word_ink;

use crate::scene::Geometry;
use crate::scene::scale::{self, Margin};
use crate::{Error, MazeSize};

/// The most pixels on a side. It is just under GIF's limit, and more than most programs can open in
/// any format.
const LONGEST_SIDE: f64 = 65_000.0;

fn fits(size: Size, most_pixels: u32) -> bool {
    size.area() <= most_pixels.into() && size.max_side() <= LONGEST_SIDE
}

/// Refuses a picture that only its title has made too large.
fn check_with_title(size: Size, most_pixels: u32) -> Result<(), Error> {
    let (width, height) = (size.width as u64, size.height as u64);
    fits(size, most_pixels).then_some(()).ok_or(Error::TooLarge { width, height, fitting_scale: None })
}

/// The maze's geometry at a scale. If the picture would be too large, the error names the largest
/// scale that fits.
fn bounded(maze: MazeSize, scale: f64, margin: Margin, most_pixels: u32) -> Result<Geometry, Error> {
    let at = |scale| scale::geometry(maze, scale, margin);
    let fits = |size| fits(size, most_pixels);
    let geometry = at(scale);
    if fits(geometry.size) {
        return Ok(geometry);
    }
    let fitting_scale = (scale::least(maze)..scale as u16).rfind(|&scale| fits(at(scale.into()).size));
    Err(Error::TooLarge {
        width: geometry.size.width as u64,
        height: geometry.size.height as u64,
        fitting_scale,
    })
}
