//! A layer in base64: four bytes a tile, perhaps compressed.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use base64::Engine;
use base64::engine::DecodePaddingMode;
use base64::engine::general_purpose::{GeneralPurpose, PAD};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::{FrameDecoder, StreamingDecoder};

use crate::error::{Cause, excerpt};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    PAD.with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The ids, unpacked only as they are asked for, so that a small file cannot claim much memory.
pub(super) fn ids(text: &str, compression: &str) -> Result<impl Iterator<Item = Result<u32, Cause>>, Cause> {
    let letters = Vec::from_iter(text.bytes().filter(|byte| !byte.is_ascii_whitespace()));
    let packed = Cursor::new(BASE64.decode(letters).map_err(|error| damaged("base64", error))?);
    let unpacked: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "zstd" => {
            Box::new(CheckedZstd(StreamingDecoder::new(packed).map_err(|error| damaged("zstd", error))?))
        }
        other => {
            let cause = format!("the compression `{}` is not read: use gzip, zlib or zstd", excerpt(other));
            return Err(Cause::unsupported(cause));
        }
    };
    let (mut bytes, kind) =
        (BufReader::new(unpacked), if compression.is_empty() { "base64" } else { compression });
    let mut next_id = move || -> io::Result<_> {
        let mut id = [0; 4];
        if bytes.fill_buf()?.is_empty() {
            return Ok(None);
        }
        bytes.read_exact(&mut id).map(|()| Some(u32::from_le_bytes(id)))
    };
    Ok(std::iter::from_fn(move || next_id().map_err(|error| damaged(kind, error)).transpose()))
}

/// The library works out a frame's checksum, and leaves it to its caller to compare.
struct CheckedZstd(StreamingDecoder<Cursor<Vec<u8>>, FrameDecoder>);

impl Read for CheckedZstd {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (len, frame) = (self.0.read(buffer)?, &self.0.decoder);
        match frame.get_checksum_from_data() {
            stored @ Some(_) if len == 0 && stored != frame.get_calculated_checksum() => {
                Err(io::Error::other("wrong checksum"))
            }
            _ => Ok(len),
        }
    }
}

fn damaged(kind: &str, error: impl std::fmt::Display) -> Cause {
    let reason = error.to_string();
    format!("this layer's {kind} is damaged ({}): save the map again", reason.trim_end_matches('.')).into()
}
