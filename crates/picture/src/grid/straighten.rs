//! Turns a maze that is seen tilted or in perspective into an upright rectangle.

use image::{Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};

use crate::Picture;
use crate::region::hull::Hull;

/// A larger maze is scaled down to so many pixels a side, which is enough for 200 cells.
const LARGEST: f32 = 2000.0;
/// This share of the maze's size is kept on each side, for the marks and arrows outside its openings.
const MARGIN: f32 = 0.1;

/// The upright picture of a region, and what takes its points back into `picture`. None if the region
/// does not have four sides, or is upright already.
pub(crate) fn straightened(picture: &Picture, region: &Hull) -> Option<(Picture, Projection)> {
    let corners = region.corners()?;
    let distance = |a: (f32, f32), b: (f32, f32)| (a.0 - b.0).hypot(a.1 - b.1);
    let upright = region.rect.outline().map(|(x, y)| (x as f32, y as f32));
    if corners.iter().zip(upright).all(|(&corner, upright)| distance(corner, upright) < 1.0) {
        return None;
    }
    let side = |first: usize| distance(corners[first], corners[(first + 1) % 4]);
    let (width, height) = (side(0).midpoint(side(2)), side(1).midpoint(side(3)));
    let scale = (LARGEST / width.max(height)).min(1.0);
    let margin = (MARGIN * scale * width.min(height)).ceil();
    let [right, bottom] = [width, height].map(|length| margin + (scale * length).ceil());
    let straight = [(margin, margin), (right, margin), (right, bottom), (margin, bottom)];
    let back = Projection::from_control_points(straight, corners)?;
    // The library puts a pixel's middle on whole numbers, and we put its corner there.
    let forth =
        Projection::translate(0.5, 0.5).and_then(back.invert()).and_then(Projection::translate(-0.5, -0.5));
    let mut view = RgbImage::new((right + margin) as u32, (bottom + margin) as u32);
    warp_into(
        picture.image(),
        forth,
        Interpolation::Bilinear,
        Border::Constant(Rgb(picture.row(0)[0])),
        &mut view,
    );
    Some((Picture::from_image(view), back))
}
