//! Why a file could not be read, and where.

use std::{fmt, io};

/// Bad input, or a source that failed.
///
/// It prints as `name:line:column: cause`, then the line with a caret under the column. A failure
/// of the source is its [`source`](std::error::Error::source).
#[derive(Debug)]
pub struct ReadError(Box<Fault>);

#[derive(Debug)]
struct Fault {
    name: String,
    cause: String,
    spot: Option<Spot>,
    io: Option<io::Error>,
}

/// A place in a text, with what stands around it.
#[derive(Clone, Debug)]
pub(crate) struct Spot {
    pub(crate) line: usize,
    column: usize,
    before: String,
    after: String,
}

impl Spot {
    /// How many characters are shown on each side.
    pub(crate) const REACH: usize = 48;

    /// `before` and `after` are the line's text on each side of the place, or enough of it.
    pub(crate) fn new(line: usize, column: usize, before: &str, after: &str) -> Self {
        let cut = before.chars().count().saturating_sub(Self::REACH);
        let before = (cut > 0).then_some('…').into_iter().chain(before.chars().skip(cut).map(printable));
        Self { line, column, before: before.collect(), after: excerpt(after) }
    }
}

/// The start of a text, safe to print.
pub(crate) fn excerpt(text: &str) -> String {
    let ellipsis = text.chars().nth(Spot::REACH).map(|_| '…');
    text.chars().take(Spot::REACH).map(printable).chain(ellipsis).collect()
}

fn printable(symbol: char) -> char {
    match symbol {
        '\t' => ' ',
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    }
}

impl ReadError {
    /// A fault of the file as a whole.
    #[doc(hidden)]
    pub fn new(name: &str, cause: impl fmt::Display) -> Self {
        Self(Box::new(Fault { name: name.into(), cause: cause.to_string(), spot: None, io: None }))
    }

    /// A fault at byte `offset` of `text`, which is the whole of line number `line`.
    #[doc(hidden)]
    pub fn in_line(name: &str, line: usize, text: &[u8], offset: usize, cause: impl fmt::Display) -> Self {
        let (before, after) = text.split_at(offset.min(text.len()));
        let (before, after) = (String::from_utf8_lossy(before), String::from_utf8_lossy(after));
        Self::new(name, cause).at(Spot::new(line, before.chars().count() + 1, &before, after.trim_end()))
    }

    /// A source that failed.
    #[doc(hidden)]
    pub fn io(name: &str, error: io::Error) -> Self {
        let mut this = Self::new(name, "cannot be read");
        this.0.io = Some(error);
        this
    }

    pub(crate) fn at(mut self, spot: Spot) -> Self {
        self.0.spot = Some(spot);
        self
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.spot.as_ref().map(|spot| spot.line)
    }

    /// The character at fault in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.spot.as_ref().map(|spot| spot.column)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fault { name, cause, spot, .. } = &*self.0;
        let Some(Spot { line, column, before, after }) = spot else { return write!(f, "{name}: {cause}") };
        write!(f, "{name}:{line}:{column}: {cause}")?;
        if before.is_empty() && after.is_empty() {
            return Ok(());
        }
        let indent = unicode_width::UnicodeWidthStr::width(before.as_str());
        write!(f, "\n  | {before}{after}\n  | {:indent$}^", "")
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.io.as_ref().map(|error| error as _)
    }
}
