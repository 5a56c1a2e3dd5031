//! Telling rows from the other text that people put around a maze.

use super::Framing;
use super::framing::size_of;
use crate::ReadError;
use crate::input::Input;
use crate::source::Line;
use crate::symbol::{Symbol, chars, is_separator, number, words};
use crate::tiles::{Legend, Role};

/// A title shows itself within this many bytes.
const LOOKED_AT: usize = 1024;

/// Whether a plain grid, or its size line, can begin here.
pub(crate) fn begins(input: &mut Input, line: Line) -> Result<bool, ReadError> {
    let text = input.source.text(line);
    if is_title(text, &input.rows.legend) || numbers_columns(text, &input.rows.legend) {
        return Ok(false);
    }
    // Dashes under a title, or above rows that have none, are a rule and not a row of floor.
    let is_rule = line.number > 1 && text.len() > 2 && words(text).all(|(_, word)| word.ends_with(b"---"));
    if is_rule
        && text.iter().all(|&byte| byte == b'-' || is_separator(byte.into()))
        && let Some(next) = input.source.filled_line_after(line)?
    {
        return Ok(input.source.text(next).contains(&b'-'));
    }
    Ok(true)
}

/// Whether a line has a word in it, or is mostly made of what no maze has.
pub(crate) fn is_title(line: &[u8], legend: &Legend) -> bool {
    let line = &line[..line.len().min(LOOKED_AT)];
    if size_of(line).is_some()
        || words(line).all(|(_, word)| word.len() > 1 && Symbol::of_word(word).is_some())
    {
        return false;
    }
    let (mut tiles, mut strangers, mut word) = (0, 0, Word::default());
    for (_, symbol) in chars(line).filter(|&(_, symbol)| symbol != '"') {
        let role = legend.role(Symbol::Char(symbol));
        if word.ends_in(symbol, role) {
            return true;
        }
        match role {
            _ if is_separator(symbol) => {}
            Role::Unknown => strangers += usize::from(!symbol.is_ascii_digit()),
            Role::Mark => tiles += usize::from(legend.is_named(symbol)),
            _ => tiles += 1,
        }
    }
    strangers > tiles || strangers == tiles && tiles > 1
}

/// The run of letters being read.
#[derive(Default)]
struct Word {
    letters: [char; 2],
    has_stranger: bool,
}

impl Word {
    /// Whether this symbol makes three different letters together, in a run that cannot be tiles.
    fn ends_in(&mut self, symbol: char, role: Role) -> bool {
        if !symbol.is_alphabetic() || role == Role::Wall && symbol != 'x' {
            *self = Self::default();
            return false;
        }
        let [first, second] = self.letters;
        self.has_stranger |= role == Role::Unknown;
        self.letters = [second, symbol];
        self.has_stranger && first != '\0' && first != second && second != symbol && first != symbol
    }
}

/// Whether a line is `0 1 2 3 …` or `1 2 3 4 …`, as pandas and spreadsheets head their columns.
fn numbers_columns(line: &[u8], legend: &Legend) -> bool {
    let mut numbers = words(line).map(|(_, word)| number(word));
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    let last = numbers.try_fold(first, |last, next| next.filter(|&next| next == last + 1));
    last.is_some_and(|last| {
        let is_named = char::from_digit(last.min(10) as u32, 10).is_some_and(|digit| legend.is_named(digit));
        !is_named && last - first >= if line.starts_with(b",") { 2 } else { 3 }
    })
}

/// Passes a line that stands before the maze. If it names the columns, the rows may have names too.
pub(crate) fn skip_heading(input: &mut Input, line: Line) {
    let text = input.source.text(line);
    let corner = text.strip_prefix(b"\"\"").unwrap_or(text);
    if numbers_columns(text, &input.rows.legend) || matches!(corner, [b',' | b';' | b'\t', ..]) {
        let columns = words(corner).count();
        input.framing = Framing::Unknown { named_columns: Some(columns) };
    }
    input.skip_title(line);
}
