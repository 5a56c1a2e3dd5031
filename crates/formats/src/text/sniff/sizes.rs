//! Guesses what stands before a maze's rows: a size line, a square's side, or the number of mazes.

use mazekit_error::Message;
use mazekit_grid::Layout;

use super::title::is_title;
use super::{numbers, symbols_below};
use crate::error::Cause;
use crate::input::ReaderInput;
use crate::settings::FROM;
use crate::source::{Line, Source};
use crate::symbol::{Symbol, chars, is_separator, number, size_words, words};
use crate::text::dialect::Sizes;
use crate::text::spelling::{Separator, trim_end};
use crate::tiles::Role;
use crate::{Format, ReadError};

/// What gives the mazes their sizes and, if their number comes first, the first size line.
pub(super) fn of_first_lines(input: &mut ReaderInput) -> Result<(Sizes, Option<Line>), ReadError> {
    const NO_SIZE: (Sizes, Option<Line>) = (Sizes::Lines, None);
    let Some(first) = input.source.filled_line()? else { return Ok(NO_SIZE) };
    if (input.options.weighted || input.options.layers)
        && let Some(found) = numbers::of_first_lines(input, first)?
    {
        return Ok(found);
    }
    let is_spaced = input.source.text(first).trim_ascii().contains(&b' ')
        && Separator::of(input.source.text(first)).0 == ' ';
    if input.options.from == Some(Format::Csv) && !is_spaced && could_be_row(input, first)? {
        return Ok(NO_SIZE);
    } else if is_first_size_line(input, first)? {
        return Ok(if is_row_all_the_same(input, first)? { NO_SIZE } else { (Sizes::RowsCols, None) });
    }
    let text = input.source.text(first);
    let Some(lone) = lone_number(text) else {
        return match words(text).next() {
            Some((offset, word @ [b'-', b'1'..=b'9', ..]))
                if words(text).count() == 2 && !is_tile(input, word) =>
            {
                Err(input.source.fail_in(first, offset, "a size cannot be negative"))
            }
            _ => Ok(NO_SIZE),
        };
    };
    // A number alone on the first line may be a count of cases, the first half of a size, a square's
    // side, or a row of packed tiles. The lines below it decide, in that order.
    let (width, is_bare_one) = (tiles_in(text), text.trim_ascii() == b"1");
    let is_binary = chars(text).all(|(_, symbol)| matches!(symbol, '0' | '1') || is_separator(symbol));
    let is_top_wall = width > 2 && is_ones(text);
    let Some(second) = input.source.filled_line_after(first)? else {
        return Ok(if is_binary || width > 2 { NO_SIZE } else { (Sizes::Side, None) });
    };
    if lone > 0 && !is_top_wall && is_first_size_line(input, second)? {
        return Ok((Sizes::RowsCols, Some(second)));
    }
    if let Some(side @ 2..) = lone_number(input.source.text(second))
        && lone > 0
        && let Some(third) = input.source.filled_line_after(second)?
    {
        let cols = tiles_in(input.source.text(third));
        let rows = if cols == side { lone } else { side };
        if lone > 1 && (cols == side || cols == lone) && ends_after_rows(&mut input.source, third, rows)? {
            input.source.pass(second);
            input.notes.say("size", || {
                format!("lines {} and {} were read as the size of one maze", first.number, second.number)
            });
            return Ok(NO_SIZE);
        } else if cols == side {
            return Ok((Sizes::Side, Some(second)));
        }
    }
    let below = tiles_in(input.source.text(second));
    let is_side = match lone {
        0 => false,
        // Otherwise it is the top of a single column.
        1 => is_bare_one && below == 1 && input.source.filled_line_after(second)?.is_none(),
        _ => {
            below == lone
                || Some(below) == lone.checked_mul(lone)
                || !is_binary && width < 5 && below != width
        }
    };
    Ok(if is_side { (Sizes::Side, None) } else { NO_SIZE })
}

