//! What a pickle holds: a level as a JSON maze, rules as their keywords, and a route as its start and letters.
//!
//! A pickle calls its class's `_restore`. Pickles are saved files, so a `_restore` must always take the
//! arguments that a release gave it.

use mazekit::{Format, Level, Puzzle, ReadOptions, Reader, Rules, Trail, WriteOptions, write_level};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyTuple};
use pyo3::{IntoPyObjectExt, PyTypeInfo};

use crate::error::exception;
use crate::keywords::{Keywords, Object};
use crate::memory::check_room;
use crate::rules::take_rules;

/// What `__reduce__` returns: a function and its arguments.
pub(crate) type Reduced<'py> = (Object<'py>, Object<'py>);
/// The layer, row and column of the start, and the moves.
pub(crate) type SavedTrail = ((usize, usize, usize), String);

pub(crate) fn reduced<'py, Class: PyTypeInfo>(
    py: Python<'py>,
    arguments: impl IntoPyObject<'py, Target = PyTuple>,
) -> PyResult<Reduced<'py>> {
    Ok((py.get_type::<Class>().getattr("_restore")?, arguments.into_bound_py_any(py)?))
}

pub(crate) fn save_level<'py>(py: Python<'py>, level: &Level) -> PyResult<Bound<'py, PyBytes>> {
    // The text grows by doubling, and is then copied.
    check_room(level.index_count(), 3)?;
    let mut json = Vec::new();
    write_level(level, Format::Json, WriteOptions::default(), &mut json).map_err(exception)?;
    Ok(PyBytes::new(py, &json))
}

pub(crate) fn load_level(json: &[u8]) -> PyResult<Level> {
    let (mut options, mut level) = (ReadOptions::default(), Level::default());
    options.from = Some(Format::Json);
    Reader::new(json, "the pickle", options).read_level_into(&mut level).map_err(exception)?;
    Ok(level)
}

pub(crate) fn load_rules(keywords: &Bound<PyDict>) -> PyResult<Rules> {
    Keywords::parse(Some(keywords), take_rules)
}

pub(crate) fn load_puzzle(json: &[u8], rules: &Bound<PyDict>) -> PyResult<Puzzle> {
    Puzzle::new(load_level(json)?, load_rules(rules)?).map_err(exception)
}

pub(crate) fn save_trail(trail: &Trail) -> SavedTrail {
    ((trail.start().layer, trail.start().row, trail.start().col), trail.to_string())
}

pub(crate) fn load_trail(puzzle: &Puzzle, (start, moves): &SavedTrail) -> PyResult<Trail> {
    puzzle
        .follow(*start, moves)
        .ok_or_else(|| PyValueError::new_err("the pickled route does not fit its maze"))
}
