//! The one error type, into which those of all the crates convert.

mod from;

use std::error::Error as StdError;
use std::fmt;

use mazekit_error::{ErrorKind, Location, Message};

/// A result whose error is an [`Error`] unless another is named.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Anything that can go wrong: a kind, perhaps a location, and a message.
///
/// Where the user can put things right, the message names the [`Setting`](crate::Setting) to change.
/// A front end spells that as a flag, a keyword or the label of a control.
///
/// ```
/// use mazekit::{ErrorKind, Shape, Size, Spec};
///
/// let mut spec = Spec::default();
/// (spec.shape, spec.cells) = (Some(Shape::Polar), Some(Size::new(5, 5)));
/// let error = spec.series().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::BadSetting);
/// let words = error.message().spell(|setting| format!("the box marked {:?}", setting.name()));
/// assert_eq!(words, "a polar maze takes its size from the box marked \"rings\"");
/// ```
pub struct Error(Box<Details>);

struct Details {
    kind: ErrorKind,
    location: Option<Location>,
    message: Message,
    converted_from: Option<Box<dyn StdError + Send + Sync>>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(Details { kind, location: None, message: message.into(), converted_from: None }))
    }

    /// Says which maze of a series failed, unless it is the first, where the options are to blame.
    pub(crate) fn in_maze(mut self, index: u64) -> Self {
        if index > 0 {
            self.0.message = Message::from(format!("maze {}: ", index + 1)) + self.0.message;
        }
        self
    }

    /// Names the file whose maze is at fault.
    #[cfg(feature = "formats")]
    pub(crate) fn in_file(mut self, name: &str) -> Self {
        self.0.message = Message::from(format!("{name}: ")) + self.0.message;
        self.0.location = Some(Location::file(name));
        self
    }

    /// Names the place in a file that is at fault.
    #[cfg(feature = "book")]
    pub(crate) fn at(mut self, location: Location) -> Self {
        self.0.message = Message::from(format!("{location}: ")) + self.0.message;
        self.0.location = Some(location);
        self
    }

    /// What went wrong, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The file at fault, with the line and column if it is text.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// What the error prints as, location included, with its settings still to be spelt.
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// The error that this one was converted from, if that is a `T`.
    pub fn downcast_ref<T: StdError + 'static>(&self) -> Option<&T> {
        self.0.converted_from.as_ref()?.downcast_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.message.fmt(f)
    }
}

/// A `main` that returns an error prints this form, so it is meant to be read too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())?;
        self.source().map_or(Ok(()), |source| write!(f, ": {source}"))
    }
}

impl StdError for Error {
    /// The message already says what the converted error does, so the chain goes on from its source.
    fn source(&self) -> Option<&(dyn StdError + 'static)> {
        self.0.converted_from.as_ref()?.source()
    }
}
