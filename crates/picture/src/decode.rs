//! Decodes a picture file as it is stored, within the limit on pixels.

use std::borrow::Cow;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, Limits};
use mazekit_grid::TileGrid;

use crate::{Error, MAX_PIXELS, netpbm};

/// Makes a tile of each pixel of a picture file, and looks for no maze in it.
///
/// `is_wall` is given red, green, blue and alpha. The picture is not turned, and its colours are not
/// changed.
///
/// ```
/// let tiles = mazekit_picture::decode_tiles(b"P2 3 1 255 255 0 205", |[grey, ..]| grey < 250)?;
/// assert_eq!(tiles.to_string(), ".##\n");
/// # Ok::<(), mazekit_picture::Error>(())
/// ```
///
/// # Errors
/// As [`Picture::decode`](crate::Picture::decode).
pub fn decode_tiles(file: &[u8], mut is_wall: impl FnMut([u8; 4]) -> bool) -> Result<TileGrid, Error> {
    let (image, _) = decode(file)?;
    let (width, height) = image.dimensions();
    let is_wall = |pos: mazekit_grid::Pos| is_wall(image.get_pixel(pos.col as u32, pos.row as u32).0);
    TileGrid::from_fn(height as usize, width as usize, is_wall).map_err(|_| Error::TooLarge { width, height })
}

/// The first frame, and how its EXIF data say to turn it.
pub(crate) fn decode(file: &[u8]) -> Result<(DynamicImage, Orientation), Error> {
    let format = image::guess_format(file)
        .ok()
        .filter(|format| format.reading_enabled())
        .ok_or(Error::UnknownFormat)?;
    let file = if format == ImageFormat::Pnm { netpbm::checked(file)? } else { Cow::Borrowed(file) };
    let mut reader = ImageReader::with_format(Cursor::new(&*file), format);
    let mut limits = Limits::default();
    // Room for the deepest pixels, four channels of 16 bits.
    limits.max_alloc = Some(8 * MAX_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(Error::damaged)?;
    Error::check_size(decoder.dimensions())?;
    // The JPEG decoder paints what is missing grey, which would pass for part of the maze.
    if format == ImageFormat::Jpeg && is_cut_short(&file) {
        return Err(Error::damaged("the file ends too soon"));
    }
    // The decoder aborts if its pixels do not fit in memory, so we ask for that much first.
    let bytes = usize::try_from(decoder.total_bytes()).unwrap_or(usize::MAX);
    if std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_err() {
        let (width, height) = decoder.dimensions();
        return Err(Error::damaged(format!("out of memory for {width} by {height} pixels")));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(Error::damaged)?, orientation))
}

/// Whether a JPEG has no end marker after its first scan. Those of thumbnails come before it.
fn is_cut_short(jpeg: &[u8]) -> bool {
    let mut rest = &jpeg[2..];
    while let [0xff, 0xc0..=0xd9 | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|marker| marker == [0xff, 0xd9])
}
