//! `solve` and `solve_many`.

use std::cell::RefCell;

use mazekit::{LevelSolver, solve_levels};
use pyo3::prelude::*;

use crate::error::exception;
use crate::keywords::{Extra, Keywords, Object, threads};
use crate::level::{LevelKeywords, level_and_rules};
use crate::memory::check_room_to_search;
use crate::paired_ends::PairedEnds;
use crate::route::PyRoute;
use crate::routes::PyRoutes;
use crate::rules::take_rules;
use crate::slices::in_slices;
use crate::stack::{BatchLevels, Stack};

/// A classic search of fewer places takes some microseconds, and getting the interpreter's lock back from
/// another thread can take milliseconds.
const LEAST_PLACES_UNLOCKED: usize = 1 << 12;
/// A thread keeps the memory of a search for its next call, unless there were more places than this.
const MOST_PLACES_KEPT: usize = 1 << 22;

thread_local! {
    static SOLVER: RefCell<LevelSolver> = RefCell::default();
}

/// Find a cheapest route, or return None if there is none.
///
/// `walls` is a 2-D array in which true or non-zero is wall, or a Maze. It may be None with
/// `costs=`. `start` and `goal` are each a position (row, col), a list of them or a boolean
/// mask, and default to the top left and the bottom right.
///
/// The rules are `moves` ("sides", "king", "octile" or "knight"), `corners`, `costs`, `layers`,
/// `breaks`, `keys`, `portals`, `fire`, `slide`, `turn_cost`, `facing` and `order`.
#[pyfunction]
#[pyo3(signature = (walls, start=None, goal=None, **rules))]
pub(crate) fn solve(
    walls: &Object,
    start: Option<&Object>,
    goal: Option<&Object>,
    rules: Option<&Extra>,
) -> PyResult<Option<PyRoute>> {
    let (level, rules) = level_and_rules(walls, [start, goal], rules)?;
    check_room_to_search(&level, &rules, 0)?;
    let search = || match level.index_count() <= MOST_PLACES_KEPT {
        true => SOLVER.with_borrow_mut(|solver| solver.solve(&level, &rules)),
        false => LevelSolver::default().solve(&level, &rules),
    };
    let is_brief = level.index_count() < LEAST_PLACES_UNLOCKED && rules.classic_maze(&level).is_some();
    let found = if is_brief { search() } else { walls.py().detach(search) };
    Ok(found.map_err(exception)?.ok().map(|trail| PyRoute::new(level, rules, trail)))
}

/// Find a cheapest route through each of many mazes.
///
/// `stack` is an (N, rows, cols) array, or a list of what `solve` takes, of any sizes. `starts`
/// and `goals` are each one position for all, or one for each. `costs=` is a stack too, and
/// `threads=` sets how many threads search. The other keywords are those of `solve`.
#[pyfunction]
#[pyo3(signature = (stack, starts=None, goals=None, **rules))]
pub(crate) fn solve_many(
    stack: &Object,
    starts: Option<&Object>,
    goals: Option<&Object>,
    rules: Option<&Extra>,
) -> PyResult<PyRoutes> {
    let (py, take) = (stack.py(), |it: &mut _| Ok((take_rules(it)?, LevelKeywords::take(it)?, threads(it)?)));
    let (rules, keywords, threads) = Keywords::parse(rules, take)?;
    let stack = Stack::new(stack, keywords)?;
    let ends = PairedEnds::new([starts, goals], Some(stack.len))?;
    let (mut batch, mut trails) = (BatchLevels::default(), Vec::with_capacity(stack.len));
    in_slices(py, stack.len, threads, |range| {
        let known = batch.levels.len();
        stack.add_to(&mut batch, range.clone(), &ends)?;
        let largest = batch.levels[known..].iter().max_by_key(|level| level.index_count());
        largest.into_iter().try_for_each(|level| check_room_to_search(level, &rules, 0))?;
        let fill = |nth, level: &mut _| batch.fill(range.start + nth, level);
        let found = py.detach(|| solve_levels(range.len(), &rules, threads, fill)).map_err(exception)?;
        trails.extend(found.into_iter().map(Result::ok));
        Ok(())
    })?;
    Ok(PyRoutes::new(batch, rules, trails))
}
