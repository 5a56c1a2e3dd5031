//! What the characters and words of a file stand for.

use std::fmt;

use mazekit_grid::Move;

/// What a file has for one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    Char(char),
    /// A whole number that is not one digit.
    Number(i64),
    /// The bits of any other number. Only a cost can be one.
    Real(u64),
}

impl Symbol {
    /// As [`Symbol::of_parted`], where tiles may be packed. There `101` is likelier three tiles than one.
    pub(crate) fn of_word(word: &[u8]) -> Option<Self> {
        Self::of_parted(word).filter(|_| word.len() == 1 || !is_binary(word))
    }

    /// One character, a whole number in any notation, or a truth value.
    pub(crate) fn of_parted(word: &[u8]) -> Option<Self> {
        let word = match word {
            [byte @ b' '..=b'~'] => return Some(Self::Char(char::from(*byte))),
            [b'"', inside @ .., b'"'] | [b'\'', inside @ .., b'\''] => inside,
            _ => word,
        };
        let mut symbols = chars(word).map(|(_, symbol)| symbol);
        match (symbols.next(), symbols.next()) {
            (only, None) => return Some(Self::Char(only.unwrap_or(' '))),
            _ if word.eq_ignore_ascii_case(b"true") => return Some(Self::Char('1')),
            _ if word.eq_ignore_ascii_case(b"false") => return Some(Self::Char('0')),
            // `010` is several tiles with nothing between them, and not a number.
            _ if word[0] == b'0' && is_binary(word) || word.len() > 32 => return None,
            _ => {}
        }
        let word = str::from_utf8(word).ok()?;
        let number = word.parse().or_else(|_| word.replace(',', ".").parse());
        Self::of_number(number.ok()?)
    }

    /// As [`Symbol::of_parted`], among costs, where any number is a tile.
    pub(crate) fn of_value(word: &[u8]) -> Option<Self> {
        Self::of_parted(word).or_else(|| {
            let word = str::from_utf8(word).ok()?.trim_matches(['"', '\'']);
            let number: f64 = word.parse().or_else(|_| word.replace(',', ".").parse()).ok()?;
            // Only `inf` spelt out is a wall. Digits that overflow are a cost too large.
            let overflows = number == f64::INFINITY && word.bytes().any(|byte| byte.is_ascii_digit());
            Some(Self::of_real(if overflows { f64::MAX } else { number }))
        })
    }

    pub(crate) fn of_real(number: f64) -> Self {
        Self::of_number(number)
            .unwrap_or(Self::Real(if number.is_nan() { f64::NAN } else { number }.to_bits()))
    }

    /// The number that it is, if it is one.
    #[inline]
    pub(crate) fn number(self) -> Option<f64> {
        match self {
            Self::Char('∞') => Some(f64::INFINITY),
            Self::Char(digit) => digit.to_digit(10).map(f64::from),
            Self::Number(number) => Some(number as f64),
            Self::Real(bits) => Some(f64::from_bits(bits)),
        }
    }

    /// The number that it is, if that is whole and fits a byte.
    #[inline]
    pub(crate) fn byte(self) -> Option<u8> {
        match self {
            Self::Char(digit) => digit.to_digit(10).map(|digit| digit as u8),
            Self::Number(number) => number.try_into().ok(),
            Self::Real(_) => None,
        }
    }

    pub(crate) fn of_number(number: f64) -> Option<Self> {
        (number as i64 as f64 == number).then(|| Self::of_integer(number as i64))
    }

    pub(crate) fn of_integer(number: i64) -> Self {
        match number {
            0..=9 => Self::Char(char::from(b'0' + number as u8)),
            _ => Self::Number(number),
        }
    }
}

impl From<char> for Symbol {
    fn from(symbol: char) -> Self {
        Self::Char(symbol)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(' ') => f.write_str("a blank"),
            Self::Char('\t') => f.write_str("a tab"),
            Self::Char(symbol) if symbol.is_control() => write!(f, "U+{:04X}", u32::from(symbol)),
            Self::Char(symbol) => write!(f, "`{symbol}`"),
            Self::Number(number) => write!(f, "`{number}`"),
            Self::Real(bits) => write!(f, "`{:?}`", f64::from_bits(bits)),
        }
    }
}

/// A symbol that says something about the ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndMark {
    Start,
    Goal,
    Arrow(Move),
}

