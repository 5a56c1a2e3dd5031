//! The error for a level or rules that cannot be made, changed or searched.

use std::fmt;

use mazekit_error::{ErrorKind, Message};

/// Why a cost, a level or a set of rules was refused. The message names any place or setting at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: Message,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self { kind, message: message.into() }
    }

    pub(crate) fn bad_setting(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::BadSetting, message)
    }

    /// What went wrong, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What the error prints as, with its settings still to be spelt.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

impl From<mazekit_grid::Error> for Error {
    fn from(error: mazekit_grid::Error) -> Self {
        let is_large = error == mazekit_grid::Error::TooLarge;
        Self::new(if is_large { ErrorKind::TooLarge } else { ErrorKind::BadSetting }, error.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Error {}
