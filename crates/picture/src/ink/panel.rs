//! Finds a maze that is drawn in two colours of its own on a page of a third, as in a plot.

use crate::Picture;
use crate::blobs::Touch;
use crate::ink::colour::{length, minus};
use crate::ink::main_colours::select;
use crate::rect::Rect;

/// A large rectangle with next to none of the corner's colour in it.
pub(crate) fn find(picture: &Picture) -> Option<Rect> {
    let page = picture.row(0)[0].map(f32::from);
    let blank = select(picture, |colour| length(minus(colour, page)) < 48.0);
    // Shrinking the shape and growing it again removes thin parts, such as the ticks on a plot's axes.
    let solid = blank.grown(2).inverted().grown(2);
    let panel = solid.blobs(Touch::Sides).max_by_key(|blob| blob.area)?;
    let is_large = 10 * panel.area > picture.pixels().len();
    (is_large && panel.rect != blank.rect() && 50 * panel.area > 49 * panel.rect.area()).then_some(panel.rect)
}
