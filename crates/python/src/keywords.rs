//! Takes a call's keywords one by one, and says which is at fault in Python's terms.

use std::fmt::Display;
use std::str::FromStr;

use mazekit::Cost;
use pyo3::conversion::FromPyObjectOwned;
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyDict;

pub(crate) type Object<'py> = Bound<'py, PyAny>;
/// A function's `**keywords`.
pub(crate) type Extra<'py> = Bound<'py, PyDict>;

/// The keywords that have not been taken yet. One whose value is `None` counts as not given.
pub(crate) struct Keywords<'py> {
    left: Vec<(PyBackedStr, Object<'py>)>,
    /// The names that were asked for and not given, to be listed beside one that is unknown.
    others: Vec<String>,
}

impl<'py> Keywords<'py> {
    /// Lets `take` have what it knows, and refuses the rest.
    pub(crate) fn parse<T>(
        given: Option<&Extra<'py>>,
        take: impl FnOnce(&mut Self) -> PyResult<T>,
    ) -> PyResult<T> {
        let named = given.into_iter().flatten().map(|(name, value)| Ok((name.extract()?, value)));
        let mut keywords = Self { left: named.collect::<PyResult<_>>()?, others: Vec::new() };
        let taken = take(&mut keywords)?;
        match keywords.left.first() {
            None => Ok(taken),
            Some((name, _)) => Err(PyTypeError::new_err(format!(
                "unexpected keyword argument '{name}'; the others here are {}",
                keywords.others.join(", ")
            ))),
        }
    }

    pub(crate) fn object(&mut self, name: &str) -> Option<Object<'py>> {
        let nth = self.left.iter().position(|(given, _)| given == name);
        if nth.is_none() && !self.left.is_empty() {
            self.others.push(name.into());
        }
        Some(self.left.remove(nth?).1).filter(|value| !value.is_none())
    }

    /// Lets a keyword be given under another name, which Python allows only in a `**dict`.
    pub(crate) fn alias(&mut self, py_name: &str, flag_name: &str) -> Option<Object<'py>> {
        let is_flag_name = self.left.iter().any(|(given, _)| given == flag_name);
        self.object(if is_flag_name { flag_name } else { py_name })
    }

    pub(crate) fn get<T>(
        &mut self,
        name: &str,
        convert: impl FnOnce(&str, &Object<'py>) -> PyResult<T>,
    ) -> PyResult<Option<T>> {
        self.object(name).map(|value| convert(name, &value)).transpose()
    }

    pub(crate) fn is_true(&mut self, name: &str) -> PyResult<bool> {
        Ok(self.get(name, |name, value| extract(name, value, "True or False"))?.unwrap_or(false))
    }

    /// One of a few values, by its name in any letter case.
    pub(crate) fn choice<T: Copy>(
        &mut self,
        name: &str,
        all: &[T],
        name_of: impl Fn(T) -> &'static str,
    ) -> PyResult<Option<T>> {
        self.get(name, |name, value| choice(name, value, all, name_of))
    }
}

pub(crate) fn choice<T: Copy>(
    name: &str,
    value: &Object,
    all: &[T],
    name_of: impl Fn(T) -> &'static str,
) -> PyResult<T> {
    let given = text(name, value)?;
    all.iter().copied().find(|&it| name_of(it).eq_ignore_ascii_case(&given)).ok_or_else(|| {
        let names = Vec::from_iter(all.iter().map(|&it| format!("'{}'", name_of(it)))).join(", ");
        bad_value(name, value, format_args!("it must be one of {names}"))
    })
}

/// Converts the argument `name`, which should be what `wanted` says.
pub(crate) fn extract<'py, T: FromPyObjectOwned<'py>>(
    name: &str,
    value: &Object<'py>,
    wanted: &str,
) -> PyResult<T> {
    value.extract().map_err(Into::into).map_err(|error: PyErr| {
        let py = value.py();
        match error.is_instance_of::<PyOverflowError>(py) || error.is_instance_of::<PyValueError>(py) {
            true => bad_value(name, value, format_args!("it must be {wanted}")),
            false => bad_type(name, value, wanted),
        }
    })
}

pub(crate) fn text(name: &str, value: &Object) -> PyResult<String> {
    extract(name, value, "a str")
}

pub(crate) fn parsed<T: FromStr<Err: Display>>(name: &str, value: &Object) -> PyResult<T> {
    text(name, value)?.parse().map_err(|cause| bad_value(name, value, cause))
}

pub(crate) fn whole(name: &str, value: &Object) -> PyResult<u64> {
    extract(name, value, "an int from 0 to 2**64 - 1")
}

pub(crate) fn cost(name: &str, value: &Object) -> PyResult<Cost> {
    Cost::new(extract(name, value, "a number")?).map_err(|cause| bad_value(name, value, cause))
}

/// The keyword `threads`, which is 1 unless given.
pub(crate) fn threads(keywords: &mut Keywords) -> PyResult<usize> {
    let given = keywords.get("threads", |name, value| extract(name, value, "an int from 1 to 65535"))?;
    Ok(given.map_or(1, |threads: std::num::NonZeroU16| threads.get().into()))
}

/// The keys and values of a mapping.
pub(crate) fn pairs<'py>(
    name: &str,
    value: &Object<'py>,
    wanted: &str,
) -> PyResult<Vec<(Object<'py>, Object<'py>)>> {
    let mapping = value.cast::<pyo3::types::PyMapping>().map_err(|_| bad_type(name, value, wanted))?;
    mapping.items()?.extract()
}

pub(crate) fn bad_value(name: &str, value: &Object, cause: impl Display) -> PyErr {
    PyValueError::new_err(format!("{name}={value:?}: {cause}"))
}

pub(crate) fn bad_type(name: &str, value: &Object, wanted: &str) -> PyErr {
    let kind = value.get_type().name().map(|kind| kind.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{name} must be {wanted}, not {kind}"))
}

/// The bytes of the font file that a keyword names.
pub(crate) fn font_of(name: &str, value: &Object) -> PyResult<Vec<u8>> {
    let path = extract::<std::path::PathBuf>(name, value, "a str or a Path")?;
    std::fs::read(&path).map_err(|error| crate::error::file_exception(&path, error))
}
