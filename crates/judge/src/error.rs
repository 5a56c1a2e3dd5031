//! Why tests could not be made or run.

use std::io;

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
