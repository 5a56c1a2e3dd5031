//! Tells rows from the other text that people put around a maze. Any such line is called a *title*.

use mazekit_error::Message;

use super::sizes::{is_size_line, tiles_in};
use super::{numbers, symbols_below};
use crate::error::Cause;
use crate::input::ReaderInput;
use crate::settings::SKIP_LINES;
use crate::source::Line;
use crate::symbol::{Symbol, chars, is_rule, is_separator, number, words};
use crate::tiles::{Legend, Role};
use crate::{ReadError, ends};

/// How many rows are looked at to learn a maze's symbols. Any common symbol shows in far fewer.
const SAMPLED_ROWS: usize = 100;

/// Only this many bytes of a line are looked at, so that the test stays cheap on very long rows.
const LOOKED_AT: usize = 1024;

/// Whether a plain grid, or its size line, can begin here.
pub(crate) fn begins(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    let text = input.source.text(line);
    if is_title(text, &input.rows.legend) {
        return title_is_row(input, line);
    } else if input.options.weighted {
        return numbers::counting_is_row(input, line)?.ok_or_else(|| title_or_row(input, line));
    } else if let Some(last) = last_column_number(text) {
        return column_numbers_are_row(input, line, last);
    }
    // A plain PBM picture is a matrix under this mark.
    if line.number == 1 && text == b"P1" {
        return Ok(false);
    }
    if !is_rule(text) {
        return Ok(true);
    }
    // Dashes above rows that have none are an underline, and not a row of floor.
    let mut above = line;
    for rows_below in 0..2 {
        match input.source.filled_line_after(above)? {
            Some(next) if input.source.text(next).contains(&b'-') => return Ok(true),
            Some(next) => above = next,
            None => return Ok(rows_below == 0 || line.number == 1),
        }
    }
    Ok(false)
}

/// Whether a line that looks like a title is the first row, in a maze where any symbol may be a tile.
fn title_is_row(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    let text = input.source.text(line);
    let is_parted =
        words(text).nth(1).is_some() && words(text).all(|(_, word)| Symbol::of_parted(word).is_some());
    // A spreadsheet heads its columns `A,B,C`.
    let is_alphabet =
        is_parted && words(text).zip(b'a'..=b'z').all(|((_, word), next)| word.eq_ignore_ascii_case(&[next]));
    let has_fields = text.iter().any(|byte| b",;\t".contains(byte));
    if !input.rows.legend.allows_unknown() || is_alphabet || has_fields && !is_parted {
        return Ok(false);
    }
    let (width, mut above) = (tiles_in(text), line);
    for rows_below in 0..2 {
        match input.source.line_after(above)?.map(|next| (next, tiles_in(input.source.text(next)))) {
            Some((next, len)) if len == width => above = next,
            None | Some((_, 0)) if rows_below > 0 || input.options.skip_lines.is_some() => break,
            _ => return Ok(false),
        }
    }
    let below = symbols_below(input, line, SAMPLED_ROWS, false)?;
    let (text, legend) = (input.source.text(line), &input.rows.legend);
    let symbols =
        chars(text).filter(|&(_, it)| !(is_parted && is_separator(it))).map(|(_, it)| Symbol::Char(it));
    let is_familiar =
        |it| below.contains(&it) || legend.is_named(it) || matches!(it, Symbol::Char('S' | 'E'));
    if input.options.skip_lines.is_some() || symbols.clone().all(is_familiar) {
        return Ok(true);
    }
    let is_phrase = symbols.clone().any(|symbol| symbol == Symbol::Char(' '));
    let is_odd_letter = |&it: &Symbol| {
        legend.role(it) == Role::Unknown && !matches!(it, Symbol::Number(_) | Symbol::Char('2'..='9'))
    };
    let may_be_row = match symbols.clone().any(|symbol| legend.is_named(symbol)) {
        true => !is_phrase || below.contains(&Symbol::Char(' ')),
        false => !is_phrase && below.iter().any(is_odd_letter),
    };
    if may_be_row { Err(title_or_row(input, line)) } else { Ok(false) }
}

/// Whether `0 1 2 … last` is the first row, and not the numbers of the columns.
fn column_numbers_are_row(input: &mut ReaderInput, line: Line, last: usize) -> Result<bool, ReadError> {
    let legend = &input.rows.legend;
    let mut numbers = (2..=last).map(|number| Symbol::of_integer(number as i64));
    let are_tiles = legend.allows_unknown() || numbers.clone().all(|symbol| legend.is_named(symbol));
    // No row of tiles counts up so far by chance, and none begins with an empty field.
    if !are_tiles || last > 9 || input.source.text(line).starts_with(b",") {
        return Ok(false);
    }
    let below = symbols_below(input, line, SAMPLED_ROWS, true)?;
    let (legend, last) = (&input.rows.legend, Symbol::of_integer(last as i64));
    if input.options.skip_lines.is_some() || legend.is_named_end(last) {
        Ok(input.options.skip_lines.is_some() || !below.contains(&last))
    } else if below.contains(&last)
        || numbers.any(|symbol| legend.is_named(symbol) && !below.contains(&symbol))
    {
        Err(title_or_row(input, line))
    } else {
        Ok(false)
    }
}

