//! Puts the library's errors and notes into Python's terms, in which a setting is a keyword.

use std::io;
use std::path::Path;

use mazekit::{Error, ErrorKind, Message, Setting};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

/// The exception for any error of the library.
pub(crate) fn exception(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    let text = with_keywords(error.message());
    match (error.kind(), std::error::Error::source(&error)) {
        (ErrorKind::Io, Some(cause)) => PyOSError::new_err(format!("{text}: {cause}")),
        (ErrorKind::Io, None) => PyOSError::new_err(text),
        _ => PyValueError::new_err(text),
    }
}

/// The `OSError` that `open` would raise, with the file's name.
pub(crate) fn file_exception(path: &Path, error: io::Error) -> PyErr {
    match error.raw_os_error().filter(|_| cfg!(unix)) {
        Some(number) => {
            let cause = error.to_string().replace(&format!(" (os error {number})"), "");
            PyOSError::new_err((number, cause, path.as_os_str().to_owned()))
        }
        None => io::Error::new(error.kind(), format!("{}: {error}", path.display())).into(),
    }
}

/// Gives a `UserWarning` at the caller's line.
pub(crate) fn warn(py: Python, text: &str) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (text,)).map(drop)
}

pub(crate) fn with_keywords(message: &Message) -> String {
    message.spell(keyword)
}

/// A setting as it is typed: `min_steps`, `wall=0` or `moves='king'`.
fn keyword(setting: &Setting) -> String {
    // Python keeps these two words for itself.
    let name = match setting.name() {
        "break" => "breaks",
        "from" => "format",
        name => name,
    };
    match setting.value() {
        None => format!("{name}="),
        Some(number) if number.parse::<f64>().is_ok() => format!("{name}={number}"),
        Some(text) => format!("{name}='{}'", text.replace('\\', "\\\\").replace('\'', "\\'")),
    }
}
