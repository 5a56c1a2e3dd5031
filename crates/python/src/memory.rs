//! Raises `MemoryError` ahead of work that the system has no room for.
//!
//! An allocation that fails in Rust ends the process. So before large work we ask for about what it will need,
//! in a way that can fail, and give that back untouched.

use std::hint::black_box;

use mazekit::{Level, Moves, Rules};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::error::exception;

/// Asking for less than this would cost more time than the work does.
const LEAST_CHECKED: u64 = 1 << 22;
/// The classic search takes up to 1.2 bytes a place, and its route half as much.
const CLASSIC_BYTES_A_PLACE: u64 = 2;
/// Any other takes at least this much for its exits, and as much again for each state.
const BYTES_A_STATE: u64 = 4;
/// Costs that are not small whole numbers, or are charged for diagonals, take this much more for each place.
const EXACT_BYTES_A_PLACE: u64 = 12;

/// Checks that there is room for `count` things of `bytes` each.
pub(crate) fn check_room(count: impl TryInto<u64>, bytes: u64) -> PyResult<()> {
    let total = count.try_into().unwrap_or(u64::MAX).saturating_mul(bytes);
    let mut room = Vec::<u8>::new();
    if total >= LEAST_CHECKED
        && black_box(&mut room).try_reserve_exact(total.try_into().unwrap_or(usize::MAX)).is_err()
    {
        return Err(PyMemoryError::new_err(format!(
            "this needs {} MiB or more, which is not free",
            total >> 20
        )));
    }
    Ok(())
}

/// Checks that there is room for a search, and for `kept` more bytes a place.
pub(crate) fn check_room_to_search(level: &Level, rules: &Rules, kept: u64) -> PyResult<()> {
    let places = level.index_count() as u64;
    let search = match rules.classic_maze(level).is_some() {
        true => CLASSIC_BYTES_A_PLACE * places,
        false => BYTES_A_STATE * (places + rules.states_in(level).map_err(exception)?),
    };
    let is_exact =
        level.costs().is_some_and(|costs| costs.as_bytes().is_none() || rules.moves == Moves::Octile);
    check_room(search + kept.max(EXACT_BYTES_A_PLACE * u64::from(is_exact)) * places, 1)
}
