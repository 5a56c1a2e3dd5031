//! Tells the text below a maze from its last rows.

use super::title::is_title;
use crate::input::ReaderInput;
use crate::source::Line;
use crate::symbol::{chars, is_rule};
use crate::text::dialect::OddLine;
use crate::text::spelling::trim_end;
use crate::{ReadError, claims};

/// Passes the rest of the file if it is all text from this line on, and says whether it did.
pub(super) fn is_footer(input: &mut ReaderInput, odd: OddLine) -> Result<bool, ReadError> {
    let (text, rows) = (input.source.text(odd.line), &input.rows);
    let is_row_long =
        || chars(trim_end(&text[odd.spelling.offset_of(text, rows.width() - 1)..])).count() == 1;
    // With named walls anything reads as a row, so text has to be told by its length and looks.
    let is_surely_text = is_underline(input, text)
        || rows.legend.allows_unknown() && is_title(text, &rows.legend) && !is_row_long();
    // What touches the rows and is shaped like one is a row with unknown symbols.
    let is_phrase = odd.spelling.counts_blanks() && text.trim_ascii().contains(&b' ');
    if !is_surely_text && (odd.is_readable || is_row_long() && !is_phrase && !odd.follows_blank) {
        return Ok(false);
    }
    match pass_if_all_text(input, odd.line)? {
        false if is_surely_text => {
            Err(input.source.fail_in(odd.line, 0, "this is text, in the middle of a maze"))
        }
        is_passed => Ok(is_passed),
    }
}

/// Passes the text below the only maze under a size line, if it names an end, so that the maze is not
/// answered without it. Only what has come already is looked at, as a terminal must not be waited for.
pub(super) fn pass_if_it_gives_ends(input: &mut ReaderInput) -> Result<(), ReadError> {
    /// A few lines of text. The look must stay cheap where the next line is a very long one.
    const LOOKED_AT: usize = 1024;
    let held = input.source.held().trim_ascii_start();
    let mut titles = held[..held.len().min(LOOKED_AT)]
        .split(|byte| b"\r\n".contains(byte))
        .filter(|line| !line.is_empty())
        .take_while(|line| is_title(line, &input.rows.legend));
    if input.count == 0
        && titles.any(|title| claims::found_in(title).next().is_some())
        && let Some(first) = input.source.filled_line()?
    {
        pass_if_all_text(input, first)?;
    }
    Ok(())
}

fn pass_if_all_text(input: &mut ReaderInput, first: Line) -> Result<bool, ReadError> {
    let mut next = Some(first);
    while let Some(line) = next {
        let text = input.source.text(line);
        if !is_title(text, &input.rows.legend) && !is_underline(input, text) {
            return Ok(false);
        }
        next = input.source.filled_line_after(line)?;
    }
    while let Some(line) = input.source.filled_line()? {
        input.skip_title(line);
    }
    Ok(true)
}

/// Whether a line is dashes, in a maze that has another floor.
fn is_underline(input: &ReaderInput, line: &[u8]) -> bool {
    let (legend, seen) = (&input.rows.legend, input.rows.seen);
    !legend.is_given() && seen.floor.map_or(seen.blank, |floor| floor != '-') && is_rule(line)
}
