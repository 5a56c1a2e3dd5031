//! Decodes a picture file of any kind into upright, opaque RGB.

use std::fmt;

use image::{RgbImage, RgbaImage, imageops};

use crate::Error;
use crate::decode::decode;
use crate::label::Labelled;
use crate::rect::Rect;

/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 1 << 28;

pub(crate) type Rgb = [u8; 3];

/// A decoded picture, upright and opaque. It takes three bytes a pixel.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    image: RgbImage,
    pub(crate) labelled: Option<Labelled>,
}

impl Picture {
    /// Decodes a PNG, JPEG, BMP, GIF, WebP, PBM, PGM or PPM file: its first frame, turned as its EXIF
    /// data say.
    ///
    /// # Errors
    /// If the file is of another kind, damaged or mazekit's own picture of a weave, or, before any pixel is decoded, if it has more
    /// than [`MAX_PIXELS`].
    pub fn decode(file: &[u8]) -> Result<Self, Error> {
        let (mut image, orientation) = decode(file)?;
        image.apply_orientation(orientation);
        let labelled = Labelled::read(file, &image)?;
        let image = if image.color().has_alpha() { flatten(image.into_rgba8()) } else { image.into_rgb8() };
        Ok(Self { image, labelled })
    }

    /// Pixels across.
    pub fn width(&self) -> usize {
        self.image.width() as usize
    }

    /// Pixels down.
    pub fn height(&self) -> usize {
        self.image.height() as usize
    }

    /// Red, green and blue of every pixel, in reading order.
    pub fn pixels(&self) -> &[[u8; 3]] {
        self.image.as_chunks().0
    }

    pub(crate) fn from_image(image: RgbImage) -> Self {
        Self { image, labelled: None }
    }

    pub(crate) fn image(&self) -> &RgbImage {
        &self.image
    }

    pub(crate) fn crop(&self, rect: Rect) -> Self {
        let [left, top, width, height] =
            [rect.left, rect.top, rect.width(), rect.height()].map(|at| at as u32);
        Self::from_image(imageops::crop_imm(&self.image, left, top, width, height).to_image())
    }

    pub(crate) fn row(&self, y: usize) -> &[Rgb] {
        &self.pixels()[y * self.width()..][..self.width()]
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture {} by {}", self.width(), self.height())
    }
}

/// Lays RGBA on white, in place. A drawing with next to nothing dark in it is laid on black,
/// where it shows.
fn flatten(image: RgbaImage) -> RgbImage {
    let ((width, height), mut bytes) = (image.dimensions(), image.into_raw());
    let (mut light, mut other) = (0_usize, 0_usize);
    for &[red, green, blue, alpha] in bytes.as_chunks().0 {
        let is_light = red.min(green).min(blue) > 170;
        light += usize::from(alpha > 127 && is_light);
        other += usize::from(alpha > 127 && red.max(green).max(blue) < 128);
    }
    let backdrop = if light > 50 * other { 0 } else { 255 };
    let count = bytes.len() / 4;
    for index in 0..count {
        let [red, green, blue, alpha] = bytes.as_chunks().0[index].map(u32::from);
        let blend = |value| ((value * alpha + backdrop * (255 - alpha)) / 255) as u8;
        bytes.as_chunks_mut().0[index] = [red, green, blue].map(blend);
    }
    bytes.truncate(3 * count);
    bytes.shrink_to_fit();
    RgbImage::from_raw(width, height, bytes).expect("three bytes are left of each pixel")
}
