//! Tells rows from the other text that people put around a maze. Any such line is called a *title*.

use super::Framing;
use super::framing::is_size_line;
use crate::input::ReaderInput;
use crate::source::Line;
use crate::symbol::{Symbol, chars, is_separator, number, words};
use crate::tiles::{Legend, Role};
use crate::{ReadError, ends};

/// Only this many bytes of a line are looked at, so that the test stays cheap on very long rows.
const LOOKED_AT: usize = 1024;

/// Whether a plain grid, or its size line, can begin here.
pub(crate) fn begins(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    let text = input.source.text(line);
    if is_title(text, &input.rows.legend) || numbers_columns(text, &input.rows.legend) {
        return Ok(false);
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

/// Whether a line is only dashes, as under a title or the head of a Markdown table.
pub(super) fn is_rule(line: &[u8]) -> bool {
    line.iter().all(|byte| b"-|:, \t".contains(byte)) && line.windows(3).any(|three| three == b"---")
}

/// Whether a line has a word in it, or is mostly made of what no maze has.
pub(crate) fn is_title(line: &[u8], legend: &Legend) -> bool {
    let line = &line[..line.len().min(LOOKED_AT)];
    if words(line).next().is_some_and(|(_, word)| ends::named_by(word).is_some()) && words(line).count() <= 3
    {
        return true;
    }
    // A row of digits is still a row with `NaN` in it, and must be refused as one.
    let is_value = |word: &[u8]| match Symbol::of_word(word) {
        Some(Symbol::Char('0' | '1')) => true,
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
            Role::Mark => tiles += usize::from(legend.is_named_end(symbol.into())),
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

/// Whether a line is `0 1 2 3 …` or `1 2 3 4 …`, as pandas and spreadsheets head their columns.
fn numbers_columns(line: &[u8], legend: &Legend) -> bool {
    let mut numbers = words(line).map(|(_, word)| number(word));
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    let last = numbers.try_fold(first, |last, next| next.filter(|&next| next == last + 1));
    last.is_some_and(|last| {
        let is_named =
            char::from_digit(last.min(10) as u32, 10).is_some_and(|digit| legend.is_named_end(digit.into()));
        !is_named && last - first >= if line.starts_with(b",") { 2 } else { 3 }
    })
}

/// Passes a line that stands before the maze. If it names the columns, the rows may have names too.
pub(crate) fn skip_heading(input: &mut ReaderInput, line: Line) {
    let text = input.source.text(line);
    let corner = text.strip_prefix(b"\"\"").unwrap_or(text);
    let columns = words(corner).count();
    let has_empty_corner = matches!(corner, [b',' | b';' | b'\t', ..]) && !corner.contains(&b' ');
    if numbers_columns(text, &input.rows.legend) || has_empty_corner && columns > 1 {
        input.framing = Framing::Unknown { named_columns: Some(columns) };
    }
    input.skip_title(line);
}
