//! Guesses for the grids that the options say are all numbers, or layers.
//!
//! Among costs any number can be a tile, so a size is told from a row only by the lengths of the lines below.

use std::collections::HashSet;

use mazekit_grid::Layout;

use super::sizes::{size_or_row, tiles_in};
use crate::input::ReaderInput;
use crate::source::Line;
use crate::symbol::{Symbol, chars, is_rule, number, size_words, words};
use crate::text::dialect::Sizes;
use crate::text::spelling::{Separator, Spelling};
use crate::tiles::{Legend, Role};
use crate::{Format, ReadError};

/// What spreadsheets and programs write for a tile that has no number.
const NO_NUMBER: [&str; 4] = ["none", "null", "wall", "n/a"];

/// What gives the mazes their sizes and, if their number comes first, the first size line. It is `None` if the
/// guesses for any other maze are to be made.
pub(super) fn of_first_lines(
    input: &mut ReaderInput,
    first: Line,
) -> Result<Option<(Sizes, Option<Line>)>, ReadError> {
    let (second, is_weighted) = (input.source.filled_line_after(first)?, input.options.weighted);
    let kinds = [(Sizes::Layers, 3, input.options.layers), (Sizes::RowsCols, 2, is_weighted)];
    let lone = sides_in(input.source.text(first), 1).map(|sides| sides[0]);
    for (sizes, count, _) in kinds.into_iter().filter(|kind| kind.2) {
        if is_size_line(input, first, count)? {
            return Ok(Some((sizes, None)));
        } else if let (Some(_), Some(second)) = (lone, second)
            && is_size_line(input, second, count)?
        {
            return Ok(Some((sizes, Some(second))));
        }
    }
    let (Some(side), Some(second), true) = (lone, second, is_weighted) else {
        return Ok(is_weighted.then_some((Sizes::Lines, None)));
    };
    let [own, below] = [first, second].map(|line| width(input, line));
    let is_side = below == side && (own != below || input.options.from == Some(Format::Matrix));
    Ok(Some((if is_side { Sizes::Side } else { Sizes::Lines }, None)))
}

/// The numbers of a line that holds just so many, all whole.
pub(super) fn sides_in(line: &[u8], count: usize) -> Option<Vec<usize>> {
    let sides: Option<Vec<_>> = size_words(line).take(count + 1).map(|(_, word)| number(word)).collect();
    sides.filter(|sides| sides.len() == count)
}

/// Whether a line is a size of `count` numbers, and not a row.
fn is_size_line(input: &mut ReaderInput, line: Line, count: usize) -> Result<bool, ReadError> {
    let text = input.source.text(line);
    let Some(sides) = sides_in(text, count) else { return Ok(false) };
    let legend = &input.rows.legend;
    let is_tile = |&side: &usize| {
        legend.allows_unknown() || legend.role(Symbol::of_integer(side as i64)) != Role::Unknown
    };
    if !sides.iter().all(is_tile) || words(text).count() < count || input.options.from == Some(Format::Matrix)
    {
        return Ok(true);
    }
    let separator = Separator::of(text).0;
    // A row with empty fields in it has as few numbers as a size has.
    let mut fields = text.split(|&byte| char::from(byte) == separator).take(count);
    if separator != ' ' && fields.any(|field| field.trim_ascii().is_empty()) {
        return Ok(false);
    }
    let Some(below) = input.source.filled_line_after(line)?.map(|next| width(input, next)) else {
        return Ok(false);
    };
    if below != count {
        return Ok(sides.contains(&below));
    } else if separator != ' ' || input.options.from == Some(Format::Csv) || !sizes_fit(input, line, count)? {
        return Ok(false);
    }
    Err(size_or_row(input, line))
}

