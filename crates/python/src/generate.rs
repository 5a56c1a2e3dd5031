//! `generate` and `generate_many`. Their keywords are the fields of a `Spec`, which serde reads.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use mazekit::formats::read_mask;
use mazekit::grid::MAX_PLACES;
use mazekit::{Algorithm, Batch, LevelSeries, Mask, Outline, Spec, TileGrid, Unit};
use numpy::prelude::*;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use serde_json::{Number, Value};

use crate::arrays::{array_of, pack, shape_text};
use crate::error::{exception, file_exception, warn};
use crate::keywords::{Extra, Keywords, Object, bad_type, bad_value, extract, font_of, threads, whole};
use crate::maze::PyMaze;
use crate::mazes::PyMazes;
use crate::memory::check_room;
use crate::slices::in_slices;

/// What `Mazes` keeps for each maze, besides its walls.
const BYTES_A_MAZE: u64 = 1024;

/// Make the maze that `maze generate` makes, with its flags as keywords.
///
/// They are `size` or `cells` (each (rows, cols), or one number), `shape`, `rings`, `mask`,
/// `mask_text` and its `font`, `algorithm`, `braid`, `density`, `weave`, `ends`, `require`,
/// `min_steps`, `max_steps`, `difficulty`, `age`, `seed` and `skip`. With no seed, one is drawn and
/// kept in the maze's `seed`.
#[pyfunction]
#[pyo3(signature = (**options))]
pub(crate) fn generate(py: Python, options: Option<&Extra>) -> PyResult<PyMaze> {
    let (spec, skip) = Keywords::parse(options, |keywords| take_spec(py, keywords))?;
    check_room_to_generate(&spec, 1, 1)?;
    let levels = levels_of(py, &spec)?;
    let level = py.detach(|| levels.generate(skip)).map_err(exception)?;
    Ok(PyMaze::new(level.into(), Unit::Tiles, Some(spec.seed)))
}

/// Make the mazes of `maze generate --count`. It takes `threads` and what `generate` does.
#[pyfunction]
#[pyo3(signature = (count, **options))]
pub(crate) fn generate_many(count: &Object, options: Option<&Extra>) -> PyResult<PyMazes> {
    let (py, count) = (count.py(), extract::<NonZeroUsize>("count", count, "an int of 1 or more")?.get());
    let ((spec, skip), threads) = Keywords::parse(options, |it| Ok((take_spec(py, it)?, threads(it)?)))?;
    skip.checked_add(count as u64)
        .ok_or_else(|| PyValueError::new_err("skip and count must add up to under 2**64"))?;
    check_room_to_generate(&spec, count as u64, threads.min(count) as u64)?;
    let levels = levels_of(py, &spec)?;
    let mut mazes = PyMazes::new(spec.seed);
    in_slices(py, count, threads, |range| {
        let mut indices = skip + range.start as u64..skip + range.end as u64;
        let made = py.detach(|| match levels.as_series() {
            Some(series) => (Batch::new(series, indices).threads(threads).collect())
                .map(|made| made.into_iter().for_each(|maze| mazes.push(maze.into()))),
            None => indices.try_for_each(|index| levels.generate(index).map(|level| mazes.push(level))),
        });
        made.map_err(exception)
    })?;
    Ok(mazes)
}

fn levels_of(py: Python, spec: &Spec) -> PyResult<LevelSeries> {
    let levels = py.detach(|| spec.levels()).map_err(exception)?;
    mazekit::mask_note(levels.generator()).iter().try_for_each(|note| warn(py, note))?;
    Ok(levels)
}

