//! Why a file could not be read, and where.

use std::{fmt, io};

use mazekit_error::{ErrorKind, Location, Message};

/// How many characters of a line a message quotes on each side of the place at fault.
const QUOTED_CHARS: usize = 48;

/// Bad input, or a source that failed.
///
/// It prints as `name:line:column: cause`, then the line with a caret under the column. A failure
/// of the source is its [`source`](std::error::Error::source).
///
/// ```
/// use mazekit_error::ErrorKind;
/// use mazekit_formats::{ReadOptions, Reader};
///
/// let mut reader = Reader::new("#.#\n#.X\n".as_bytes(), "example", ReadOptions::default());
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Ambiguous);
/// assert_eq!(error.location().to_string(), "example:2:3");
/// assert_eq!(error.message().settings().next().unwrap().name(), "wall");
/// ```
#[derive(Debug)]
pub struct ReadError(Box<ErrorDetails>);

/// The contents of a [`ReadError`]. They are boxed to keep the readers' results small.
#[derive(Debug)]
struct ErrorDetails {
    cause: Cause,
    location: Location,
    /// The text of the line before the place at fault, and from it on. Both may be empty.
    quoted: [String; 2],
    io: Option<io::Error>,
}

/// What is wrong, before it is known where. Made from plain text, it is [`ErrorKind::Malformed`].
#[derive(Clone, Debug)]
pub(crate) struct Cause {
    kind: ErrorKind,
    message: Message,
}

impl ReadError {
    /// An error for a reader of your own to return, which prints like those of this crate.
    ///
    /// ```
    /// use mazekit_error::{ErrorKind, Location};
    /// use mazekit_formats::ReadError;
    ///
    /// let error = ReadError::new(ErrorKind::Malformed, Location::file("sizes"), "expected a number");
    /// assert_eq!(error.to_string(), "sizes: expected a number");
    /// assert_eq!(error.in_line(7, b"5 x", 2).to_string(), "sizes:7:3: expected a number\n  | 5 x\n  |   ^");
    /// ```
    pub fn new(kind: ErrorKind, location: Location, cause: impl Into<Message>) -> Self {
        let cause = Cause::new(kind, cause);
        Self(Box::new(ErrorDetails { cause, location, quoted: Default::default(), io: None }))
    }

    /// The error for a source, called `name`, that failed with `error`.
    pub fn io(name: &str, error: io::Error) -> Self {
        let mut this = Self::new(ErrorKind::Io, Location::file(name), "cannot be read");
        this.0.io = Some(error);
        this
    }

    /// Places the error at byte `offset` of `text`, which is the whole of line number `line`, and
    /// quotes the text around that place. An offset past the end stands for the end.
    #[must_use]
    pub fn in_line(mut self, line: usize, text: &[u8], offset: usize) -> Self {
        let (before, after) = text.split_at(offset.min(text.len()));
        let (before, after) = (String::from_utf8_lossy(before), String::from_utf8_lossy(after));
        self.0.location = self.0.location.at(line, before.chars().count() + 1);
        self.0.quoted = [excerpt_of_end(&before), excerpt(after.trim_end())];
        self
    }

    /// What went wrong, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        self.0.cause.kind
    }

    /// The source's name, with the line and the column if the fault lies at one place in a text.
    pub fn location(&self) -> Location {
        self.0.location.clone()
    }

    /// Everything that the error prints: the place, the cause, and the quoted line with its caret.
    /// The settings that it names are kept apart, for the caller to spell.
    pub fn message(&self) -> Message {
        let ErrorDetails { cause, location, quoted: [before, after], .. } = &*self.0;
        let message = Message::from(format!("{location}: ")) + cause.message.clone();
        if before.is_empty() && after.is_empty() {
            return message;
        }
        let indent = unicode_width::UnicodeWidthStr::width(before.as_str());
        message + format!("\n  | {before}{after}\n  | {:indent$}^", "")
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.location.line
    }

    /// The character at fault in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.location.column
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.io.as_ref().map(|error| error as _)
    }
}

impl Cause {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self { kind, message: message.into() }
    }

    pub(crate) fn ambiguous(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Ambiguous, message)
    }

    pub(crate) fn bad_setting(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::BadSetting, message)
    }

    pub(crate) fn too_large(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::TooLarge, message)
    }

    pub(crate) fn unsupported(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    /// The same cause with some text before it, such as the number of the maze.
    pub(crate) fn prefixed(self, prefix: String) -> Self {
        Self::new(self.kind, Message::from(prefix) + self.message)
    }

    /// An error with this cause, in the file `name` as a whole.
    pub(crate) fn in_file(self, name: &str) -> ReadError {
        ReadError::new(self.kind, Location::file(name), self.message)
    }
}

impl From<String> for Cause {
    fn from(text: String) -> Self {
        Self::new(ErrorKind::Malformed, text)
    }
}

impl From<&str> for Cause {
    fn from(text: &str) -> Self {
        String::from(text).into()
    }
}

impl From<fmt::Arguments<'_>> for Cause {
    fn from(text: fmt::Arguments<'_>) -> Self {
        text.to_string().into()
    }
}

impl From<mazekit_level::Error> for Cause {
    fn from(error: mazekit_level::Error) -> Self {
        Self::new(error.kind(), error.message().clone())
    }
}

impl From<mazekit_grid::Error> for Cause {
    fn from(error: mazekit_grid::Error) -> Self {
        match error {
            mazekit_grid::Error::TooLarge => Self::too_large(error.to_string()),
            _ => error.to_string().into(),
        }
    }
}

/// The start of a text, safe to print.
pub(crate) fn excerpt(text: &str) -> String {
    let ellipsis = text.chars().nth(QUOTED_CHARS).map(|_| '…');
    text.chars().take(QUOTED_CHARS).map(printable).chain(ellipsis).collect()
}

/// The end of a text, safe to print.
fn excerpt_of_end(text: &str) -> String {
    let cut = text.chars().count().saturating_sub(QUOTED_CHARS);
    (cut > 0).then_some('…').into_iter().chain(text.chars().skip(cut).map(printable)).collect()
}

/// A tab would move the text away from its caret, and a control character could command a terminal.
fn printable(symbol: char) -> char {
    match symbol {
        '\t' => ' ',
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    }
}
