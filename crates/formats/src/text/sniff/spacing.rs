//! Decides how a maze's lines are cut into tiles, from as few of those lines as it takes.

use mazekit_grid::Layout;

use super::title::is_title;
use crate::input::ReaderInput;
use crate::source::Line;
use crate::symbol::{Symbol, chars, is_separator};
use crate::text::spelling::{Separator, Spelling, trim_end};
use crate::tiles::{Legend, Role};
use crate::{Format, ReadError};

/// Tiles that are separated, and whose floor is a visible symbol, are read as words. Otherwise blanks
/// may be floor, so the position of every character counts.
pub(super) fn spelling_of(
    input: &mut ReaderInput,
    first: Line,
    start: usize,
    size: Option<Layout>,
) -> Result<Spelling, ReadError> {
    if input.options.weighted {
        return Ok(super::numbers::spelling_of(input, &input.source.text(first)[start..], size));
    }
    let ReaderInput { source, rows, options, .. } = input;
    let separator = Separator::of(&source.text(first)[start..]);
    let text = &source.text(first)[start..];
    let mut fields =
        text.split(|&byte| byte == b';').map(|field| (field.len(), separator.words(field).count()));
    if let (';', Some((end, 2..)), Some((_, 2..))) = (separator.0, fields.next(), fields.next()) {
        let cause = "this `;` seems to end a row: put each row on a line of its own, or all in brackets";
        return Err(source.fail_in(first, start + end, cause));
    }
    let mut sample = Sample {
        separator,
        size,
        is_csv: options.from == Some(Format::Csv),
        lines: 0,
        are_joined: false,
        indent: usize::MAX,
        parities: 0,
        width: 0,
        has_margin: size.is_some(),
        is_narrow: size.is_none(),
    };
    // The maze has at least this many lines, whichever of its sides comes first. Looking further could
    // keep a terminal waiting.
    let most = size.map_or(usize::MAX, |size| size.rows().min(size.cols()));
    let (mut line, mut offset) = (first, start);
    loop {
        if let Some(settled) = sample.add(&source.text(line)[offset..], &rows.legend) {
            return Ok(settled);
        }
        match if sample.lines < most { source.filled_line_after(line)? } else { None } {
            Some(next) if !is_title(source.text(next), &rows.legend) => (line, offset) = (next, 0),
            _ => return Ok(sample.with_blanks()),
        }
    }
}

/// What the lines so far show about the spelling.
struct Sample {
    separator: Separator,
    size: Option<Layout>,
    is_csv: bool,
    lines: usize,
    /// Whether any two tiles touch.
    are_joined: bool,
    /// The margin that all lines share.
    indent: usize,
    /// A bit for symbols in even columns, and one for odd.
    parities: u8,
    width: usize,
    /// Whether the first line is an outer wall or shows its floor, so that blanks round it mean nothing.
    has_margin: bool,
    /// Whether all lines so far are one tile or two, with no room for a blank as floor. Such a maze is too
    /// narrow to show an outer wall.
    is_narrow: bool,
}