/// The spec, and the number of its first maze.
fn take_spec(py: Python, keywords: &mut Keywords) -> PyResult<(Spec, u64)> {
    let (mask, skip) = (keywords.get("mask", mask_of)?, keywords.get("skip", whole)?.unwrap_or(0));
    // A new seed has 32 bits, as the command's has.
    let draw_seed = || py.import("secrets")?.call_method1("randbits", (32,))?.extract();
    let seed = keywords.get("seed", whole)?.map_or_else(draw_seed, Ok)?;
    let Ok(Value::Object(defaults)) = serde_json::to_value(Spec::default()) else {
        unreachable!("a spec is a struct")
    };
    let (mut fields, mut spec) = (serde_json::Map::new(), Spec::default());
    for name in defaults.keys().filter(|name| !["mask", "seed"].contains(&name.as_str())) {
        let Some(value) = keywords.object(name) else { continue };
        fields.insert(name.clone(), json_of(name, &value, true)?);
        // The fields are read again with each new one, so that a fault is known to be its own.
        spec = serde_json::from_value(Value::Object(fields.clone())).map_err(|cause| {
            match cause.to_string() {
                cause if cause.starts_with("invalid type") => {
                    PyTypeError::new_err(format!("{name}={value:?}: {cause}"))
                }
                cause => bad_value(name, &value, cause),
            }
        })?;
    }
    (spec.mask, spec.seed, spec.font) = (mask, seed, keywords.get("font", font_of)?);
    Ok((spec, skip))
}

/// A word or a number, or a list of those.
fn json_of(name: &str, value: &Object, may_be_list: bool) -> PyResult<Value> {
    if let Ok(text) = value.extract::<String>() {
        Ok(text.into())
    } else if let Ok(whole) = value.extract::<i64>() {
        Ok(whole.into())
    } else if may_be_list && let Ok(items) = value.extract::<Vec<Object>>() {
        items.iter().map(|item| json_of(name, item, false)).collect()
    } else if let Ok(number) = value.extract::<f64>() {
        Number::from_f64(number).map(Value::Number).ok_or_else(|| bad_value(name, value, "it must be finite"))
    } else {
        Err(bad_type(name, value, "a str, a number or a tuple of numbers"))
    }
}

/// The outline of a file, or else a built-in one, or that of an array in which true is inside.
fn mask_of(name: &str, value: &Object) -> PyResult<Mask> {
    if let Ok(path) = value.extract::<PathBuf>() {
        if let (false, Ok(outline)) = (path.is_file(), path.to_string_lossy().parse::<Outline>()) {
            return Ok(outline.into());
        }
        let file = File::open(&path).map_err(|error| file_exception(&path, error))?;
        return read_mask(file, &path.display().to_string()).map(Mask::from).map_err(exception);
    }
    let array = array_of(name, value)?;
    let &[rows, cols] = array.shape() else {
        let shape = shape_text(array.shape());
        return Err(PyValueError::new_err(format!(
            "mask has the shape {shape}, but it must be (rows, cols)"
        )));
    };
    let inside = pack(&array)?;
    TileGrid::from_fn(rows, cols, |pos| inside.is_floor(pos)).map(Mask::from).map_err(exception)
}

/// Checks that there is room to keep `count` mazes while `at_once` are being made.
fn check_room_to_generate(spec: &Spec, count: u64, at_once: u64) -> PyResult<()> {
    let in_grid = spec
        .size
        .or(spec.cells)
        .map(|it| it.rows.saturating_mul(it.cols).saturating_mul(it.layers.unwrap_or(1)));
    let places =
        in_grid.or(spec.rings.map(|rings| rings.saturating_mul(rings).saturating_mul(3))).unwrap_or(0);
    // The library refuses more than this, and names its limit.
    let cells = if places > MAX_PLACES { 0 } else { places as u64 / if spec.size.is_some() { 4 } else { 1 } };
    // These are the figures of `docs/algorithms.md`. A cell and its four tiles take a byte.
    let working_bytes = match spec.algorithm {
        _ if spec.weave.is_some_and(|share| share > 0.0) => 60,
        Algorithm::Kruskal => 22,
        Algorithm::Rooms => 11,
        _ => 2,
    };
    check_room(count.saturating_mul(BYTES_A_MAZE + cells).saturating_add(at_once * working_bytes * cells), 1)
}
