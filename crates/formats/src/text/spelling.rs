//! How a maze's lines are cut into tiles.

use mazekit_error::{ErrorKind, Message};

use crate::error::Cause;
use crate::input::quoted;
use crate::settings::WEIGHTED;
use crate::symbol::{Symbol, chars, is_separator, split};
use crate::tiles::{RowPattern, Rows};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// `0 1 0` or `#,.,#`: any run of separators parts two tiles.
    Words(Separator),
    /// `1,,1`: a spreadsheet whose empty fields are floor.
    Fields { separator: char, margin: BlankMargin },
    /// `#.#` or `#   #`: every `step`th character is a tile.
    Columns { margin: BlankMargin, step: usize },
    /// A judge's input: every character but a separator is a tile. If they are spaced, no two may touch.
    /// A `;` is no separator where the problem has it for a symbol.
    /// Where it has numbers, each word is a tile.
    Loose { is_spaced: bool, has_semicolons: bool, has_numbers: bool },
}

/// The blanks before every row that are no tiles. Those after a row are then no tiles either.
/// A maze without an outer wall has no margin: all its blanks are floor.
pub(crate) type BlankMargin = Option<usize>;

/// The separator of a maze's first line. If the line has several, `;` wins over a tab, then `,`, `|`
/// and a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Separator(pub(super) char);

/// A byte offset in a line, and what is wrong there.
pub(crate) type OffsetCause = (usize, Cause);

impl Separator {
    pub(super) fn of(line: &[u8]) -> Self {
        let inside = line.trim_ascii();
        let inside = match inside {
            [rest @ .., b';'] => rest,
            [rest @ .., b','] if rest.contains(&b'|') || rest.contains(&b' ') => rest,
            _ => inside,
        };
        // Tabs round a lone tile are empty fields, but before several they are a margin.
        let inside = if inside.len() == 1 { line } else { inside };
        let has_digits = line.iter().any(u8::is_ascii_digit);
        let rank = |symbol| ['|', ',', '\t', ';'].iter().position(|&known| known == symbol);
        let found = chars(inside).map(|(_, symbol)| symbol).filter(|&symbol| symbol != '|' || has_digits);
        Self(found.max_by_key(|&symbol| rank(symbol)).filter(|&symbol| rank(symbol).is_some()).unwrap_or(' '))
    }

    pub(super) fn words(self, line: &[u8]) -> impl Iterator<Item = (usize, &[u8])> + Clone {
        // Where semicolons or tabs part the tiles, `1,0` is one, with a decimal comma.
        let is_digit = |offset: usize| line.get(offset).is_some_and(u8::is_ascii_digit);
        let is_decimal =
            move |at: usize| matches!(self.0, ';' | '\t') && is_digit(at + 1) && is_digit(at.wrapping_sub(1));
        split(line, move |offset, symbol| match symbol {
            ',' => !is_decimal(offset),
            ' ' if self.0 != ' ' && line[offset.saturating_sub(1)..].starts_with(b"\" \"") => false,
            _ => is_separator(symbol) || symbol == self.0,
        })
    }
}

impl Spelling {
    /// Whether blanks are tiles, so that a line may have lost those at its end.
    pub(super) fn counts_blanks(self) -> bool {
        matches!(self, Self::Fields { .. } | Self::Columns { .. })
    }

    pub(super) fn margin(self) -> BlankMargin {
        match self {
            Self::Words(_) | Self::Loose { .. } => Some(0),
            Self::Fields { margin, .. } | Self::Columns { margin, .. } => margin,
        }
    }

    fn trimmed(self, line: &[u8]) -> &[u8] {
        match self {
            Self::Loose { has_semicolons: true, .. } => line.trim_ascii_end(),
            _ if self.margin().is_some() => trim_end(line),
            _ => line,
        }
    }

    fn parts(self, symbol: char) -> bool {
        is_separator(symbol) && !(symbol == ';' && matches!(self, Self::Loose { has_semicolons: true, .. }))
    }

    /// Whether a line has nothing but separators.
    pub(super) fn is_blank(self, line: &[u8]) -> bool {
        chars(line).all(|(_, symbol)| self.parts(symbol))
    }