/// Whether the file ends after so many rows from `first`, with no square's side among them.
fn ends_after_rows(source: &mut Source, first: Line, rows: usize) -> Result<bool, ReadError> {
    let (mut last, cols) = (first, tiles_in(source.text(first)));
    for count in 1..=rows {
        let Some(next) = source.filled_line_after(last)? else { return Ok(count == rows) };
        if lone_number(source.text(next)).is_some() && tiles_in(source.text(next)) != cols {
            break;
        }
        last = next;
    }
    Ok(false)
}

/// Whether a line that could be the first row is `ROWS COLS` instead.
fn is_first_size_line(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    let text = input.source.text(line);
    let Some((rows, cols, end)) = size_of(text) else { return Ok(false) };
    let is_known = |number: usize| input.rows.legend.role(Symbol::of_integer(number as i64)) != Role::Unknown;
    let (are_tiles, rest) = (is_known(rows) && is_known(cols), tiles_in(&text[end..]));
    if rest > 0 {
        let are_rows = cols > 0 && rest.is_multiple_of(cols) && rest / cols <= rows;
        return Ok(!are_tiles && are_rows && !is_ones(text));
    }
    Ok(match (rows, cols) {
        // `1 1` may be a row of two walls, and `1 111` a top wall with a gap.
        _ if is_ones(text) && Layout::square(rows, cols).is_ok() => {
            let next = input.source.filled_line_after(line)?.map(|next| input.source.text(next));
            next.is_some_and(|next| {
                tiles_in(next) == cols || rows.max(cols) > 1 && !is_ones(next) || tiles_in(next) == rows
            })
        }
        _ if is_ones(text) => false,
        (0, _) | (_, 0) => !are_tiles,
        _ => true,
    })
}

/// Whether every word of a line is a tile, and the next line has as many.
fn could_be_row(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    let next = input.source.filled_line_after(line)?;
    let words = |line| Separator::of(input.source.text(line)).words(input.source.text(line));
    Ok(words(line).all(|(_, word)| is_tile(input, word))
        && next.is_none_or(|next| words(next).count() == words(line).count()))
}

fn is_tile(input: &ReaderInput, word: &[u8]) -> bool {
    let legend = &input.rows.legend;
    Symbol::of_parted(word)
        .is_some_and(|symbol| legend.allows_unknown() || legend.role(symbol) != Role::Unknown)
}

/// Whether a first line that looks like a size is a row, of numbers that the options make tiles.
fn is_row_all_the_same(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    let text = input.source.text(line);
    let Some((rows, cols, end)) = size_of(text) else { return Ok(false) };
    let (rest, is_spaced) = (tiles_in(&text[end..]), Separator::of(text).0 == ' ');
    let holds_maze = is_spaced && Some(rest) == rows.checked_mul(cols);
    if holds_maze || input.options.from == Some(Format::Matrix) || !could_be_row(input, line)? {
        return Ok(false);
    } else if rest > 0 {
        return Ok(true);
    }
    // Two numbers stand over two columns. They are the size unless the options name both, and even
    // then if the rows account for the names, as ends or under a size that is spaced as a judge's is.
    let numbers = [rows, cols].map(|number| Symbol::of_integer(number as i64));
    let is_named = |symbol| symbol == Symbol::Char('1') || input.rows.legend.is_named(symbol);
    let are_named = numbers.into_iter().all(is_named);
    if !are_named || rows != 2 && cols != 2 {
        return Ok(are_named && !(is_spaced && rows.min(cols) == 1));
    }
    let below = symbols_below(input, line, if cols == 2 { rows } else { cols }, false)?;
    let is_accounted =
        |number| below.contains(&number) && (is_spaced || input.rows.legend.is_named_end(number));
    if numbers.into_iter().all(|number| number == Symbol::Char('1') || is_accounted(number)) {
        return Ok(false);
    } else if input.options.from == Some(Format::Csv) {
        return Ok(true);
    }
    Err(size_or_row(input, line))
}

