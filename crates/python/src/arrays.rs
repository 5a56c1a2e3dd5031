//! NumPy's arrays to tiles, and results to arrays.
//!
//! An array that already has the wanted type, row after row, is read where it lies. NumPy converts any other
//! a band of rows at a time, so every type, byte order and stride works and no whole copy is made.

use std::ops::Range;

use mazekit::{Level, TileGrid};
use numpy::ndarray::{Array, IntoDimension};
use numpy::prelude::*;
use numpy::{Element, PyArrayDyn, PyUntypedArray};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PySlice, PyString};

use crate::error::exception;
use crate::keywords::{Object, bad_type};
use crate::memory::check_room;

pub(crate) type AnyArray<'py> = Bound<'py, PyUntypedArray>;

/// A band of this many values stays in the cache between NumPy and us.
const BAND_LEN: usize = 1 << 15;
/// Converting a band of up to this many bytes takes less time than borrowing them where they lie.
const SHORT_BAND_LEN: usize = 1 << 10;

/// The array of numbers that the argument `name` is, or that NumPy makes of it.
pub(crate) fn array_of<'py>(name: &str, value: &Object<'py>) -> PyResult<AnyArray<'py>> {
    let array = match value.cast_exact::<PyUntypedArray>() {
        Ok(array) => array.clone(),
        Err(_) => converted(name, value)?,
    };
    if !b"biufcO".contains(&array.dtype().kind()) {
        let dtype = array.dtype();
        let advice = "compare it with your symbol, as in `grid == '#'`, or use mazekit.read for text";
        return Err(PyTypeError::new_err(format!("{name} must hold numbers, not {dtype}: {advice}")));
    }
    Ok(array)
}

fn converted<'py>(name: &str, value: &Object<'py>) -> PyResult<AnyArray<'py>> {
    let (py, numpy) = (value.py(), value.py().import("numpy")?);
    if value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>() {
        return Err(bad_type(name, value, "an array of numbers (mazekit.read takes files and text)"));
    } else if py.import("numpy.ma")?.call_method1("is_masked", (value,))?.is_truthy()? {
        let advice = "say what they are with its method filled()";
        return Err(PyValueError::new_err(format!("{name} has masked values: {advice}")));
    }
    let array: AnyArray = numpy.call_method1("asarray", (value,))?.cast_into()?;
    match array.ndim() == 0 && array.dtype().kind() == b'O' {
        true => Err(bad_type(name, value, "an array of numbers")),
        false => Ok(array),
    }
}

/// A shape as Python prints it.
pub(crate) fn shape_text(shape: &[usize]) -> String {
    let sides = Vec::from_iter(shape.iter().map(usize::to_string)).join(", ");
    format!("({sides}{})", if shape.len() == 1 { "," } else { "" })
}

/// The shape of a level's arrays.
pub(crate) fn shape_of(level: &Level) -> Vec<usize> {
    [level.layers(), level.rows(), level.cols()][usize::from(!level.is_layered())..].into()
}

/// The part of an array whose first index is in `range`. It is a view.
pub(crate) fn part<'py>(array: &AnyArray<'py>, range: Range<usize>) -> PyResult<AnyArray<'py>> {
    Ok(array.get_item(PySlice::new(array.py(), range.start as isize, range.end as isize, 1))?.cast_into()?)
}

/// Shows `read` every value as a `T`, in reading order and some whole rows at a time.
pub(crate) fn for_each_band<T: Element>(
    array: &AnyArray,
    read: &mut impl FnMut(&[T]) -> PyResult<()>,
) -> PyResult<()> {
    match array.cast::<PyArrayDyn<T>>() {
        Ok(typed) if array.is_c_contiguous() && array.is_aligned() => read(typed.try_readonly()?.as_slice()?),
        _ => split(array, &mut |band| {
            let converted =
                band.call_method1(intern!(band.py(), "astype"), (T::get_dtype(band.py()), "C"))?;
            read(converted.cast_into::<PyArrayDyn<T>>()?.try_readonly()?.as_slice()?)
        }),
    }
}

/// A reader of bands that appends them all to `values`.
pub(crate) fn appending_to<T: Copy>(values: &mut Vec<T>) -> impl FnMut(&[T]) -> PyResult<()> {
    |band| {
        values.extend_from_slice(band);
        Ok(())
    }
}

