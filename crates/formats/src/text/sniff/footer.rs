//! Tells the text below a maze from its last rows.

use mazekit_grid::MAX_PLACES;

use super::title::is_title;
use crate::input::ReaderInput;
use crate::source::Line;
use crate::symbol::{chars, is_rule, is_separator, number, split};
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
    if input.count > 0 {
        return Ok(());
    }
    let held = input.source.held().trim_ascii_start();
    let mut titles = held[..held.len().min(LOOKED_AT)]
        .split(|byte| b"\r\n".contains(byte))
        .filter(|line| !line.is_empty())
        .take_while(|line| is_title(line, &input.rows.legend));
    if titles.any(|title| claims::found_in(title).next().is_some()) {
        if let Some(first) = input.source.filled_line()? {
            pass_if_all_text(input, first)?;
        }
    } else if held.len() < LOOKED_AT
        && are_four_numbers(held)
        && are_four_numbers(input.source.hold(LOOKED_AT)?)
    {
        let ReaderInput { source, claims, .. } = input;
        let text = source.held().trim_ascii_start();
        claims.add(claims::both_ends(text, source.held().len() - text.len()), |at, cause| {
            source.fail_ahead(at, cause)
        });
        pass_rest(input)?;
    }
    Ok(())
}

/// Whether a text is a start and a goal, as many judges put them below the rows, and no small maze.
fn are_four_numbers(text: &[u8]) -> bool {
    let words = split(text, |_, symbol| symbol.is_whitespace() || is_separator(symbol));
    let numbers: Option<Vec<usize>> = words.take(5).map(|(_, word)| number(word)).collect();
    let Some(&[rows, cols, third, last]) = numbers.as_deref() else { return false };
    // A size may be followed by two tiles or two packed rows, and zeros may end the input.
    let is_maze = [2, format!("{third}{last}").len()].contains(&rows.saturating_mul(cols));
    !is_maze && (1..MAX_PLACES).contains(&third.max(last))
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
    pass_rest(input).map(|()| true)
}

fn pass_rest(input: &mut ReaderInput) -> Result<(), ReadError> {
    while let Some(line) = input.source.filled_line()? {
        input.skip_title(line);
    }
    Ok(())
}

/// Whether a line is dashes, in a maze that has another floor.
fn is_underline(input: &ReaderInput, line: &[u8]) -> bool {
    let (legend, seen) = (&input.rows.legend, input.rows.seen);
    !legend.is_given() && seen.floor.map_or(seen.blank, |floor| floor != '-') && is_rule(line)
}