/// Whether the file reads to its end as mazes under size lines, though their rows are just as long as those.
fn sizes_fit(input: &mut ReaderInput, first: Line, count: usize) -> Result<bool, ReadError> {
    let mut next = Some(first);
    while let Some(mut line) = next {
        let sides = sides_in(input.source.text(line), count).filter(|sides| sides.contains(&count));
        let Some(tiles) = sides.and_then(|sides| sides.into_iter().try_fold(1, usize::checked_mul)) else {
            return Ok(sides_in(input.source.text(line), count) == Some(vec![0; count])
                && line.number > first.number);
        };
        for _ in 0..(tiles / count).max(1) {
            let Some(row) = input.source.filled_line_after(line)?.filter(|_| tiles > 0) else {
                return Ok(false);
            };
            line = row;
        }
        next = input.source.filled_line_after(line)?;
    }
    Ok(true)
}

/// The tiles that a line holds if it is a row.
fn width(input: &ReaderInput, line: Line) -> usize {
    let text = input.source.text(line);
    if input.options.weighted { spelling_of(input, text, None).count(text) } else { tiles_in(text) }
}

/// Costs are parted by separators, unless the first row is a single run of digits.
pub(super) fn spelling_of(input: &ReaderInput, row: &[u8], size: Option<Layout>) -> Spelling {
    let (separator, legend) = (Separator::of(row), &input.rows.legend);
    let may_be_packed = input.options.from != Some(Format::Csv) && size.is_none_or(|size| size.cols() > 1);
    let mut words = separator.words(row);
    match (words.next(), words.next()) {
        (Some((margin, word)), None) if may_be_packed && word.len() > 1 && is_packed(word, legend) => {
            Spelling::Columns { margin: Some(chars(&row[..margin]).count()), step: 1 }
        }
        _ => Spelling::Words(separator),
    }
}

/// Whether a word is a row of one digit a tile. It may have a fault in it.
fn is_packed(word: &[u8], legend: &Legend) -> bool {
    let is_tile = |symbol: char| legend.role(symbol.into()) != Role::Unknown;
    chars(word).all(|(_, symbol)| is_tile(symbol)) || Symbol::of_value(word).is_none()
}

/// Whether a line above or below a grid of costs is text, and no row with a fault in it.
pub(super) fn is_title(line: &[u8], legend: &Legend) -> bool {
    let words = Vec::from_iter(words(line).map(|(_, word)| word));
    let letters = |word: &[u8]| {
        let unknown =
            chars(word).filter(|&(_, it)| it.is_alphabetic() && legend.role(it.into()) == Role::Unknown);
        unknown.map(|(_, letter)| letter.len_utf8()).sum::<usize>()
    };
    let is_number =
        |word: &&[u8]| Symbol::of_value(word).is_some_and(|it| it.number().is_some() || legend.is_named(it));
    let is_text = |word: &&[u8]| {
        let is_gap = NO_NUMBER.iter().any(|gap| word.eq_ignore_ascii_case(gap.as_bytes()));
        letters(word) > 2 && !is_number(word) && !is_gap
    };
    // The names of columns, such as `a,b,c` or `V1 V2`, all differ.
    let are_names = words.len() > 1
        && words.iter().all(|word| !is_number(word) && (letters(word) > 0 || word == b"\"\""))
        && HashSet::<_>::from_iter(&words).len() == words.len();
    let is_decoration = line.starts_with(b"```") || is_rule(line) && !legend.is_named('-'.into());
    are_names || is_decoration || words.iter().any(is_text) && !words.first().is_some_and(is_number)
}

/// Whether a line that counts up from 0 or 1 is the first row of costs, and not the numbers of the columns.
/// It is `None` where both are likely, as they are in a CSV file that pandas may have written.
pub(super) fn counting_is_row(input: &mut ReaderInput, line: Line) -> Result<Option<bool>, ReadError> {
    let below = input.source.filled_line_after(line)?.map(|next| width(input, next));
    let text = input.source.text(line);
    let is_counting = words(text).zip(0..).all(|((_, word), nth)| number(word) == Some(nth));
    Ok(match (words(text).count(), below) {
        (count, Some(below))
            if below == count + 1 && (is_counting && count > 2 || text.starts_with(b",")) =>
        {
            Some(false)
        }
        (2.., Some(_)) if is_counting && text.contains(&b',') && input.options.skip_lines.is_none() => None,
        _ => Some(true),
    })
}
