//! Reads the numbers before a maze's rows: the number of mazes, the size and the ends.

use mazekit_grid::{Layout, Pos};

use crate::ReadError;
use crate::error::Cause;
use crate::input::ReaderInput;
use crate::source::{Line, Source};
use crate::symbol::{counted, number, size_words};
use crate::text::Spelling;
use crate::text::dialect::{Dialect, EndsRule, Sizes};

/// What is known of a maze before its rows are read.
#[derive(Clone, Copy)]
pub(super) struct Header {
    /// That of all the layers, one under another.
    pub(super) size: Option<Layout>,
    pub(super) layers: Option<usize>,
    /// The number of the maze's first line.
    pub(super) line: usize,
    /// The start and the goal, if the dialect has them here.
    pub(super) ends: [Pos; 2],
}

/// Passes what stands before the next maze's rows, if there is another maze.
pub(super) fn read(input: &mut ReaderInput, dialect: Dialect) -> Result<Option<Header>, ReadError> {
    let ReaderInput { source, text, count, .. } = input;
    if *count == 0 && dialect.is_counted {
        text.announced = Some(next_number(source, "the number of mazes")?.value);
    }
    let Some(first) = source.line_unless(|rest| dialect.spelling.is_blank(rest))? else {
        return check_end(input).map(|_| None);
    };
    if text.announced == Some(*count) {
        let cause = format!("the first line promises {}, but here is another", counted(*count, "maze"));
        return Err(fail_at_next(source, first, cause));
    }
    let layers = (dialect.sizes == Sizes::Layers).then(|| next_number(source, "the size")).transpose()?;
    let layers = layers.map(|layers| layers.value);
    let mut size = match dialect.sizes {
        Sizes::Fixed(_) | Sizes::Lines if *count > 0 => {
            return Err(fail_at_next(
                source,
                first,
                "the maze is complete and was answered, but more follows",
            ));
        }
        Sizes::Fixed(_) | Sizes::Lines => None,
        sizes => match size(source, sizes, layers.unwrap_or(1), *count > 0 && text.announced.is_none())? {
            None => return Ok(None),
            size => size,
        },
    };
    let mut ends = [Pos::default(); 2];
    if let Some(EndsRule::Header { origin }) = dialect.ends {
        ends = read_ends(source, origin, size, text.stated.is_none_or(|stated| stated.has_goal))?;
    }
    source.pass_rest_if(|rest| dialect.spelling.is_blank(rest));
    if let Sizes::Fixed(fixed) = dialect.sizes {
        size = is_filled(source, dialect.spelling, fixed)?.then_some(fixed);
    }
    Ok(Some(Header { size, layers, line: first.number, ends }))
}

/// Fails if the text ends before the mazes that it must hold. Otherwise gives false, for no more mazes.
pub(crate) fn check_end(input: &ReaderInput) -> Result<bool, ReadError> {
    match input.text.announced {
        None if input.count == 0 => Err(input.source.fail("the input is empty")),
        Some(count) if count > input.count => Err(input.source.fail_at_end(format_args!(
            "the first line promises {}, but there are {}",
            counted(count, "maze"),
            input.count
        ))),
        _ => Ok(false),
    }
}

/// The next maze's size. If zeros `may_end` the input, they give none.
fn size(
    source: &mut Source,
    sizes: Sizes,
    layers: usize,
    may_end: bool,
) -> Result<Option<Layout>, ReadError> {
    let first = next_number(source, "the size")?;
    let last = if sizes == Sizes::Side { first } else { next_number(source, "the rest of the size")? };
    let (rows, cols) = if sizes == Sizes::ColsRows { (last, first) } else { (first, last) };
    if may_end && (rows.value, cols.value) == (0, 0) {
        let Some(more) = source.filled_line()? else { return Ok(None) };
        return Err(fail_at_next(source, more, "a size of 0 has ended the input, but more follows"));
    }
    let place = if first.line.number == last.line.number { first } else { last };
    Layout::square(layers.saturating_mul(rows.value), cols.value)
        .map(Some)
        .map_err(|error| place.fail(source, error))
}

/// Whether the tiles just fill a fixed size, with nothing after them yet and in lines that are not the
/// rows of another size. Someone who types such a maze gets its answer without ending the input.
fn is_filled(source: &mut Source, spelling: Spelling, size: Layout) -> Result<bool, ReadError> {
    let (mut next, mut total, mut first, mut are_even) = (source.line()?, 0, None, true);
    while let Some(line) = next {
        let count = spelling.count(source.rest(line));
        are_even &= count == 0 || *first.get_or_insert(count) == count;
        total += count;
        if total >= size.place_count() {
            let fits = !are_even || first.is_some_and(|first| first == 1 || first % size.cols() == 0);
            return Ok(fits
                && total == size.place_count()
                && source.held_after(line).trim_ascii().is_empty());
        }
        next = source.line_after(line)?;
    }
    Ok(false)
}

/// Passes the start and any goal. Without a goal, the start is given twice.
pub(super) fn read_ends(
    source: &mut Source,
    origin: usize,
    size: Option<Layout>,
    has_goal: bool,
) -> Result<[Pos; 2], ReadError> {
    let start = end(source, "start", origin, size)?;
    Ok([start, if has_goal { end(source, "goal", origin, size)? } else { start }])
}

fn end(source: &mut Source, name: &str, origin: usize, size: Option<Layout>) -> Result<Pos, ReadError> {
    let mut index = |axis: &str, side: Option<usize>| {
        let (meaning, side) = (format!("the {name}'s {axis}"), side.unwrap_or(usize::MAX - 1));
        let number = next_number(source, &meaning)?;
        let index = number.value.checked_sub(origin).filter(|&index| index < side);
        index.ok_or_else(|| {
            number.fail(source, format!("{meaning} must be {origin} to {}", side - 1 + origin))
        })
    };
    Ok(Pos::new(index("row", size.map(Layout::rows))?, index("column", size.map(Layout::cols))?))
}

/// A number that has just been read, with its place.
#[derive(Clone, Copy)]
struct PlacedNumber {
    value: usize,
    line: Line,
    offset: usize,
}

impl PlacedNumber {
    fn fail(self, source: &Source, cause: impl Into<Cause>) -> ReadError {
        source.fail_in(self.line, self.offset, cause)
    }
}

/// Passes the next word, on whatever line, which must be a number with this `meaning`.
fn next_number(source: &mut Source, meaning: &str) -> Result<PlacedNumber, ReadError> {
    let Some(line) = source.filled_line()? else {
        return Err(source.fail_at_end(format_args!("the input ends before {meaning}")));
    };
    let (offset, word) = size_words(source.rest(line)).next().unwrap_or_default();
    let (offset, len) = (source.start_in(line) + offset, word.len());
    let zeros = word.iter().take(len.saturating_sub(1)).take_while(|&&digit| digit == b'0').count();
    let value = number(&word[zeros..])
        .ok_or_else(|| source.fail_in(line, offset, format_args!("expected {meaning}, in digits")))?;
    source.pass_to(line, offset + len);
    Ok(PlacedNumber { value, line, offset })
}

/// A fault at the first word of a line that has not been passed.
fn fail_at_next(source: &Source, line: Line, cause: impl Into<Cause>) -> ReadError {
    let rest = source.rest(line);
    source.fail_in(line, source.start_in(line) + rest.len() - rest.trim_ascii_start().len(), cause)
}