impl EndMark {
    pub(crate) fn of(symbol: impl Into<Symbol>) -> Option<Self> {
        let Symbol::Char(symbol) = symbol.into() else { return None };
        Some(match symbol {
            'S' | 'A' | 'P' | 's' | 'a' | 'p' => Self::Start,
            'E' | 'G' | 'B' | 'F' | 'e' | 'g' | 'b' | 'f' => Self::Goal,
            '^' | '↑' | '⇧' | '⬆' | '▲' => Self::Arrow(Move::Up),
            'v' | 'V' | '↓' | '⇩' | '⬇' | '▼' => Self::Arrow(Move::Down),
            '<' | '←' | '⇦' | '⬅' | '◀' => Self::Arrow(Move::Left),
            '>' | '→' | '⇨' | '➡' | '▶' => Self::Arrow(Move::Right),
            _ => return None,
        })
    }
}

/// The characters of some text with their byte offsets, each in the form that [`plain`] gives.
/// Bytes that are not UTF-8 become U+FFFD.
pub(crate) fn chars(text: &[u8]) -> Chars<'_> {
    Chars { text, offset: 0 }
}

#[derive(Clone)]
pub(crate) struct Chars<'a> {
    text: &'a [u8],
    offset: usize,
}

impl Iterator for Chars<'_> {
    type Item = (usize, char);

    #[inline(always)]
    fn next(&mut self) -> Option<(usize, char)> {
        match *self.text.get(self.offset)? {
            byte @ b' '..=b'~' => {
                self.offset += 1;
                Some((self.offset - 1, char::from(byte)))
            }
            _ => self.next_unusual(),
        }
    }
}

impl Chars<'_> {
    #[inline(never)]
    fn next_unusual(&mut self) -> Option<(usize, char)> {
        loop {
            let (offset, byte) = (self.offset, *self.text.get(self.offset)?);
            let len = byte.leading_ones().max(1) as usize;
            let whole = self.text.get(offset..offset + len).and_then(|bytes| str::from_utf8(bytes).ok());
            let symbol = whole.and_then(|whole| whole.chars().next());
            self.offset += symbol.map_or(1, char::len_utf8);
            if let Some(symbol) = plain(symbol.unwrap_or(char::REPLACEMENT_CHARACTER)) {
                return Some((offset, symbol));
            }
        }
    }
}

/// The ASCII form of a full-width character, a curly quote or an unusual space, all of which come
/// with pasted text. An invisible character gives `None`, and any other stays as it is.
pub(crate) fn plain(symbol: char) -> Option<char> {
    match symbol {
        '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(u32::from(symbol) - u32::from('！') + u32::from('!')),
        '、' => Some(','),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '\t' | '\n' | '\r' => Some(symbol),
        _ if symbol.is_whitespace() => Some(' '),
        _ => Some(symbol),
    }
}

pub(crate) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';')
}

/// Whether a line has nothing but separators.
pub(crate) fn is_blank(line: &[u8]) -> bool {
    chars(line).all(|(_, symbol)| is_separator(symbol))
}

pub(crate) fn is_binary(word: &[u8]) -> bool {
    word.iter().all(|byte| b"01".contains(byte))
}

/// Whether a line is only dashes, as under a title or the head of a Markdown table.
pub(crate) fn is_rule(line: &[u8]) -> bool {
    line.iter().all(|byte| b"-|:, \t".contains(byte)) && line.windows(3).any(|three| three == b"---")
}

/// As [`words`], for a size line, which may also be spelt `5x7`.
pub(crate) fn size_words(line: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    split(line, |_, symbol| is_separator(symbol) || matches!(symbol, 'x' | 'X' | '×' | '*'))
}

/// The runs between separators, with their byte offsets.
pub(crate) fn words(line: &[u8]) -> impl Iterator<Item = (usize, &[u8])> + Clone {
    split(line, |_, symbol| is_separator(symbol))
}

/// The runs between the characters that `parts` picks by offset and value, with their offsets.
pub(crate) fn split(
    line: &[u8],
    parts: impl Fn(usize, char) -> bool + Clone,
) -> impl Iterator<Item = (usize, &[u8])> + Clone {
    let mut rest = chars(line);
    std::iter::from_fn(move || {
        let (start, _) = rest.find(|&(offset, symbol)| !parts(offset, symbol))?;
        let end = rest.find(|&(offset, symbol)| parts(offset, symbol)).map_or(line.len(), |(end, _)| end);
        Some((start, &line[start..end]))
    })
}

/// A word of digits as a number, which stops growing at `usize::MAX`. `01` is tiles, not a number.
pub(crate) fn number(word: &[u8]) -> Option<usize> {
    let word = word.strip_prefix(b"\"").and_then(|word| word.strip_suffix(b"\"")).unwrap_or(word);
    let mut digits = chars(word).map(|(_, digit)| digit.to_digit(10).map(|digit| digit as usize));
    let first = digits.next()??;
    digits.try_fold(first, |number, digit| {
        (number > 0).then_some(number.saturating_mul(10).saturating_add(digit?))
    })
}

/// `1 row` or `2 rows`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
