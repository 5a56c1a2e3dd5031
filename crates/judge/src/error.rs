//! Why tests could not be made or run, and helpers for the errors of reading.

use std::io;

use mazekit_error::{ErrorKind, Location};
use mazekit_formats::ReadError;

/// Why tests could not be made or run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No input was found for this problem.
    #[error("found no input that keeps all the limits and promises of {0}")]
    NoInput(String),
    /// This program could not be started or watched.
    #[error("cannot run {0}")]
    Run(String, #[source] io::Error),
    /// The caller asked to stop before any failure was found.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// What went wrong, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::NoInput(_) => ErrorKind::Unmet,
            Self::Run(..) => ErrorKind::Io,
            Self::Interrupted => ErrorKind::Interrupted,
        }
    }
}

/// An error in the file `name` as a whole.
pub(crate) fn in_file(kind: ErrorKind, name: &str, cause: impl ToString) -> ReadError {
    ReadError::new(kind, Location::file(name), cause.to_string())
}

/// The kind of error that it is when a file asks for a grid that cannot be made.
pub(crate) fn kind_of(error: mazekit_grid::Error) -> ErrorKind {
    if error == mazekit_grid::Error::TooLarge { ErrorKind::TooLarge } else { ErrorKind::Malformed }
}
