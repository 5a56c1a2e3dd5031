//! Breaks text into lines.

/// The most characters in a wrapped line, which bounds the text that is measured to find its end.
const LONGEST_LINE: usize = 400;

/// Lines that each fit: broken at spaces, or inside a word that is too long. Each has at least one character.
pub(crate) fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let ends: Vec<_> =
            rest.char_indices().map(|(at, letter)| at + letter.len_utf8()).take(LONGEST_LINE).collect();
        let end = match ends[ends.len() - 1] {
            all if fits(&rest[..all]) => all,
            _ => ends[ends.partition_point(|&end| fits(&rest[..end])).saturating_sub(1)],
        };
        let is_between_words = end == rest.len() || rest[end..].starts_with(' ');
        let end = if is_between_words { end } else { rest[..end].rfind(' ').unwrap_or(end) };
        lines.push(rest[..end].to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}