impl Sample {
    /// Takes a line, and gives the spelling if that settles it.
    fn add(&mut self, line: &[u8], legend: &Legend) -> Option<Spelling> {
        self.lines += 1;
        let words = self.separator.words(line).map(|(_, word)| word);
        // A run of ones may stand beside blanks for floor, and a long run of digits is packed tiles. But
        // `100` is a number if it is named, or if any number may be a tile and blanks cannot be floor.
        let has_numbers = legend.allows_unknown() && (self.separator.0 != ' ' || line.contains(&b'0'));
        let has_digit = words.clone().any(|word| matches!(word, [b'0'..=b'9']));
        let is_named = |word| Symbol::of_parted(word).is_some_and(|symbol| legend.is_named(symbol));
        let symbols =
            words.clone().map(|word| match has_numbers && (word.len() <= 3 || has_digit) || is_named(word) {
                true => Symbol::of_parted(word),
                false => Symbol::of_word(word),
            });
        let only_word = words.clone().next().filter(|_| words.clone().nth(1).is_none());
        // Alone on a line, `120` or `00E0` is packed tiles, though `1.0`, `"1"` or `True` is one.
        let is_packed = |word: &[u8]| {
            chars(word).nth(1).is_some_and(|(_, second)| second != '.')
                && !matches!(word[0].to_ascii_lowercase(), b'"' | b't' | b'f')
        };
        let were_parted = self.lines > 1 && !self.are_joined;
        self.are_joined = self.are_joined
            || only_word.is_some_and(|word| is_packed(word) && !(self.is_csv && is_named(word)))
            || symbols.clone().any(|symbol| symbol.is_none());
        let settles = |symbol: Symbol| match legend.role(symbol) {
            _ if self.size.is_some() && matches!(symbol, Symbol::Char('0'..='9')) => true,
            Role::Terrain => symbol.number().is_some(),
            Role::Unknown => legend.others() != Role::Wall,
            role => symbol != Symbol::Char(' ') && role == Role::Floor,
        };
        // A line has fields even if one of them is no tile. The error can then name that field. Read by
        // columns, it would name the separator or, where any symbol is a tile, be missed.
        let has_fields = match self.separator.0 {
            ' ' => {
                words.clone().any(is_fraction)
                    && words.clone().all(|it| is_fraction(it) || Symbol::of_parted(it).is_some())
            }
            separator if legend.is_named(separator.into()) => false,
            _ if self.lines > 1 => were_parted,
            _ => {
                let are_tiles = has_digit || 2 * symbols.clone().flatten().count() > words.clone().count();
                only_word.is_none() && (self.is_csv || !legend.is_given() || are_tiles)
            }
        };
        // Nobody writes a wall as `"1"` or `1.0` and its floor as a blank.
        let is_spelt_out = self.separator.0 == ' ' && words.clone().any(|word| chars(word).nth(2).is_some());
        if if self.are_joined { has_fields } else { is_spelt_out || symbols.flatten().any(settles) } {
            return Some(Spelling::Words(self.separator));
        }
        self.has_margin |= self.lines == 1 && self.shows_margin(line, legend);
        let is_margin = |&(_, symbol): &(usize, char)| match self.separator.0 {
            separator if separator != ' ' && !self.are_joined => symbol == separator,
            _ => matches!(symbol, ' ' | '\t'),
        };
        self.indent = self.indent.min(chars(line).take_while(is_margin).count());
        let ink = Vec::from_iter(chars(trim_end(line)).take(4 * usize::from(self.is_narrow)).map(|it| it.1));
        self.is_narrow &= matches!(ink[..], [_] | [_, _] | [_, ',' | ';' | '\t', _] | ['1', ' ', '1'])
            && !is_separator(ink[0])
            && chars(line).nth(ink.len() + 2).is_none()
            && (self.lines == 1 || ink.len() == self.width);
        if self.are_joined && self.indent == 0 && !self.is_narrow {
            return Some(self.with_blanks());
        }
        for (column, _) in chars(line).enumerate().filter(|(_, (_, symbol))| !is_separator(*symbol)) {
            (self.parities, self.width) = (self.parities | 1 << (column % 2), self.width.max(column + 1));
        }
        None
    }

    /// Whether a line has a visible floor, or is more than half filled as an outer wall is.
    fn shows_margin(&self, line: &[u8], legend: &Legend) -> bool {
        let ink = chars(line).enumerate().filter(|(_, (_, symbol))| !is_separator(*symbol));
        let shows_floor =
            ink.clone().any(|(_, (_, symbol))| legend.role(Symbol::Char(symbol)) == Role::Floor);
        let columns = ink.map(|(column, _)| column);
        let span =
            columns.clone().last().zip(columns.clone().next()).map_or(0, |(last, first)| last + 1 - first);
        let count = columns.count();
        shows_floor || count > 2 && 2 * count > span
    }

    /// The spelling of a maze whose floor may be blanks.
    fn with_blanks(&self) -> Spelling {
        // Under a size line, blanks are margin or spacing only if the rows are too long with them.
        let is_too_wide = |width| self.size.is_none_or(|size| width > size.cols());
        let indent = if is_too_wide(self.width) { self.indent } else { 0 };
        let (width, has_margin) = (self.width.saturating_sub(indent), self.has_margin || self.is_narrow);
        let margin = has_margin.then_some(indent);
        // Symbols that keep to every other column may be chance in a very small maze.
        let is_telling = if has_margin { width > 1 } else { width > 3 && self.lines > 2 };
        let is_spaced = self.parities != 0b11 && is_telling && is_too_wide(width) && !self.are_joined;
        match self.separator.0 {
            separator if separator != ' ' && !self.are_joined => Spelling::Fields { separator, margin },
            _ if is_spaced => Spelling::Columns { margin: margin.or(Some(indent % 2)), step: 2 },
            _ => Spelling::Columns { margin, step: 1 },
        }
    }
}

/// Whether a word is a number that is no tile, such as `0.5` or `nan`.
fn is_fraction(word: &[u8]) -> bool {
    let value = str::from_utf8(word).ok().and_then(|word| word.parse::<f64>().ok());
    // A long row of packed digits overflows to infinity, and is still a row.
    let overflows = |value: f64| value.is_infinite() && word[0].is_ascii_digit();
    value.is_some_and(|value| value.fract() != 0.0 && !overflows(value)) && !word.starts_with(b".")
}
