//! Printing and saving what the judge's commands find.

use std::fmt::Display;
use std::io::Write;

use anyhow::Result;

use crate::command::output::{Output, is_closed_pipe};
use crate::command::status::Status;
use crate::judge::Test;

/// Prints a result. Its status stands even if nobody reads it, or a closed pipe would accept anything.
pub(super) fn report(text: impl Display, status: Status) -> Result<Status> {
    let mut out = Output::stdout();
    match write!(out, "{text}").map_err(Into::into).and_then(|()| out.finish()) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(status),
    }
}

pub(super) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// A test's size: `4x5`, `2x4x5` with layers, or `3 cases`.
pub(super) fn size_in_words(test: &Test) -> String {
    match test.levels() {
        [level] if level.is_layered() => format!("{}x{}x{}", level.layers(), level.rows(), level.cols()),
        [level] => format!("{}x{}", level.rows(), level.cols()),
        levels => counted(levels.len(), "case"),
    }
}