pub(super) fn size_or_row(input: &ReaderInput, line: Line) -> ReadError {
    let doubt = Message::from("this may be the size or the first row: give ")
        + FROM.set_to(Format::Matrix)
        + " for a size, or "
        + FROM.set_to(Format::Csv)
        + " for a row";
    input.source.fail_in(line, 0, Cause::ambiguous(doubt))
}

pub(super) struct FoundSize {
    pub(super) line: Line,
    /// The first number is taken for the rows. A size that no maze can have gives none.
    pub(super) size: Option<Layout>,
    /// Where the tiles start, if they share the line.
    pub(super) rows_at: Option<usize>,
}

/// The `known` size line, or else the next one, past any titles. `0 0` or `-1 -1` ends the input.
pub(super) fn next_size_line(
    input: &mut ReaderInput,
    known: Option<Line>,
) -> Result<Option<FoundSize>, ReadError> {
    while let Some(line) = known.map_or_else(|| input.source.filled_line(), |line| Ok(Some(line)))? {
        let text = input.source.text(line);
        let size = match input.text.sizes {
            Sizes::Side => lone_number(text).map(|side| (side, side, text.len())),
            Sizes::Layers => {
                numbers::sides_in(text, 3).map(|it| (it[0].saturating_mul(it[1]), it[2], text.len()))
            }
            _ => size_of(text),
        };
        match size.map(|(rows, cols, end)| (rows, cols, Some(end).filter(|&end| tiles_in(&text[end..]) > 0)))
        {
            Some((0, 0, None)) if input.count > 0 => break,
            Some((rows, cols, rows_at)) if rows_at.is_none() || rows.max(cols) > 1 => {
                return Ok(Some(FoundSize { line, size: Layout::square(rows, cols).ok(), rows_at }));
            }
            None if words(text).map(|(_, word)| word).eq([b"-1"; 2]) => break,
            None if is_title(text, &input.rows.legend) => input.skip_title(line),
            _ => {
                let cause =
                    "expected a size line: the maze above already has all the rows that its own gives";
                return Err(input.source.fail_in(line, 0, cause));
            }
        }
    }
    Ok(None)
}

/// Whether a line is a possible `ROWS COLS` and nothing else.
pub(crate) fn is_size_line(line: &[u8]) -> bool {
    size_of(line)
        .is_some_and(|(rows, cols, end)| Layout::square(rows, cols).is_ok() && tiles_in(&line[end..]) == 0)
}

/// The two numbers that a line begins with, as `5 7` or `5x7`, and the offset after them.
fn size_of(line: &[u8]) -> Option<(usize, usize, usize)> {
    let mut parts = size_words(line);
    let rows = number(parts.next()?.1)?;
    let (offset, cols) = parts.next()?;
    Some((rows, number(cols)?, offset + cols.len()))
}

fn is_ones(line: &[u8]) -> bool {
    chars(line).all(|(_, symbol)| matches!(symbol, '1' | '"') || is_separator(symbol))
}

/// The number on a line that holds nothing else.
fn lone_number(line: &[u8]) -> Option<usize> {
    let mut words = words(line);
    number(words.next()?.1).filter(|_| words.next().is_none())
}

/// The tiles that a line holds if it is a row: its words, or the characters of its only word.
pub(super) fn tiles_in(line: &[u8]) -> usize {
    let words = Separator::of(line).words(line);
    // Blanks between runs of ones may be floor, but not beside a `0`.
    let symbol = if line.contains(&b'0') { Symbol::of_parted } else { Symbol::of_word };
    match words.clone().count() {
        0 => 0,
        several if several > 1 && words.clone().all(|(_, word)| symbol(word).is_some()) => several,
        _ => chars(trim_end(line.trim_ascii_start()))
            .filter(|&(_, symbol)| symbol == ' ' || !is_separator(symbol))
            .count(),
    }
}
