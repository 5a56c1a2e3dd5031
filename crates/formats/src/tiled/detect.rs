//! Tells a Tiled map from other XML and JSON.

use crate::input::ReaderInput;
use crate::source::{Line, Source};
use crate::{Format, ReadError, json, parts};

/// How far into an XML file its first element is looked for.
const LONGEST_PROLOGUE: usize = 1 << 16;

/// Keys of a map that other JSON with `layers` does not have.
const MAP_KEYS: [&[u8]; 4] = [b"tilewidth", b"tileheight", b"tilesets", b"tiledversion"];

pub(crate) fn begins(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    let source = &mut input.source;
    let text = source.text(line).trim_ascii_start();
    let is_given = input.options.from == Some(Format::Tiled);
    match *text {
        [b'<' | b'{', ..] if is_given => Ok(true),
        [b'<', b'?' | b'!' | b'm', ..] => {
            Ok(source.is_next_filled(line)? && root_element(source)?.as_deref() == Some("map"))
        }
        [b'{', ref rest @ ..]
            if matches!(rest.trim_ascii_start(), [] | [b'"' | b'/', ..]) && !json::is_whole(text) =>
        {
            is_map_object(source, line)
        }
        _ => Ok(false),
    }
}

/// The name of the first element of the XML at the cursor.
pub(crate) fn root_element(source: &mut Source) -> Result<Option<String>, ReadError> {
    let held = source.hold(LONGEST_PROLOGUE)?;
    let head = String::from_utf8_lossy(&held[..held.len().min(LONGEST_PROLOGUE)]);
    let mut rest = &*head;
    while let Some(tag) = rest.trim_start().strip_prefix('<') {
        if !tag.starts_with(['?', '!']) {
            return Ok(tag.split([' ', '\t', '\r', '\n', '/', '>']).next().map(String::from));
        }
        rest = tag.split_once(if tag.starts_with("!--") { "-->" } else { ">" }).unwrap_or_default().1;
    }
    Ok(None)
}

/// Whether the JSON object that opens on this line has the keys of a map.
///
/// Every other JSON file passes through here too, so this skips from brace to quote without parsing,
/// and reads no line past the object's last.
fn is_map_object(source: &mut Source, first: Line) -> Result<bool, ReadError> {
    let (mut next, mut depth, mut has_layers, mut is_tiled) = (Some(first), 0_usize, false, false);
    while let Some(line) = next {
        let mut rest = source.text(line);
        while let Some(at) = memchr::memchr3(b'{', b'}', b'"', rest) {
            let mark = rest[at];
            rest = &rest[at + 1..];
            match mark {
                b'{' => depth += 1,
                b'}' if depth <= 1 => return Ok(has_layers && is_tiled),
                b'}' => depth -= 1,
                _ => {
                    let string;
                    (string, rest) = split_string(rest);
                    let is_key = depth == 1 && rest.trim_ascii_start().starts_with(b":");
                    // Tiled writes no such key, and the reader of other JSON knows what to make of it.
                    if is_key && parts::end_named(string).is_some() {
                        return Ok(false);
                    }
                    has_layers |= is_key && string == b"layers";
                    is_tiled |= is_key && MAP_KEYS.contains(&string) || string == b"tilelayer";
                }
            }
        }
        next = source.line_after(line)?;
    }
    Ok(has_layers && is_tiled)
}

/// Splits a text at the quote that ends the string which it begins inside.
fn split_string(text: &[u8]) -> (&[u8], &[u8]) {
    let is_end = |&at: &usize| text[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0;
    memchr::memchr_iter(b'"', text).find(is_end).map_or((text, &[]), |end| (&text[..end], &text[end + 1..]))
}
