//! Turns the line and column at which another crate's parser stopped into a byte offset.

/// The offset of a line that is counted from 1.
fn line_start(text: &[u8], ending: u8, line: usize) -> usize {
    text.split_inclusive(|&byte| byte == ending).take(line.saturating_sub(1)).map(<[u8]>::len).sum()
}

/// The offset after the first `chars` characters of a line that is counted from 1.
#[cfg(feature = "maps")]
pub(crate) fn after_chars(text: &str, ending: u8, line: usize, chars: usize) -> usize {
    let start = line_start(text.as_bytes(), ending, line);
    start + text[start..].chars().take(chars).map(char::len_utf8).sum::<usize>()
}

/// The offset of a fault in JSON, and its reason without the place.
pub(crate) fn of_json_error(text: &[u8], error: &serde_json::Error) -> (usize, String) {
    let offset = line_start(text, b'\n', error.line()) + error.column().saturating_sub(1);
    let reason = error.to_string();
    (offset.min(text.len()), reason.rsplit_once(" at line ").map_or(&*reason, |(reason, _)| reason).into())
}
