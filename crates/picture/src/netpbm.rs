//! Checks a PBM, PGM or PPM file against its header.
//!
//! These formats have no checksum and no end mark, and people write them by hand. The decoder stops
//! at the last pixel that it needs, so a wrong width would shear the maze with no error.

use std::borrow::Cow;

use image::ImageDecoder;
use image::codecs::pnm::{PnmDecoder, PnmSubtype, SampleEncoding};

use crate::Error;

/// The file as the decoder should see it, if it has just the samples that its header gives.
pub(crate) fn checked(file: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    let decoder = PnmDecoder::new(file).map_err(Error::damaged)?;
    let (width, height) = decoder.dimensions();
    Error::check_size((width, height))?;
    let is_bitmap = matches!(decoder.subtype(), PnmSubtype::Bitmap(_));
    let (channels, bytes) = (decoder.color_type().channel_count(), decoder.total_bytes());
    let (raster, header) = decoder.into_inner();
    let start = file.len() - raster.len();
    let size = format!("a width of {width} and a height of {height}");
    if header.subtype().sample_encoding() == SampleEncoding::Binary {
        let bytes = if is_bitmap { u64::from(width.div_ceil(8)) * u64::from(height) } else { bytes };
        return checked_raw(file, start, bytes, &size);
    }
    let count = u64::from(width) * u64::from(height) * u64::from(channels);
    let plain = without_comments(file, start);
    check_plain(&plain, start, is_bitmap, header.maximal_sample(), count, &size)?;
    Ok(plain)
}

fn checked_raw<'a>(file: &'a [u8], start: usize, bytes: u64, size: &str) -> Result<Cow<'a, [u8]>, Error> {
    let found = (file.len() - start) as u64;
    // The header ends with one blank, so the LF of a CRLF would be the first pixel.
    let has_crlf = file[start - 1..].starts_with(b"\r\n") && found > bytes;
    let first = start + usize::from(has_crlf);
    match usize::try_from(bytes).ok().and_then(|bytes| file[first..].get(bytes..)) {
        // Another picture may follow.
        Some(rest) if matches!(rest.trim_ascii(), [] | [b'P', b'1'..=b'7', ..]) => {
            Ok(if has_crlf { [&file[..start], &file[first..]].concat().into() } else { file.into() })
        }
        _ => Err(Error::damaged(format!("it has {found} bytes of pixels, but {size} take {bytes}"))),
    }
}

/// Turns the comments among the samples into blanks. Netpbm's own programs skip them there too.
fn without_comments(file: &[u8], start: usize) -> Cow<'_, [u8]> {
    let mut plain = Cow::Borrowed(file);
    if file[start..].contains(&b'#') {
        for line in plain.to_mut()[start..].split_mut(|byte| b"\r\n".contains(byte)) {
            line.iter_mut().skip_while(|byte| **byte != b'#').for_each(|byte| *byte = b' ');
        }
    }
    plain
}

fn check_plain(
    file: &[u8],
    start: usize,
    is_bitmap: bool,
    most: u32,
    count: u64,
    size: &str,
) -> Result<(), Error> {
    let (mut rest, mut found) = (file[start..].trim_ascii_start(), 0);
    let fault = |offset, reason| Err(Error::BadSample { offset, reason });
    while !rest.is_empty() {
        let len =
            if is_bitmap { 1 } else { rest.iter().take_while(|byte| !byte.is_ascii_whitespace()).count() };
        let add = |sum: u32, &digit: &u8| sum.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?);
        let sample = rest[..len].iter().try_fold(0, add);
        let offset = file.len() - rest.len();
        match sample {
            Some(_) if found == count => {
                return fault(offset, format!("{size} take {count} numbers, but here is another"));
            }
            // Any other text may follow a picture.
            None if found == count => break,
            Some(sample) if sample <= most => found += 1,
            _ => return fault(offset, format!("expected a whole number from 0 to {most}")),
        }
        rest = rest[len..].trim_ascii_start();
    }
    if found < count {
        let reason = format!("the file ends after {found} numbers, but {size} take {count}");
        return fault(file.trim_ascii_end().len(), reason);
    }
    Ok(())
}