    /// Spaced tiles may also come packed, which the first two show.
    pub(super) fn for_first_row(self, line: &[u8]) -> Self {
        let Self::Loose { is_spaced: true, has_semicolons, has_numbers: false } = self else { return self };
        let second = chars(line).skip_while(|&(_, symbol)| self.parts(symbol)).nth(1);
        Self::Loose {
            is_spaced: second.is_none_or(|(_, next)| self.parts(next)),
            has_semicolons,
            has_numbers: false,
        }
    }

    /// The tiles of a line, up to the first fault.
    pub(super) fn count(self, line: &[u8]) -> usize {
        if let Self::Loose { has_numbers: false, .. } = self {
            return chars(line).filter(|&(_, symbol)| !self.parts(symbol)).count();
        }
        let mut count = 0;
        let _ = self.each_tile(self.trimmed(line), Symbol::of_value, |_, _| {
            count += 1;
            Ok(())
        });
        count
    }

    pub(super) fn has_commas(self) -> bool {
        matches!(self, Self::Words(Separator(',' | ';')) | Self::Fields { .. })
    }

    /// How many floor tiles a blank line would be, if it were a row.
    pub(super) fn blanks_in(self, line: &[u8]) -> usize {
        let count = |wanted| chars(line).filter(|&(_, symbol)| symbol == wanted).count();
        match self {
            Self::Words(_) | Self::Loose { .. } => 0,
            Self::Fields { separator, margin } => (count(separator) + 1).saturating_sub(margin.unwrap_or(0)),
            Self::Columns { margin, step } => count(' ').saturating_sub(margin.unwrap_or(0)).div_ceil(step),
        }
    }

    /// Where the tiles start, in a line that has a row's name before its `columns`.
    pub(super) fn past_label(self, line: &[u8], columns: usize) -> usize {
        let Self::Words(separator) = self else { return 0 };
        let words = separator.words(line);
        words.clone().nth(1).filter(|_| words.count() == columns + 1).map_or(0, |(offset, _)| offset)
    }

    /// The pattern that a row with these first bytes would have, were it all of two symbols.
    pub(super) fn pattern(self, row: &[u8], symbols: [u8; 2]) -> Option<RowPattern> {
        match self {
            Self::Words(separator) => {
                let has_decimals = matches!(separator.0, ';' | '\t') && row.get(1) == Some(&b',');
                Some(RowPattern::of_row(row, symbols)).filter(|pattern| !pattern.is_packed() && !has_decimals)
            }
            Self::Columns { margin: None | Some(0), step: 1 } => Some(RowPattern::packed(symbols)),
            Self::Loose { is_spaced, .. } => {
                Some(RowPattern::of_row(row, symbols)).filter(|pattern| !(is_spaced && pattern.is_packed()))
            }
            _ => None,
        }
    }

    /// Adds a line's tiles to `rows`.
    pub(crate) fn read(self, line: &[u8], rows: &mut Rows) -> Result<(), OffsetCause> {
        let line = self.trimmed(line);
        let tiles = if self.counts_blanks() { line } else { line.trim_ascii_start() };
        let pattern = self.pattern(tiles, rows.plain()).filter(|_| rows.len() == 0);
        if pattern.is_some_and(|pattern| rows.push_line(tiles, pattern)) {
            return Ok(());
        }
        self.each_tile(line, rows.legend.word_parser(), |offset, symbol| {
            rows.push(symbol).map_err(|cause| (offset, cause))
        })
    }

    /// Adds at most `most` of a line's tiles to `rows`, and gives an offset past the separator after them.
    pub(super) fn read_at_most(
        self,
        line: &[u8],
        most: usize,
        rows: &mut Rows,
    ) -> Result<usize, OffsetCause> {
        let tiles = line.trim_ascii_start();
        if let Some(pattern) = self.pattern(tiles, rows.plain()).filter(|_| rows.len() == 0)
            && let Some((taken, [b' ', rest @ ..])) = tiles.split_at_checked(pattern.span(most))
            && rows.push_line(taken, pattern)
        {
            return Ok(line.len() - rest.len());
        }
        let end = match self {
            _ if line.len() <= most => line.len(),
            // A word that is no tile must still be read, so that it is refused.
            Self::Loose { has_numbers: true, .. } => {
                split(line, |_, symbol| self.parts(symbol)).nth(most).map_or(line.len(), |(offset, _)| offset)
            }
            _ => self.offset_of(line, most),
        };
        self.read(&line[..end], rows).map(|()| end)
    }

