//! Finding and quoting lines, for messages.

use std::fmt::Display;

use mazekit_error::ErrorKind;
use mazekit_formats::ReadError;

/// The most characters that a message quotes.
const QUOTED: usize = 40;

/// The number, from 1, of the line that holds byte `offset`, and where that line starts and ends.
pub(crate) fn around(text: &[u8], offset: usize) -> (usize, usize, usize) {
    let (before, after) = text.split_at(offset.min(text.len()));
    let start = memchr::memrchr(b'\n', before).map_or(0, |newline| newline + 1);
    let end = before.len() + memchr::memchr(b'\n', after).unwrap_or(after.len());
    (memchr::memchr_iter(b'\n', before).count() + 1, start, end)
}

/// An error at byte `offset` of a whole file.
pub(crate) fn fault(
    kind: ErrorKind,
    text: &[u8],
    name: &str,
    offset: usize,
    cause: impl Display,
) -> ReadError {
    let (line, start, end) = around(text, offset);
    crate::error::in_file(kind, name, cause).in_line(line, &text[start..end], offset - start)
}

/// The start of a text's first line, in backticks and safe to print.
pub(crate) fn quoted(text: &[u8]) -> String {
    let head = &text[..text.len().min(4 * QUOTED + 4)];
    let line = String::from_utf8_lossy(head[..around(head, 0).2].trim_ascii_end());
    let escaped = |symbol: char| {
        if symbol.is_control() { symbol.escape_default().collect() } else { symbol.to_string() }
    };
    let ellipsis = if line.chars().count() > QUOTED { "…" } else { "" };
    format!("`{}{ellipsis}`", line.chars().take(QUOTED).map(escaped).collect::<String>())
}
