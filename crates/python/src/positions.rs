//! Positions: one, several, or a mask of them.

use mazekit::{Level, Pos, Spot};
use numpy::PyUntypedArray;
use numpy::prelude::*;
use pyo3::exceptions::{PyIndexError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PySet, PyTuple};

use crate::arrays::{
    AnyArray, appending_to, array_of, for_each_band, for_each_band_of_truths, new_array, shape_of, shape_text,
};
use crate::keywords::Object;
use crate::memory::check_room;

/// Positions as they were given, before they are checked against a level.
pub(crate) struct Positions {
    name: &'static str,
    numbers: Vec<i64>,
    /// The numbers in each position.
    width: usize,
    /// Whether it is a single position and not a list.
    pub(crate) is_one: bool,
}

impl Positions {
    pub(crate) fn of(name: &'static str, value: &Object) -> PyResult<Self> {
        match Self::of_tuple(name, value)? {
            Some(one) => Ok(one),
            None => Self::of_array(name, &listed(name, value)?),
        }
    }

    /// A tuple of numbers is the usual case, and needs no array.
    fn of_tuple(name: &'static str, value: &Object) -> PyResult<Option<Self>> {
        let Some(tuple) = value.cast::<PyTuple>().ok().filter(|tuple| !tuple.is_empty()) else {
            return Ok(None);
        };
        if let Ok(numbers) = tuple.iter().map(|number| number.extract()).collect::<PyResult<Vec<i64>>>() {
            return Ok(Some(Self { name, width: numbers.len(), numbers, is_one: true }));
        } else if tuple.iter().all(|item| item.is_instance_of::<PyInt>()) {
            return Err(PyIndexError::new_err(format!("{name} {tuple} is outside any maze")));
        } else if tuple.iter().all(|item| item.is_instance_of::<PyUntypedArray>()) {
            return Err(PyTypeError::new_err(format!(
                "{name} is a tuple of arrays, which could be positions or, as from np.where, their rows and \
                 columns: give a list of positions, np.argwhere(mask) or the mask itself"
            )));
        }
        Ok(None)
    }

    fn of_array(name: &'static str, array: &AnyArray) -> PyResult<Self> {
        let (width, is_one) = match *array.shape() {
            [0] | [0, _] => return Ok(Self { name, numbers: Vec::new(), width: 2, is_one: false }),
            [width @ (2 | 3)] => (width, true),
            [_, width @ (2 | 3)] => (width, false),
            _ => {
                let shape = shape_text(array.shape());
                let wanted = "a position (row, col), or a list of them";
                return Err(PyValueError::new_err(format!(
                    "{name} must be {wanted}, and has the shape {shape}"
                )));
            }
        };
        if !b"iu".contains(&array.dtype().kind()) {
            return Err(PyTypeError::new_err(format!("{name} must hold ints, not {}", array.dtype())));
        }
        check_room(array.len(), (size_of::<i64>() + size_of::<Spot>()) as u64)?;
        let mut numbers = Vec::with_capacity(array.len());
        for_each_band(array, &mut appending_to(&mut numbers))?;
        Ok(Self { name, numbers, width, is_one })
    }

    pub(crate) fn len(&self) -> usize {
        self.numbers.len() / self.width
    }

    /// Position `nth`, or the only one if there is no list. It may lie outside the level.
    pub(crate) fn unchecked(&self, nth: usize, level: &Level) -> PyResult<Spot> {
        // A negative number becomes one that is far outside.
        let index = |number: i64| usize::try_from(number).unwrap_or(usize::MAX);
        match (self.numbers_of(nth), level.is_layered()) {
            (&[row, col], false) => Ok((index(row), index(col)).into()),
            (&[layer, row, col], true) => Ok((index(layer), index(row), index(col)).into()),
            (numbers, is_layered) => {
                let (name, wanted) = (self.name, if is_layered { "(layer, row, col)" } else { "(row, col)" });
                Err(PyValueError::new_err(format!("{name} has {numbers:?}, but a position here is {wanted}")))
            }
        }
    }

