//! Tells a binary format from a file's first bytes.

use crate::error::Cause;
use crate::source::Source;
use crate::{Format, ReadError, micromouse};

/// The binary format that the first bytes show. If there is none, the source becomes text.
pub(crate) fn by_magic(source: &mut Source) -> Result<Option<Format>, ReadError> {
    // Any maze under a size line has more than four bytes, so asking for four never keeps a terminal
    // waiting. Only `BM` needs more, because a row of letters could begin that way too.
    let len = if source.hold(4)?.starts_with(b"BM") { 10 } else { 4 };
    let refusal = match source.hold(len)? {
        [0x93, b'N', b'U', b'M', ..] => return Ok(Some(Format::Npy)),
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'R', b'I', b'F', b'F', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => return Ok(Some(Format::Picture)),
        head if micromouse::is_binary(head) => return Ok(Some(Format::Micromouse)),
        [b'%', b'P', b'D', b'F', ..] => "a PDF is not read: save the maze as a PNG",
        [b'<', b'?', b'x', b'm', ..] | [b'<', b's', b'v', b'g', ..] => {
            "SVG and XML are not read: save the maze as a PNG"
        }
        [b'P', b'K', 3, 4, ..] => "this is a zip file: unpack it, or save the spreadsheet as CSV",
        [0x1f, 0x8b, ..] => "this is a gzip file: unpack it first",
        _ => {
            source.start_decoding();
            return Ok(None);
        }
    };
    Err(source.fail(Cause::unsupported(refusal)))
}
