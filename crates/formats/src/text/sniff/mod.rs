//! Guesses the [`Dialect`] of the next maze. It passes titles, and only looks at all else.

mod footer;
mod numbers;
mod sizes;
mod spacing;
mod title;

pub(crate) use sizes::is_size_line;
pub(crate) use title::{begins, is_title, skip_heading};

use std::collections::HashSet;

use super::dialect::{Dialect, Sizes};
use super::spelling::Spelling;
use crate::ReadError;
use crate::ends::EndHints;
use crate::input::ReaderInput;
use crate::source::Line;
use crate::symbol::{Symbol, chars, counted, words};

/// The dialect of the next maze, or none if the text shows that no maze is left.
pub(super) fn next_dialect(input: &mut ReaderInput) -> Result<Option<Dialect>, ReadError> {
    if let Some(stated) = input.text.stated {
        return Ok(Some(stated.dialect()));
    }
    let mut counted_line = None;
    if input.count == 0 {
        (input.text.sizes, counted_line) = sizes::of_first_lines(input)?;
    }
    let mut dialect = Dialect {
        is_counted: counted_line.is_some(),
        sizes: input.text.sizes,
        spelling: Spelling::Columns { margin: None, step: 1 },
        named_columns: None,
        ends: None,
        is_footer: None,
    };
    if dialect.sizes == Sizes::Lines {
        let Some(first) = input.source.filled_line()? else { return Ok(None) };
        dialect.spelling = spacing::spelling_of(input, first, 0, None)?;
        dialect.named_columns = input.text.named_columns;
        dialect.is_footer = Some(footer::is_footer);
        return Ok(Some(dialect));
    }
    let Some(found) = sizes::next_size_line(input, counted_line)? else { return Ok(None) };
    // The strict reader says what is wrong with a bad size, or with one that has no rows.
    let Some(size) = found.size else { return Ok(Some(dialect)) };
    if let Some(offset) = found.rows_at {
        dialect.spelling = spacing::spelling_of(input, found.line, offset, Some(size))?;
    } else if let Some(first) = input.source.filled_line_after(found.line)? {
        dialect.spelling = spacing::spelling_of(input, first, 0, Some(size))?;
        if dialect.sizes != Sizes::Layers
            && size.rows() != size.cols()
            && dialect.spelling.count(input.source.text(first)) == size.rows()
        {
            dialect.sizes = Sizes::ColsRows;
            input.notes.say("transposed", || {
                format!("line {} gives the columns first, as the rows under it show", found.line.number)
            });
        }
    }
    Ok(Some(dialect))
}

/// Makes and tells the guesses that depend on the symbols that the rows turned out to have.
pub(super) fn after_rows(
    input: &mut ReaderInput,
    dialect: Dialect,
    hints: &mut EndHints,
) -> Result<(), ReadError> {
    if let (Some(margin @ 1..), true) = (dialect.spelling.margin(), input.rows.seen.blank) {
        let columns = counted(margin, "blank column");
        input.notes.say("margin", || format!("a margin of {columns} is not part of the maze"));
    }
    if input.options.weighted && dialect.spelling.counts_blanks() && dialect.sizes == Sizes::Lines {
        input.notes.say("packed", || "the digits touch, so each was read as one tile's cost");
    }
    if let Spelling::Columns { step: 2, .. } = dialect.spelling {
        input.notes.say("spaced", || "every other column is blank, and was read as spacing between tiles");
    }
    if dialect.sizes.are_written() && dialect.ends.is_none() {
        // This is the classic problem, which runs from corner to corner.
        if input.rows.are_digits() || input.options.weighted {
            hints.openings.clear();
        }
        footer::pass_if_it_gives_ends(input)?;
    }
    Ok(())
}

/// The different symbols in the `most` lines below this one, as words and as characters. With
/// `has_names`, the first word of each line is left out.
fn symbols_below(
    input: &mut ReaderInput,
    mut line: Line,
    most: usize,
    has_names: bool,
) -> Result<HashSet<Symbol>, ReadError> {
    let mut symbols = HashSet::new();
    for _ in 0..most {
        let Some(next) = input.source.filled_line_after(line)? else { break };
        let text = input.source.text(next);
        for (_, word) in words(text).skip(has_names.into()) {
            match Symbol::of_parted(word) {
                Some(symbol) => symbols.extend([symbol]),
                None => symbols.extend(chars(word).map(|(_, symbol)| Symbol::Char(symbol))),
            }
        }
        symbols.extend(text.trim_ascii().contains(&b' ').then_some(Symbol::Char(' ')));
        line = next;
    }
    Ok(symbols)
}