    /// As [`Positions::unchecked`], inside the level.
    pub(crate) fn get(&self, nth: usize, level: &Level) -> PyResult<Spot> {
        Some(self.unchecked(nth, level)?).filter(|&spot| level.index(spot).is_some()).ok_or_else(|| {
            let numbers = Vec::from_iter(self.numbers_of(nth).iter().map(i64::to_string)).join(", ");
            let (name, shape) = (self.name, shape_text(&shape_of(level)));
            PyIndexError::new_err(format!(
                "{name} ({numbers}) is outside the shape {shape}; positions count from 0"
            ))
        })
    }

    fn numbers_of(&self, nth: usize) -> &[i64] {
        &self.numbers[if self.is_one { 0 } else { nth * self.width }..][..self.width]
    }
}

/// The array of a collection of positions. NumPy would take a set for a single object.
fn listed<'py>(name: &str, value: &Object<'py>) -> PyResult<AnyArray<'py>> {
    match value.is_instance_of::<PySet>() {
        true => array_of(name, PyList::new(value.py(), value.cast::<PySet>()?)?.as_any()),
        false => array_of(name, value),
    }
}

/// Whether a value is an array of booleans.
fn is_mask(value: &Object) -> bool {
    value.cast::<PyUntypedArray>().is_ok_and(|array| array.dtype().kind() == b'b')
}

/// The spots of one position, of a list of them, or of a boolean mask with the level's shape.
pub(crate) fn spots(name: &'static str, value: &Object, level: &Level) -> PyResult<Vec<Spot>> {
    if !is_mask(value) {
        let positions = Positions::of(name, value)?;
        return (0..positions.len()).map(|nth| positions.get(nth, level)).collect();
    }
    let (mask, shape) = (array_of(name, value)?, shape_of(level));
    if mask.shape() != shape {
        let [given, wanted] = [mask.shape(), &shape].map(shape_text);
        return Err(PyValueError::new_err(format!(
            "{name} is a mask of the shape {given}, and the walls {wanted}"
        )));
    }
    check_room(mask.call_method0("sum")?.extract::<u64>()?, 2 * size_of::<Spot>() as u64)?;
    let (mut spots, mut rows) = (Vec::new(), 0..);
    for_each_band_of_truths(&mask, &mut |band| {
        for (truths, row) in band.chunks(level.cols()).zip(&mut rows) {
            let cols = (0..truths.len()).filter(|&col| truths[col] != 0);
            spots.extend(
                cols.map(|col| level.spot(Pos::new(row, col))).filter(|&it| level.index(it).is_some()),
            );
        }
        Ok(())
    })?;
    Ok(spots)
}

/// The spot of exactly one position.
pub(crate) fn spot(name: &'static str, value: &Object, level: &Level) -> PyResult<Spot> {
    match spots(name, value, level)?[..] {
        [spot] => Ok(spot),
        _ => Err(PyValueError::new_err(format!("{name} must be one position"))),
    }
}

/// A spot as Python writes a position of this level.
pub(crate) fn position<'py>(py: Python<'py>, level: &Level, spot: Spot) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, &[spot.layer, spot.row, spot.col][usize::from(!level.is_layered())..])
}

/// An `int32` array with a row for each of `count` spots.
pub(crate) fn positions_array<'py>(
    py: Python<'py>,
    is_layered: bool,
    count: usize,
    spots: impl Iterator<Item = Spot>,
) -> PyResult<Object<'py>> {
    let width = 2 + usize::from(is_layered);
    check_room(count, (width * size_of::<i32>()) as u64)?;
    let mut numbers = Vec::with_capacity(count * width);
    match is_layered {
        true => spots.for_each(|spot| numbers.extend([spot.layer as i32, spot.row as i32, spot.col as i32])),
        false => spots.for_each(|spot| numbers.extend([spot.row as i32, spot.col as i32])),
    }
    Ok(new_array(py, [count, width], numbers))
}
