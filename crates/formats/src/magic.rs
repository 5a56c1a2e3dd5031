//! Tells a binary format from a file's first bytes.

use crate::error::Cause;
use crate::source::Source;
use crate::{Format, ReadError, ReadOptions, micromouse, netpbm, tiled};

/// The format that the first bytes show. If it is not binary, the source becomes text.
pub(crate) fn by_magic(source: &mut Source, options: &ReadOptions) -> Result<Option<Format>, ReadError> {
    // Any maze under a size line has more than four bytes, so asking for four never keeps a terminal
    // waiting. Only `BM` needs more, because a row of letters could begin that way too.
    let len = if source.hold(4)?.starts_with(b"BM") { 10 } else { 4 };
    if netpbm::is_raw(source, options)? {
        return Ok(Some(Format::Picture));
    }
    // An array may hold a picture's pixels.
    let array = |format| Ok(options.from.filter(|&from| from == Format::Picture).or(Some(format)));
    let refusal = match source.hold(len)? {
        [0x93, b'N', b'U', b'M', ..] => return array(Format::Npy),
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'R', b'I', b'F', b'F', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => return Ok(Some(Format::Picture)),
        head if micromouse::is_binary(head) => return Ok(Some(Format::Micromouse)),
        [b'%', b'P', b'D', b'F', ..] => "a PDF is not read: save the maze as a PNG",
        [b'<', b'?', b'x', b'm', ..] | [b'<', b's', b'v', b'g', ..] => {
            source.start_decoding();
            match tiled::root_element(source)?.as_deref() {
                Some("map") => return Ok(None),
                Some("svg") => "an SVG is not read: save the maze as a PNG",
                Some("tileset") => "this is a Tiled tileset: give the map that uses it",
                _ => "XML is read only if it is a Tiled map: save the maze as a PNG or as CSV",
            }
        }
        [b'P', b'K', 3, 4, ..] if options.from == Some(Format::Npz) => return Ok(Some(Format::Npz)),
        [b'P', b'K', 3, 4, ..] => match begins_with_array(source)? {
            true => return array(Format::Npz),
            false => "this is a zip file: unpack it, or save the spreadsheet as CSV",
        },
        [b'P', b'K', 5, 6, ..] => "this zip file is empty",
        [0x1f, 0x8b, ..] => "this is a gzip file: unpack it first",
        _ => {
            source.start_decoding();
            return Ok(netpbm::is_plain(source, options)?.then_some(Format::Picture));
        }
    };
    Err(source.fail(Cause::unsupported(refusal)))
}

/// Whether the first file in a zip archive is named as a NumPy array.
fn begins_with_array(source: &mut Source) -> Result<bool, ReadError> {
    /// Where the first name's length and that name lie.
    const NAME_LEN: usize = 26;
    const NAME: usize = 30;
    let Some(&[low, high, ..]) = source.hold(NAME)?.get(NAME_LEN..) else { return Ok(false) };
    let end = NAME + usize::from(u16::from_le_bytes([low, high]));
    Ok(source.hold(end)?.get(NAME..end).is_some_and(|name| name.ends_with(b".npy")))
}
