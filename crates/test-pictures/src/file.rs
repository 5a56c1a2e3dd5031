//! Encodes a picture as a file.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, Pixel, RgbImage, imageops};

pub(crate) fn lossless(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).expect("the format holds RGB");
    file.into_inner()
}

/// Cameras and editors keep colour at half the resolution. This encoder does not, so it is halved first.
pub(crate) fn jpeg(mut image: RgbImage, quality: u8) -> Vec<u8> {
    let half = imageops::thumbnail(&image, image.width().div_ceil(2), image.height().div_ceil(2));
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let shared = half[(x / 2, y / 2)];
        let lighter = i16::from(pixel.to_luma()[0]) - i16::from(shared.to_luma()[0]);
        *pixel = shared.map(|value| (i16::from(value) + lighter).clamp(0, 255) as u8);
    }
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(&image).expect("the picture is small");
    file
}
