//! Tells a ROS map's YAML from other text.

use crate::input::ReaderInput;
use crate::source::Line;
use crate::{Format, ReadError};

/// How many bytes are searched for a map's keys. The whole file is seldom more than seven lines.
const LOOKED_AT: usize = 1 << 14;

/// Whether the file begins here with the keys of a map. No line is read past the first that is not YAML.
pub(crate) fn begins(input: &mut ReaderInput, first: Line) -> Result<bool, ReadError> {
    let source = &mut input.source;
    if input.options.from == Some(Format::Ros) {
        return Ok(true);
    } else if !source.is_next_filled(first)? {
        return Ok(false);
    }
    let [mut has_keys, mut has_image, mut has_threshold, mut has_resolution, mut has_rows] = [false; 5];
    let (mut next, mut len, mut is_object) = (Some(first), 0, false);
    while let Some(line) = next {
        let text = source.text(line).trim_ascii();
        len += text.len() + 1;
        if len > LOOKED_AT {
            return Ok(false);
        }
        if !says_nothing(text) {
            if !(text.contains(&b':') || has_keys && goes_on(text)) {
                return Ok(false);
            }
            is_object |= !has_keys && text.starts_with(b"{");
            has_keys = true;
            has_image |= has_key(text, "image");
            has_threshold |= has_key(text, "free_thresh") || has_key(text, "occupied_thresh");
            has_resolution |= has_key(text, "resolution");
            has_rows |= text.contains(&b'[') && !has_key(text, "origin");
            // An object ends here, and the next may not have been typed yet.
            if has_image && has_threshold || is_object && text.ends_with(b"}") {
                return Ok(has_image && has_threshold);
            }
        }
        next = source.line_after(line)?;
    }
    // A map that lacks a key is still told, so that the error can name that key.
    Ok((has_threshold || has_image && has_resolution) && !has_rows)
}

/// Whether a line is empty, a comment, a directive or the opening of a document.
fn says_nothing(line: &[u8]) -> bool {
    matches!(line, [] | [b'#', ..] | b"{" | b"---") || line.starts_with(b"--- ") || line.starts_with(b"%YAML")
}

/// Whether a line may be the rest of a value: part of a list, a fraction or a file's name.
fn goes_on(line: &[u8]) -> bool {
    matches!(line, [b'-' | b'[' | b']', ..] | [.., b',' | b']'])
        || line.contains(&b'.') && line.iter().any(u8::is_ascii_alphanumeric)
}

/// Whether a line has this key at its beginning or, in the flow style, after a brace or a comma.
fn has_key(line: &[u8], key: &str) -> bool {
    line.split(|byte| b"{,".contains(byte)).any(|item| {
        let found = item.iter().position(|&byte| byte == b':').map(|colon| item[..colon].trim_ascii());
        matches!(found, Some([b'"' | b'\'', name @ .., b'"' | b'\''] | name) if name == key.as_bytes())
    })
}
