//! Reads what stands before a maze's rows: a size line, a square's side, or the number of cases.

use mazekit_grid::{Error, Layout};

use super::spelling::{Separator, trim_end};
use super::title::is_title;
use crate::ReadError;
use crate::input::ReaderInput;
use crate::source::{Line, Source};
use crate::symbol::{Symbol, chars, counted, is_separator, number, split, words};
use crate::tiles::Role;

/// What stands before each maze of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Framing {
    /// Nothing has been read yet. A skipped heading may have named this many columns.
    Unknown { named_columns: Option<usize> },
    /// `ROWS COLS`.
    Sizes {
        cases: Option<usize>,
        /// The wall and floor bytes, once the next cases may take the fast path in `regular.rs`.
        regular: Option<[u8; 2]>,
    },
    /// A square's side.
    Sides { cases: Option<usize> },
    /// No maze is left.
    Over,
}

impl Default for Framing {
    fn default() -> Self {
        Self::Unknown { named_columns: None }
    }
}

/// What is known of a maze before its rows are read.
#[derive(Clone, Copy, Default)]
pub(super) struct Heading {
    pub(super) size: Option<Layout>,
    /// The number of the size line.
    pub(super) line: usize,
    /// Where the tiles start, if they share the size line.
    pub(super) offset: usize,
    pub(super) named_columns: Option<usize>,
}

/// Passes what stands before the next maze's rows, if there is another maze.
pub(super) fn next_heading(input: &mut ReaderInput) -> Result<Option<Heading>, ReadError> {
    if let Framing::Unknown { named_columns } = input.framing {
        input.framing = first_framing(input)?;
        if input.framing == Framing::Over {
            return Ok(Some(Heading { named_columns, ..Heading::default() }));
        }
    }
    let cases = match input.framing {
        Framing::Sizes { cases, .. } | Framing::Sides { cases } => cases,
        _ => return Ok(None),
    };
    let heading = size_line(input)?;
    match (cases, heading) {
        (Some(cases), None) if cases > input.count => {
            let promise = counted(cases, "maze");
            Err(input.source.fail_at_end(format_args!(
                "the first line promises {promise}, but there are {}",
                input.count
            )))
        }
        (Some(cases), Some(heading)) if cases == input.count => {
            let promise = counted(cases, "maze");
            Err(input.source.fail_at(
                heading.line,
                format_args!("the first line promises {promise}, but here is another"),
            ))
        }
        _ => Ok(heading),
    }
}

/// How the file begins. `Over` means with the rows of its only maze.
fn first_framing(input: &mut ReaderInput) -> Result<Framing, ReadError> {
    let Some(first) = input.source.filled_line()? else { return Ok(Framing::Over) };
    if is_first_size_line(input, first)? {
        return Ok(Framing::Sizes { cases: None, regular: None });
    }
    let text = input.source.text(first);
    let Some(lone) = lone_number(text) else {
        return match words(text).next() {
            Some((offset, [b'-', b'1'..=b'9', ..]))
                if words(text).count() == 2 && !input.rows.legend.is_given() =>
            {
                Err(input.source.fail_in(first, offset, "a size cannot be negative"))
            }
            _ => Ok(Framing::Over),
        };
    };
    // A number alone on the first line may be a count of cases, the first half of a size, a square's
    // side, or a row of packed tiles. The lines below it decide, in that order.
    let (width, is_bare_one) = (tiles_in(text), text.trim_ascii() == b"1");
    let is_binary = chars(text).all(|(_, symbol)| matches!(symbol, '0' | '1') || is_separator(symbol));
    let is_top_wall = width > 2 && is_ones(text);
    let Some(second) = input.source.filled_line_after(first)? else {
        return Ok(if is_binary || width > 2 { Framing::Over } else { Framing::Sides { cases: None } });
    };
    if lone > 0 && !is_top_wall && is_first_size_line(input, second)? {
        input.source.pass(first);
        return Ok(Framing::Sizes { cases: Some(lone), regular: None });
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
            return Ok(Framing::Over);
        } else if cols == side {
            input.source.pass(first);
            return Ok(Framing::Sides { cases: Some(lone) });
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
    Ok(if is_side { Framing::Sides { cases: None } } else { Framing::Over })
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
    let is_tile = |number: usize| {
        let digit = char::from_digit(number.min(10) as u32, 10);
        digit.is_some_and(|digit| input.rows.legend.role(Symbol::Char(digit)) != Role::Unknown)
    };
    let (are_tiles, rest) = (is_tile(rows) && is_tile(cols), tiles_in(&text[end..]));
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

/// Passes the next size line and any titles before it. `0 0` or `-1 -1` ends the input.
fn size_line(input: &mut ReaderInput) -> Result<Option<Heading>, ReadError> {
    while let Some(line) = input.source.filled_line()? {
        let text = input.source.text(line);
        let size = match input.framing {
            Framing::Sides { .. } => lone_number(text).map(|side| (side, side, text.len())),
            _ => size_of(text),
        };
        let Some((rows, cols, end)) = size else {
            if words(text).map(|(_, word)| word).eq([b"-1"; 2]) {
                return Ok(None);
            } else if !is_title(text, &input.rows.legend) {
                return Err(surplus_row(&input.source, line));
            }
            input.skip_title(line);
            continue;
        };
        let has_rows = tiles_in(&text[end..]) > 0;
        let size = match Layout::square(rows, cols) {
            _ if has_rows && rows.max(cols) < 2 => return Err(surplus_row(&input.source, line)),
            Err(Error::Empty) if rows == cols && input.count > 0 => return Ok(None),
            size => size.map_err(|error| input.source.fail_in(line, 0, error))?,
        };
        if !has_rows {
            input.source.pass(line);
        }
        let offset = if has_rows { end } else { 0 };
        return Ok(Some(Heading { size: Some(size), line: line.number, offset, named_columns: None }));
    }
    Ok(None)
}

fn surplus_row(source: &Source, line: Line) -> ReadError {
    source.fail_in(
        line,
        0,
        "expected a size line: the maze above already has all the rows that its own gives",
    )
}

/// Whether a line is a possible `ROWS COLS` and nothing else.
pub(crate) fn is_size_line(line: &[u8]) -> bool {
    size_of(line)
        .is_some_and(|(rows, cols, end)| Layout::square(rows, cols).is_ok() && tiles_in(&line[end..]) == 0)
}

/// The two numbers that a line begins with, as `5 7` or `5x7`, and the offset after them.
pub(super) fn size_of(line: &[u8]) -> Option<(usize, usize, usize)> {
    let mut parts = split(line, |_, symbol| is_separator(symbol) || matches!(symbol, 'x' | 'X' | '×' | '*'));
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
fn tiles_in(line: &[u8]) -> usize {
    let words = Separator::of(line).words(line);
    match words.clone().count() {
        0 => 0,
        several if several > 1 && words.clone().all(|(_, word)| Symbol::of_word(word).is_some()) => several,
        _ => chars(trim_end(line.trim_ascii_start()))
            .filter(|&(_, symbol)| symbol == ' ' || !is_separator(symbol))
            .count(),
    }
}
