//! An array of the shape `(a, b, 3)` or `(a, b, 4)`, which is a colour picture or a stack of narrow mazes.
//!
//! Its last axis is a pixel in the one and a row in the other. A picture of a maze has two shades of
//! grey and little else, while a row of a maze is seldom all wall or all floor.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::io::Cursor;
use std::slice::ChunksExact;

use mazekit_error::Message;

use super::header::ElementType;
use crate::error::Cause;
use crate::input::ReaderInput;
use crate::settings::FROM;
use crate::source::Source;
use crate::{Format, ReadError, ReadOptions, netpbm};

/// A stack may be far larger than memory, so only its beginning is looked at.
const MOST_LOOKED_AT: usize = 1 << 24;
/// About this many pixels are counted, spread over those bytes.
const SAMPLES: usize = 1 << 16;
/// Tiles are a few whole numbers, and pixels may be any.
const MOST_TILE_VALUES: usize = 10;
/// A picture that is narrower than this holds no maze with an outer wall and a turn in it.
const SMALLEST_PICTURE: usize = 5;
/// Mazes with this many rows would not all be made of the same two.
const MANY_ROWS: usize = 9;
/// A picture this wide may show only its margin in the bytes that are looked at.
const VERY_MANY_ROWS: usize = 64;

/// What the values of an array suggest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Likeness {
    Picture,
    Stack,
    Either,
}

/// Whether the elements at the cursor are a picture. `own` is the file's format.
pub(super) fn is_picture(
    input: &mut ReaderInput,
    kind: ElementType,
    shape: [usize; 3],
    own: Format,
) -> Result<bool, ReadError> {
    let ReaderInput { source, options, .. } = input;
    if let Some(from) = options.from {
        return Ok(from == Format::Picture);
    }
    let len = byte_len(kind, shape).min(MOST_LOOKED_AT);
    let held = source.hold(len)?;
    match likeness(&held[..len.min(held.len())], kind, shape, options) {
        Likeness::Either if !netpbm::asks_for_picture(options) => {
            let [count, rows, cols] = shape;
            let doubt = format!("this array is a colour picture, or {count} mazes of {rows}x{cols}: give ");
            let cause = Message::from(doubt) + FROM.set_to(Format::Picture) + " or " + FROM.set_to(own);
            Err(source.fail(Cause::ambiguous(cause)))
        }
        likeness => Ok(likeness != Likeness::Stack),
    }
}

fn byte_len(kind: ElementType, shape: [usize; 3]) -> usize {
    shape.into_iter().fold(kind.size, usize::saturating_mul)
}

fn likeness(bytes: &[u8], kind: ElementType, shape: [usize; 3], options: &ReadOptions) -> Likeness {
    let [height, width, channels] = shape;
    let pixels = commonest(bytes.chunks_exact(channels * kind.size));
    let values = pixels.iter().flat_map(|pixel| pixel.0.chunks_exact(kind.size)).map(|it| kind.number(it));
    let has_fractions = values.clone().any(|value| value.fract() != 0.0);
    let values = BTreeSet::from_iter(values.map(|value| value as i64));
    let has_shades = values.last().is_some_and(|&most| most > 9) && !options.names_tiles();

    let is_grey = |pixel: &&(&[u8], usize)| pixel.0[..2 * kind.size] == pixel.0[kind.size..3 * kind.size];
    let second_grey = pixels.iter().filter(is_grey).nth(1).map_or(0, |pixel| pixel.1);
    let coloured: usize = pixels.iter().filter(|pixel| !is_grey(pixel)).map(|pixel| pixel.1).sum();
    // Random mazes of any density have at least three mixed rows for each of the second grey.
    let (is_mostly_grey, is_mostly_mixed) = (second_grey > 4 * coloured, coloured >= 2 * second_grey);

    let past = |commoner| pixels.iter().skip(commoner).map(|pixel| pixel.1).sum::<usize>();
    let has_two_colours = 10 * past(2) <= past(0) && (past(1) > 3 * past(2) || width >= VERY_MANY_ROWS);
    match height.min(width) {
        side if is_mostly_grey && (3..SMALLEST_PICTURE).contains(&side) => Likeness::Either,
        ..SMALLEST_PICTURE => Likeness::Stack,
        _ if is_mostly_grey && second_grey >= 2 * SMALLEST_PICTURE || has_fractions => Likeness::Picture,
        _ if has_shades && (values.len() > MOST_TILE_VALUES || has_two_colours) => Likeness::Picture,
        MANY_ROWS.. if has_two_colours => Likeness::Either,
        _ if is_mostly_mixed && !has_shades => Likeness::Stack,
        _ => Likeness::Either,
    }
}

/// Each different pixel of a sample with its count, the commonest first.
fn commonest(pixels: ChunksExact<'_, u8>) -> Vec<(&[u8], usize)> {
    // An odd step does not keep to one column of a grid whose pitch is even.
    let (step, mut counts) = ((pixels.len() / SAMPLES) | 1, HashMap::new());
    pixels.step_by(step).for_each(|pixel| *counts.entry(pixel).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_unstable_by_key(|pixel| Reverse(pixel.1));
    counts
}

/// Replaces the source with a picture file of the same pixels, in Netpbm's PAM format.
pub(super) fn open_as_picture(
    source: &mut Source,
    kind: ElementType,
    shape: [usize; 3],
) -> Result<(), ReadError> {
    let [height, width, channels] = shape;
    let tuple = ["GRAYSCALE", "GRAYSCALE_ALPHA", "RGB", "RGB_ALPHA"][channels - 1];
    let header = format!(
        "P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH {channels}\nMAXVAL 255\nTUPLTYPE {tuple}\nENDHDR\n"
    );
    let mut file = header.into_bytes();
    // The decoder refuses a picture that is too large by its header alone.
    if fits_in_picture(height.saturating_mul(width)) {
        let len = byte_len(kind, shape);
        super::hold_elements(source, len)?;
        let values = source.held()[..len].chunks_exact(kind.size).map(|element| kind.number(element));
        // White is 1, 255 or 65535, whatever the type.
        let most = values.clone().fold(0.0, f64::max);
        let white = [1.0, 255.0, 65535.0].into_iter().find(|&white| most < 1.5 * white).unwrap_or(most);
        file.extend(values.map(|value| (255.0 * value / white).round() as u8));
    }
    *source = Source::new(Cursor::new(file), source.name().into());
    Ok(())
}

#[cfg(feature = "pictures")]
fn fits_in_picture(pixels: usize) -> bool {
    pixels as u64 <= mazekit_picture::MAX_PIXELS
}

#[cfg(not(feature = "pictures"))]
fn fits_in_picture(_: usize) -> bool {
    false
}
