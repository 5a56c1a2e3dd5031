//! Decodes a picture file of any kind into upright, opaque RGB.

use std::fmt;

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
    width: usize,
    height: usize,
    rgb: Vec<u8>,
    pub(crate) labelled: Option<Labelled>,
}

impl Picture {
    /// Decodes a PNG, JPEG, BMP, GIF, WebP, PBM, PGM or PPM file: its first frame, turned as its EXIF
    /// data say.
    ///
    /// # Errors
    /// If the file is of another kind or damaged, or, before any pixel is decoded, if it has more
    /// than [`MAX_PIXELS`].
    pub fn decode(file: &[u8]) -> Result<Self, Error> {
        let (mut image, orientation) = decode(file)?;
        image.apply_orientation(orientation);
        let (width, height) = (image.width() as usize, image.height() as usize);
        let labelled = Labelled::read(file, &image);
        let rgb = match image.color().has_alpha() {
            true => flatten(image.into_rgba8().into_raw()),
            false => image.into_rgb8().into_raw(),
        };
        Ok(Self { width, height, rgb, labelled })
    }

    /// Pixels across.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Pixels down.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Red, green and blue of every pixel, in reading order.
    pub fn pixels(&self) -> &[[u8; 3]] {
        self.rgb.as_chunks().0
    }

    /// A copy with `change(x, y, pixel)` for each pixel.
    pub(crate) fn map(&self, change: impl Fn(usize, usize, Rgb) -> Rgb) -> Self {
        let mut copy = self.clone();
        for (y, row) in copy.rgb.as_chunks_mut().0.chunks_mut(self.width).enumerate() {
            row.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = change(x, y, *pixel));
        }
        copy
    }

    pub(crate) fn crop(&self, rect: Rect) -> Self {
        let rgb = rect.ys().flat_map(|y| self.row(y)[rect.xs()].as_flattened()).copied().collect();
        Self { width: rect.width(), height: rect.height(), rgb, labelled: None }
    }

    pub(crate) fn row(&self, y: usize) -> &[Rgb] {
        &self.pixels()[y * self.width..][..self.width]
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture {} by {}", self.width, self.height)
    }
}

/// Lays RGBA on white, in place. A drawing with next to nothing dark in it is laid on black,
/// where it shows.
fn flatten(mut bytes: Vec<u8>) -> Vec<u8> {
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
    bytes
}