fn title_or_row(input: &ReaderInput, line: Line) -> ReadError {
    let doubt = Message::from("this may be a heading or the first row: give ")
        + SKIP_LINES.set_to(line.number)
        + " to leave it out, or "
        + SKIP_LINES.set_to(line.number - 1)
        + " to read it";
    input.source.fail_in(line, 0, Cause::ambiguous(doubt))
}

/// Whether a line has a word in it, or is mostly made of what no maze has.
pub(crate) fn is_title(line: &[u8], legend: &Legend) -> bool {
    let line = &line[..line.len().min(LOOKED_AT)];
    if words(line).next().is_some_and(|(_, word)| ends::named_by(word).is_some()) && words(line).count() <= 3
    {
        return true;
    }
    if legend.is_weighted {
        return numbers::is_title(line, legend);
    }
    // A row of digits is still a row with `NaN` in it, and must be refused as one.
    let is_value = |word: &[u8]| match Symbol::of_word(word) {
        Some(Symbol::Char('0' | '1' | 'S' | 'E')) => true,
        // One digit after a blank may well be part of a title, as in `size 5 5`.
        Some(Symbol::Char('2'..='9')) => {
            legend.is_given() && (!line.contains(&b' ') || line[0].is_ascii_digit())
        }
        symbol => matches!(symbol, Some(Symbol::Number(_))) && legend.is_given(),
    };
    if is_size_line(line) || 2 * words(line).filter(|(_, word)| is_value(word)).count() > words(line).count()
    {
        return false;
    }
    let is_column_name = |word: &[u8]| match word {
        b"\"\"" => true,
        [b'"', b'A'..=b'Z', digits @ .., b'"'] | [b'A'..=b'Z', digits @ ..] => number(digits).is_some(),
        _ => false,
    };
    if words(line).count() > 1 && words(line).all(|(_, word)| is_column_name(word))
        || line.trim_ascii() == b"\"\"\""
    {
        return true;
    }
    let (mut tiles, mut unknowns, mut word) = (0, 0, Word::default());
    for (_, symbol) in chars(line) {
        let role = legend.role(Symbol::Char(symbol));
        if word.ends_in(symbol, role) {
            return true;
        }
        match role {
            _ if is_separator(symbol) => {}
            Role::Unknown => unknowns += usize::from(!matches!(symbol, '0'..='9' | '"' | '|')),
            Role::Mark | Role::MarkedWall => tiles += usize::from(legend.is_named_end(symbol.into())),
            _ => tiles += 1,
        }
    }
    unknowns > tiles || unknowns == tiles && tiles > 1
}

/// The run of letters being read.
#[derive(Default)]
struct Word {
    letters: [char; 2],
    has_unknown: bool,
}

impl Word {
    /// Adds a symbol, and says whether the run now looks like a word: its last three letters all differ,
    /// and at least one of its letters is no known tile.
    fn ends_in(&mut self, symbol: char, role: Role) -> bool {
        if !symbol.is_alphabetic() || role == Role::Wall && symbol != 'x' {
            *self = Self::default();
            return false;
        }
        let [first, second] = self.letters;
        self.has_unknown |= role == Role::Unknown;
        self.letters = [second, symbol];
        self.has_unknown && first != '\0' && first != second && second != symbol && first != symbol
    }
}

/// The last number of `0 1 2 3 …` or `1 2 3 4 …`, as pandas and spreadsheets head their columns.
fn last_column_number(line: &[u8]) -> Option<usize> {
    let mut numbers = words(line).map(|(_, word)| number(word));
    let first = numbers.next()?.filter(|&first| first <= 1)?;
    let last = numbers.try_fold(first, |last, next| next.filter(|&next| next == last + 1))?;
    Some(last).filter(|_| last - first >= if line.starts_with(b",") { 2 } else { 3 })
}

/// Passes a line that stands before the maze. If it names the columns, the rows may have names too.
pub(crate) fn skip_heading(input: &mut ReaderInput, line: Line) {
    let text = input.source.text(line);
    let corner = text.strip_prefix(b"\"\"").unwrap_or(text);
    let columns = words(corner).count();
    let has_empty_corner = matches!(corner, [b',' | b';' | b'\t', ..]) && !corner.contains(&b' ');
    let is_counting =
        last_column_number(text).is_some() || input.options.weighted && text.trim_ascii().starts_with(b"0");
    if is_counting || has_empty_corner && columns > 1 {
        input.text.named_columns = Some(columns);
    }
    input.skip_title(line);
}