    /// The byte offset of a line's `nth` tile, or of its end.
    pub(crate) fn offset_of(self, line: &[u8], nth: usize) -> usize {
        let (line, mut count) = (self.trimmed(line), 0..);
        if let Self::Loose { has_numbers: false, .. } = self {
            return chars(line)
                .filter(|&(_, symbol)| !self.parts(symbol))
                .nth(nth)
                .map_or(line.len(), |it| it.0);
        }
        let stop = |offset, _| if count.next() == Some(nth) { Err((offset, "".into())) } else { Ok(()) };
        self.each_tile(line, Symbol::of_value, stop).err().map_or(line.len(), |(offset, _)| offset)
    }

    fn each_tile(
        self,
        line: &[u8],
        parse: fn(&[u8]) -> Option<Symbol>,
        mut visit: impl FnMut(usize, Symbol) -> Result<(), OffsetCause>,
    ) -> Result<(), OffsetCause> {
        let mut visit_word =
            |(offset, word)| visit(offset, parse(word).ok_or_else(|| (offset, not_a_tile(word)))?);
        match self {
            Self::Words(separator) => {
                let mut last_end = None;
                separator.words(line).try_for_each(|(offset, word)| {
                    let end = last_end.replace(offset + word.len()).unwrap_or(offset);
                    let mut commas = chars(&line[end..offset]).filter(|&(_, symbol)| symbol == separator.0);
                    match commas.nth(1).filter(|_| self.has_commas()) {
                        Some((at, _)) => Err((end + at, "this field is empty: fill it, or delete it".into())),
                        None => visit_word((offset, word)),
                    }
                })
            }
            Self::Fields { separator, margin } => {
                let ends = chars(line).filter(|&(_, symbol)| symbol == separator).map(|(end, _)| end);
                let mut start = 0;
                ends.chain([line.len()]).enumerate().try_for_each(|(nth, end)| {
                    let field = (start, line[start..end].trim_ascii());
                    start = chars(&line[end..]).nth(1).map_or(line.len(), |(next, _)| end + next);
                    if nth < margin.unwrap_or(0) && field.1.is_empty() { Ok(()) } else { visit_word(field) }
                })
            }
            Self::Loose { has_numbers: true, .. } => {
                split(line, |_, symbol| self.parts(symbol)).try_for_each(visit_word)
            }
            Self::Loose { is_spaced, .. } => {
                split(line, |_, symbol| self.parts(symbol)).try_for_each(|(start, word)| {
                    // If `10` counted as two, a maze that is short of tiles would take them from the next size.
                    if is_spaced && chars(word).nth(1).is_some() {
                        return Err((start, not_a_tile(word)));
                    }
                    chars(word).try_for_each(|(offset, symbol)| visit(start + offset, Symbol::Char(symbol)))
                })
            }
            Self::Columns { margin, step } => {
                chars(line).enumerate().try_for_each(|(column, (offset, symbol))| {
                    match column.checked_sub(margin.unwrap_or(0)) {
                        Some(column) if column % step == 0 => visit(offset, Symbol::Char(symbol)),
                        _ if matches!(symbol, ' ' | '\t') => Ok(()),
                        _ => Err((offset, "this is out of line with the rows above".into())),
                    }
                })
            }
        }
    }
}

pub(crate) fn not_a_tile(word: &[u8]) -> Cause {
    let advice = match word.iter().all(u8::is_ascii_digit) {
        true => "a maze's digits are all spaced or all packed",
        false => "a tile is one character or a number",
    };
    let cause = Message::from(format!("{} is not one tile: ", quoted(word)));
    match Symbol::of_value(word) {
        Some(Symbol::Real(_)) if !word.iter().all(u8::is_ascii_digit) => Cause::new(
            ErrorKind::Malformed,
            cause + "a number must be whole, unless it is a cost under " + WEIGHTED,
        ),
        _ => Cause::new(ErrorKind::Malformed, cause + advice),
    }
}

/// A line without the separators at its end.
pub(super) fn trim_end(line: &[u8]) -> &[u8] {
    let line = &line[..line.iter().rposition(|&byte| !is_separator(byte.into())).map_or(0, |last| last + 1)];
    if line.last().is_none_or(u8::is_ascii_graphic) {
        return line;
    }
    let last = chars(line).filter(|&(_, symbol)| !is_separator(symbol)).last().map_or(0, |(last, _)| last);
    &line[..chars(&line[last..]).nth(1).map_or(line.len(), |(next, _)| last + next)]
}