/// Shows `read` a byte for each value, which is 0 only if the value is, as [`for_each_band`] does.
pub(crate) fn for_each_band_of_truths(
    array: &AnyArray,
    read: &mut impl FnMut(&[u8]) -> PyResult<()>,
) -> PyResult<()> {
    let (py, dtype) = (array.py(), array.dtype());
    // NumPy's booleans can hold any byte and Rust's cannot, so they are read as bytes.
    let mut read_bytes = |bytes: &Object| match bytes.is_instance_of::<PyArrayDyn<u8>>() {
        true => for_each_band(bytes.cast()?, read),
        false => for_each_band(bytes.call_method1(intern!(py, "view"), (u8::get_dtype(py),))?.cast()?, read),
    };
    if dtype.itemsize() == 1 && array.len() <= SHORT_BAND_LEN {
        return read(array.call_method0(intern!(py, "tobytes"))?.cast::<PyBytes>()?.as_bytes());
    } else if dtype.itemsize() == 1 {
        return read_bytes(array);
    }
    split(array, &mut |band| {
        // Any object is true or false, but only a number has an absolute value.
        let numbers = if dtype.kind() == b'O' { &band.abs()? } else { band.as_any() };
        read_bytes(&numbers.call_method1(intern!(py, "astype"), (bool::get_dtype(py), "C"))?)
    })
}

/// Shows `visit` views of whole rows that together are the array, each of at most [`BAND_LEN`] values or one row.
fn split(array: &AnyArray, visit: &mut dyn FnMut(&AnyArray) -> PyResult<()>) -> PyResult<()> {
    if array.len() <= BAND_LEN || array.ndim() < 2 {
        return visit(array);
    }
    let count = array.shape()[0];
    match BAND_LEN / (array.len() / count) {
        0 => (0..count).try_for_each(|nth| split(array.get_item(nth)?.cast()?, visit)),
        step => (0..count).step_by(step).try_for_each(|first| visit(&part(array, first..first + step)?)),
    }
}

/// Tiles of this size that are all floor, unless that is too large.
pub(crate) fn open_tiles(rows: usize, cols: usize) -> PyResult<TileGrid> {
    check_size(rows, cols)?;
    TileGrid::open(rows, cols).map_err(exception)
}

fn check_size(rows: usize, cols: usize) -> PyResult<()> {
    check_room(mazekit::Layout::square(rows, cols).map_err(exception)?.place_count() / 8, 1)
}

/// All of an array's rows, one under another. True is wall.
pub(crate) fn pack(array: &AnyArray) -> PyResult<TileGrid> {
    let (&cols, outer) = array.shape().split_last().unwrap_or((&0, &[]));
    let (rows, mut next_row) = (outer.iter().product(), 0);
    check_size(rows, cols)?;
    let mut tiles = TileGrid::walled(rows, cols).map_err(exception)?;
    for_each_band_of_truths(array, &mut |band| {
        tiles.set_rows(next_row, band);
        next_row += band.len() / cols;
        Ok(())
    })?;
    Ok(tiles)
}

/// The array that owns these values. They fill the shape.
pub(crate) fn new_array<'py, T: Element>(
    py: Python<'py>,
    shape: impl IntoDimension,
    values: Vec<T>,
) -> Object<'py> {
    Array::from_shape_vec(shape, values).expect("the values fill the shape").into_pyarray(py).into_any()
}

/// The walls of some levels of one shape, in an array of that `shape`.
pub(crate) fn walls_array<'py, 'a>(
    py: Python<'py>,
    shape: Vec<usize>,
    levels: impl IntoIterator<Item = &'a Level>,
) -> PyResult<Object<'py>> {
    let len = shape.iter().product();
    check_room(len, 1)?;
    let mut walls = Vec::with_capacity(len);
    for level in levels {
        let cause = "these walls stand between cells, and an array holds only walls that fill square tiles";
        level
            .stacked()
            .grid()
            .as_tiles()
            .ok_or_else(|| PyValueError::new_err(cause))?
            .append_walls(&mut walls);
    }
    Ok(new_array(py, shape, walls))
}

/// A level's walls. Writing to them would change nothing, so it is refused.
pub(crate) fn read_only_walls<'py>(py: Python<'py>, level: &Level) -> PyResult<Object<'py>> {
    read_only(walls_array(py, shape_of(level), [level])?)
}

pub(crate) fn read_only(array: Object) -> PyResult<Object> {
    array.getattr("flags")?.setattr("writeable", false).map(|()| array)
}
