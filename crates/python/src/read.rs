//! `read`.

use std::fs::File;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use mazekit::{End, Format, Level, Original, ReadOptions, Reader, Unit, read_next};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::error::{exception, file_exception, warn, with_keywords};
use crate::keywords::{Extra, Keywords, Object, bad_type, bad_value, choice, cost, extract, pairs, text};
use crate::maze::PyMaze;

/// Reading stops for Ctrl-C after each so many mazes.
const MAZES_BETWEEN_SIGNALS: usize = 1024;

/// Read every maze of a file, in any format that the `maze` command reads.
///
/// `source` is a path, the file's bytes, or an open file. The keywords are the command's flags:
/// `format` (its --from), `wall`, `floor`, `start`, `goal`, `unit`, `skip_lines`, `pick`,
/// `weighted`, `cost`, `layers`, `keys`, `portals` and `fire`. A guess gives a UserWarning.
#[pyfunction]
#[pyo3(signature = (source, **options))]
pub(crate) fn read(source: &Object, options: Option<&Extra>) -> PyResult<Vec<PyMaze>> {
    let (py, mut options) = (source.py(), Keywords::parse(options, take_options)?);
    let (name, source) = open(source, &mut options)?;
    let (mut mazes, mut notes) = (Vec::new(), Vec::new());
    let outcome = py.detach(|| {
        let mut reader = match source {
            Source::File(file) => Reader::from_file(file, name, options, 1),
            Source::Bytes(bytes) => Reader::new(Cursor::new(bytes), name, options),
        };
        let mut level = Level::default();
        let mut note = |file: &str, note| notes.push(format!("{file}: {}", with_keywords(&note)));
        while read_next(&mut reader, &mut level, &mut note).map_err(exception)? {
            let mut maze = PyMaze::new(std::mem::take(&mut level).into(), reader.unit(), None);
            maze.original = Original::take(&mut reader);
            mazes.push(maze);
            if mazes.len().is_multiple_of(MAZES_BETWEEN_SIGNALS) {
                Python::attach(|py| py.check_signals())?;
            }
        }
        PyResult::Ok(())
    });
    // A note may explain a failure.
    notes.iter().try_for_each(|note| warn(py, note))?;
    outcome.map(|()| mazes)
}

enum Source {
    File(File),
    Bytes(PyBackedBytes),
}

/// The source and its name. Only a file on the disk may name other files.
fn open(source: &Object, options: &mut ReadOptions) -> PyResult<(String, Source)> {
    if let Ok(bytes) = source.extract() {
        Ok(("<bytes>".into(), Source::Bytes(bytes)))
    } else if let Ok(path) = source.extract::<PathBuf>() {
        if path.to_string_lossy().contains('\n') && !path.exists() {
            let cause = "a str is a file's name; for the text of a maze, give text.encode()";
            return Err(pyo3::exceptions::PyValueError::new_err(cause));
        }
        let file = File::open(&path).map_err(|error| file_exception(&path, error))?;
        options.folder = path.parent().map(Path::to_owned);
        Ok((path.display().to_string(), Source::File(file)))
    } else if source.hasattr("read")? {
        let content = source.call_method0("read")?;
        let bytes =
            if content.is_instance_of::<PyString>() { content.call_method0("encode")? } else { content };
        let name = source.getattr("name").and_then(|name| name.extract()).unwrap_or("<file>".into());
        Ok((name, Source::Bytes(extract("what read() returns", &bytes, "bytes or a str")?)))
    } else {
        Err(bad_type("source", source, "a path, bytes or an open file"))
    }
}

fn take_options(keywords: &mut Keywords) -> PyResult<ReadOptions> {
    let mut options = ReadOptions::default();
    let format = keywords.alias("format", "from");
    options.from = format.map(|format| choice("format", &format, Format::ALL, Format::name)).transpose()?;
    options.wall = keywords.get("wall", symbols)?;
    options.floor = keywords.get("floor", symbols)?;
    options.starts = keywords.get("start", ends)?.unwrap_or_default();
    options.goals = keywords.get("goal", ends)?.unwrap_or_default();
    options.unit = keywords.choice("unit", Unit::ALL, Unit::name)?;
    options.skip_lines =
        keywords.get("skip_lines", |name, value| extract(name, value, "an int of 0 or more"))?;
    options.pick = keywords.get("pick", text)?;
    options.weighted = keywords.is_true("weighted")?;
    for (name, number) in
        keywords.get("cost", |name, it| pairs(name, it, "a dict such as {'~': 5}"))?.iter().flatten()
    {
        options.cost.push((symbol("cost", name)?, cost("cost", number)?));
    }
    options.layers = keywords.is_true("layers")?;
    options.keys = keywords.get("keys", symbol)?;
    options.portals = keywords.get("portals", symbol)?;
    options.fire = keywords.get("fire", symbol)?;
    Ok(options)
}

/// Some characters or a number, as a flag would spell it.
fn symbol(name: &str, value: &Object) -> PyResult<String> {
    let spelt = value.extract::<i64>().map(|number| number.to_string()).or_else(|_| {
        match value.extract::<f64>() {
            Ok(number) => Ok(number.to_string()),
            Err(_) => extract(name, value, "a str or a number"),
        }
    })?;
    if spelt.is_empty() { Err(bad_value(name, value, "it names no symbol")) } else { Ok(spelt) }
}

/// One [`symbol`] or a list of them, one a line.
fn symbols(name: &str, value: &Object) -> PyResult<String> {
    let each = value.extract::<Vec<Object>>().unwrap_or_else(|_| vec![value.clone()]);
    if each.is_empty() {
        return Err(bad_value(name, value, "it names no symbol"));
    }
    Ok(each.iter().map(|it| symbol(name, it)).collect::<PyResult<Vec<_>>>()?.join("\n"))
}

/// A symbol, a number, "edge" or a tuple, or a list of those. A list of numbers could also be a position.
fn ends(name: &str, value: &Object) -> PyResult<Vec<End>> {
    let end = |value: &Object| {
        let spelt = if value.is_instance_of::<PyTuple>() {
            symbols(name, value)?.replace('\n', ",")
        } else {
            symbol(name, value)?
        };
        spelt.parse().map_err(|cause| bad_value(name, value, cause))
    };
    match value.cast::<PyList>() {
        Ok(list) if list.len() > 1 && list.extract::<Vec<i64>>().is_ok() => Err(bad_value(
            name,
            value,
            "give a tuple for a position, or a list of str for the file's numbers",
        )),
        Ok(list) => list.iter().map(|item| end(&item)).collect(),
        Err(_) => Ok(vec![end(value)?]),
    }
}
