//! `check`.

use std::sync::Arc;

use mazekit::{Level, Proposal, Puzzle, Spot};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::costs::number;
use crate::error::exception;
use crate::keywords::{Extra, Object};
use crate::level::level_and_rules;
use crate::memory::check_room_to_search;
use crate::positions::Positions;
use crate::route::PyRoute;

/// Following a route takes this much for each place, besides the search for the best.
const BYTES_A_PLACE: u64 = 4;

/// Grade a proposed route as "optimal", "longer", "unfinished" or "illegal".
///
/// `route` is its moves, as letters or as the words up, down, left and right; or its positions,
/// the start included; or a Route; or None, to claim that there is no route. Text that is no
/// move is illegal, and no error. The other arguments are those of `solve`.
#[pyfunction]
#[pyo3(signature = (walls, route, start=None, goal=None, **rules))]
pub(crate) fn check<'py>(
    walls: &Object<'py>,
    route: &Object,
    start: Option<&Object>,
    goal: Option<&Object>,
    rules: Option<&Extra>,
) -> PyResult<Object<'py>> {
    let (py, (level, rules)) = (walls.py(), level_and_rules(walls, [start, goal], rules)?);
    check_room_to_search(&level, &rules, BYTES_A_PLACE)?;
    let (text, path);
    let proposal = if route.is_none() {
        Proposal::NoRoute
    } else if let Some(words) = words_of(route) {
        text = words;
        Proposal::Moves(&text)
    } else {
        path = path_of(route, &level)?;
        Proposal::Path(&path)
    };
    let mut puzzle = Puzzle::new(Arc::unwrap_or_clone(level), rules).map_err(exception)?;
    let grade = py.detach(|| puzzle.grade(proposal));
    let mut legal = grade.trail.map(|trail| PyRoute::new(puzzle.into_level().into(), rules, trail));
    legal.iter_mut().for_each(|route| route.keeps_ends = true);
    let best = grade.best.map(|cost| number(py, cost, &rules)).transpose()?;
    py.import("mazekit")?.call_method1("Grade", (grade.kind.name(), legal, best))
}

/// The text of a string, or of a list of them.
fn words_of(route: &Object) -> Option<String> {
    match route.cast::<PyString>() {
        Ok(text) => Some(text.to_string_lossy().into()),
        Err(_) => route.extract::<Vec<String>>().ok().map(|words| words.join(" ")),
    }
}

fn path_of(route: &Object, level: &Level) -> PyResult<Vec<Spot>> {
    if let Ok(route) = route.cast::<PyRoute>() {
        return Ok(route.get().trail.spots().collect());
    }
    let positions = Positions::of("route", route)?;
    (0..positions.len()).map(|nth| positions.unchecked(nth, level)).collect()
}
