//! An array of costs, into a level and out of it.

use mazekit::level::Costs;
use mazekit::{Cost, Level, Pos, Rules, Spot};
use numpy::prelude::*;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::arrays::{AnyArray, appending_to, for_each_band, new_array, shape_of, shape_text};
use crate::error::exception;
use crate::keywords::Object;
use crate::memory::check_room;

/// Adding this to a small whole `f64` leaves that number in its lowest bits. Unlike a cast, it runs on vectors.
const TWO_TO_THE_52: f64 = (1_u64 << 52) as f64;

/// Gives a level the costs of an array, in which `inf` is a wall.
pub(crate) fn set_costs(level: &mut Level, array: &AnyArray) -> PyResult<()> {
    let (shape, dtype) = (shape_of(level), array.dtype());
    if array.shape() != shape {
        let [given, wanted] = [array.shape(), &shape].map(shape_text);
        return Err(PyValueError::new_err(format!("costs has the shape {given}, and the walls {wanted}")));
    } else if dtype.kind() == b'c' {
        return Err(PyTypeError::new_err(format!("costs must hold real numbers, not {dtype}")));
    }
    check_room(array.len(), 1)?;
    let (mut bytes, mut exact) = (Vec::with_capacity(array.len()), None::<Costs>);
    if dtype.itemsize() == 1 && dtype.kind() != b'i' {
        for_each_band(array, &mut appending_to(&mut bytes))?;
    } else {
        for_each_band(array, &mut |band: &[f64]| {
            if exact.is_none() && push_bytes(level, band, &mut bytes)? {
                return Ok(());
            } else if exact.is_none() {
                check_room(array.len(), size_of::<Cost>() as u64)?;
            }
            let costs = exact.get_or_insert_with(|| std::mem::take(&mut bytes).into());
            band.iter()
                .try_for_each(|&number| cost_at(level, costs.len(), number).map(|cost| costs.push(cost)))
        })?;
    }
    level.set_costs(exact.unwrap_or(bytes.into())).map_err(exception)
}

/// Appends a band's costs, if each is a whole number up to 255 or `inf`.
fn push_bytes(level: &mut Level, band: &[f64], bytes: &mut Vec<u8>) -> PyResult<bool> {
    let first = bytes.len();
    bytes.extend(band.iter().map(|number| (number + TWO_TO_THE_52).to_bits() as u8));
    let is_kept =
        |number: f64| (number + TWO_TO_THE_52 - TWO_TO_THE_52 == number) & (0.0..=255.0).contains(&number);
    if band.iter().fold(true, |all, &number| all & is_kept(number)) {
        return Ok(true);
    }
    for (nth, numbers) in band.chunks(64).enumerate() {
        // Walls lie at random, so they are listed without a branch.
        let (mut found, mut count) = ([0; 64], 0);
        for (index, &number) in (64 * nth..).zip(numbers) {
            found[count % 64] = index;
            count += usize::from(!is_kept(number));
        }
        for &index in &found[..count] {
            if band[index] != f64::INFINITY {
                bytes.truncate(first);
                return Ok(false);
            }
            build_wall(level, first + index)?;
            bytes[first + index] = 1;
        }
    }
    Ok(true)
}

/// The cost that a number stands for at an index. Under a wall, one that is no cost does no harm.
fn cost_at(level: &mut Level, index: usize, number: f64) -> PyResult<Cost> {
    if number == f64::INFINITY {
        return build_wall(level, index).map(|()| Cost::ONE);
    }
    Cost::new(number).or_else(|cause| match spot_at(level, index) {
        spot if level.is_floor(spot) => {
            let at = level.spot_text(spot);
            Err(PyValueError::new_err(format!("costs has {number} at {at}: {cause}; a wall is inf")))
        }
        _ => Ok(Cost::ONE),
    })
}

fn build_wall(level: &mut Level, index: usize) -> PyResult<()> {
    level.set_wall(spot_at(level, index), true).map(drop).map_err(exception)
}

fn spot_at(level: &Level, index: usize) -> Spot {
    level.spot(Pos::new(index / level.cols(), index % level.cols()))
}

/// A level's costs, if it has any.
pub(crate) fn costs_array<'py>(py: Python<'py>, level: &Level) -> PyResult<Option<Object<'py>>> {
    let Some(costs) = level.costs() else { return Ok(None) };
    check_room(costs.len(), size_of::<f64>() as u64)?;
    Ok(Some(new_array(py, shape_of(level), costs.iter().map(Cost::to_f64).collect())))
}

/// A route's cost: an `int` if it is whole and no move is octile, and otherwise a `float`.
pub(crate) fn number<'py>(py: Python<'py>, cost: Cost, rules: &Rules) -> PyResult<Object<'py>> {
    match cost.to_whole().filter(|_| rules.moves != mazekit::Moves::Octile) {
        Some(whole) => whole.into_bound_py_any(py),
        None => cost.to_f64().into_bound_py_any(py),
    }
}
