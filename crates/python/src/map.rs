//! The class `Map`.

use std::sync::{Arc, Mutex, PoisonError};

use mazekit::{Level, Maze, Puzzle, Rules, Spot, Trail};
use numpy::prelude::*;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyDict, PyType};

use crate::arrays::{
    AnyArray, appending_to, array_of, for_each_band_of_truths, pack, read_only_walls, shape_of, shape_text,
    walls_array,
};
use crate::distance_map::PyDistanceMap;
use crate::error::exception;
use crate::keywords::{Extra, Object, cost};
use crate::level::{ends_in, level_and_rules};
use crate::memory::{check_room, check_room_to_search};
use crate::paired_ends::PairedEnds;
use crate::pickling::{Reduced, load_level, load_rules, reduced, save_level};
use crate::positions::spots;
use crate::route::PyRoute;
use crate::routes::PyRoutes;
use crate::rules::keywords_of;
use crate::slices::in_slices;
use crate::stack::BYTES_A_ROUTE;

/// A maze that is asked many times and can be changed in between.
///
/// It takes the walls and rules of `solve`, and keeps its own copy. It also keeps its search
/// memory, and builds an index once the queries since the last change have paid for one.
#[pyclass(name = "Map", module = "mazekit", frozen)]
pub(crate) struct PyMap {
    /// The level as it was made, for its shape and its ends.
    first: Arc<Level>,
    rules: Rules,
    /// This is locked only without the interpreter's lock, so that the two cannot wait for each other.
    state: Mutex<MapState>,
}

struct MapState {
    puzzle: Puzzle,
    /// A copy of the level for the answers to keep, unless it has changed since the last was made.
    copy: Option<Arc<Level>>,
}

impl PyMap {
    fn of(first: Arc<Level>, rules: Rules) -> PyResult<Self> {
        check_room_to_search(&first, &rules, 0)?;
        let puzzle = Puzzle::new(Level::clone(&first), rules).map_err(exception)?;
        Ok(Self { state: Mutex::new(MapState { puzzle, copy: Some(first.clone()) }), first, rules })
    }

    fn with_state<T: Send>(&self, py: Python, work: impl FnOnce(&mut MapState) -> T + Send) -> T {
        py.detach(|| work(&mut self.state.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// The level as it stands, with the ends that it was made with.
    fn level(&self, py: Python) -> Arc<Level> {
        self.with_state(py, |state| state.level(&self.first))
    }

    /// Changes just the tiles that differ, so that the index stays if none does.
    fn replace_walls(&self, walls: &AnyArray) -> PyResult<()> {
        if walls.shape()[1..] == [2] && b"iu".contains(&walls.dtype().kind()) {
            return Err(PyValueError::new_err(
                "this array could be the new walls or a list of positions: give walls as booleans, or \
                 positions with True or False after them",
            ));
        }
        let (py, level) = (walls.py(), Level::from(Maze::new(pack(walls)?)));
        let wanted = walls_array(py, walls.shape().into(), [&level])?;
        let differs = wanted.rich_compare(self.walls(py)?, CompareOp::Ne)?;
        self.set_walls(&differs, Some(&wanted.get_item(&differs)?))
    }

    /// Applies `change` to each of some spots, with its number among them.
    fn edit(
        &self,
        py: Python,
        spots: &[Spot],
        change: impl Fn(&mut Puzzle, usize, Spot) -> Result<bool, mazekit::level::Error> + Sync,
    ) -> PyResult<()> {
        self.with_state(py, |state| {
            for (nth, &spot) in spots.iter().enumerate() {
                if change(&mut state.puzzle, nth, spot).map_err(exception)? {
                    state.copy = None;
                }
            }
            Ok(())
        })
    }
}

impl MapState {
    fn level(&mut self, first: &Level) -> Arc<Level> {
        let copy = self.copy.get_or_insert_with(|| {
            let (mut level, ends) = (self.puzzle.level().clone(), (first.starts(), first.goals()));
            level.set_ends(&Vec::from_iter(ends.0), &Vec::from_iter(ends.1)).expect("the size never changes");
            level.into()
        });
        copy.clone()
    }

    fn solve(&mut self, [starts, goals]: &[Vec<Spot>; 2]) -> PyResult<Option<Trail>> {
        self.puzzle.set_ends(starts, goals).map_err(exception)?;
        Ok(self.puzzle.solve().ok())
    }
}

#[pymethods]
impl PyMap {
    #[new]
    #[pyo3(signature = (walls, **rules))]
    fn new(walls: &Object, rules: Option<&Extra>) -> PyResult<Self> {
        let (level, rules) = level_and_rules(walls, [None, None], rules)?;
        Self::of(level, rules)
    }

    /// The walls as they stand now: a new, read-only boolean array.
    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        read_only_walls(py, &self.level(py))
    }

    /// Find a cheapest route, or return None. The ends are as for `mazekit.solve`.
    #[pyo3(signature = (start=None, goal=None))]
    fn solve(&self, py: Python, start: Option<&Object>, goal: Option<&Object>) -> PyResult<Option<PyRoute>> {
        let ends = ends_in(&self.first, [start, goal])?;
        self.with_state(py, |state| {
            Ok(state.solve(&ends)?.map(|trail| PyRoute::new(state.level(&self.first), self.rules, trail)))
        })
    }

    /// Find a route from each start to its goal. Either may be one position for all.
    #[pyo3(signature = (starts=None, goals=None))]
    fn solve_many(&self, py: Python, starts: Option<&Object>, goals: Option<&Object>) -> PyResult<PyRoutes> {
        let ends = PairedEnds::new([starts, goals], None)?;
        check_room(ends.len, BYTES_A_ROUTE)?;
        let (level, mut trails) = (self.level(py), Vec::with_capacity(ends.len));
        in_slices(py, ends.len, 1, |mut range| {
            self.with_state(py, |state| {
                if !Arc::ptr_eq(&level, &state.level(&self.first)) {
                    return Err(PyRuntimeError::new_err("the map changed during solve_many"));
                }
                range.try_for_each(|nth| state.solve(&ends.get(nth, &level)?).map(|trail| trails.push(trail)))
            })
        })?;
        Ok(PyRoutes::new(vec![level].into(), self.rules, trails))
    }

    /// Find the cost from the nearest of `sources` to every tile, as `distances` does.
    #[pyo3(signature = (sources=None, *, limit=None))]
    fn distances(
        &self,
        py: Python,
        sources: Option<&Object>,
        limit: Option<&Object>,
    ) -> PyResult<PyDistanceMap> {
        PyDistanceMap::new(py, self.level(py), self.rules, sources, limit)
    }

    /// Make tiles walls, or floor, as `walls[positions] = wall` would.
    ///
    /// `positions` is a position, a list of them or a boolean mask. `wall` is one truth value or
    /// one for each, and True unless given. An array of the map's shape that comes alone is the
    /// new walls, and replaces them all.
    #[pyo3(signature = (positions, wall=None))]
    fn set_walls(&self, positions: &Object, wall: Option<&Object>) -> PyResult<()> {
        let has_own_shape = |array: &AnyArray| array.shape() == shape_of(&self.first);
        if wall.is_none() && positions.cast().is_ok_and(has_own_shape) {
            return self.replace_walls(&array_of("walls", positions)?);
        }
        let (spots, mut walls) = (spots("positions", positions, &self.first)?, Vec::new());
        if let Some(array) = wall.map(|wall| array_of("wall", wall)).transpose()? {
            check_count("wall", array.shape(), spots.len())?;
            let row = array.call_method0("ravel")?.cast_into()?;
            for_each_band_of_truths(&row, &mut appending_to(&mut walls))?;
        }
        let is_wall = |nth: usize| walls.get(nth).or(walls.first()) != Some(&0);
        self.edit(positions.py(), &spots, |puzzle, nth, spot| puzzle.set_wall(spot, is_wall(nth)))
    }

    /// Set the cost of entering tiles, as `costs[positions] = cost` would. It must be finite.
    fn set_costs(&self, positions: &Object, cost: &Object) -> PyResult<()> {
        let (spots, array) = (spots("positions", positions, &self.first)?, array_of("cost", cost)?);
        check_count("cost", array.shape(), spots.len())?;
        let numbers = array.call_method0("ravel")?.call_method0("tolist")?.try_iter()?;
        let costs = numbers.map(|number| self::cost("cost", &number?)).collect::<PyResult<Vec<_>>>()?;
        // The map stays as it is if any of them is refused.
        costs
            .iter()
            .max()
            .map_or(Ok(()), |&it| self.rules.check_cost_in(&self.first, it))
            .map_err(exception)?;
        self.edit(cost.py(), &spots, |puzzle, nth, spot| puzzle.set_cost(spot, costs[nth % costs.len()]))
    }

    /// Build the index now, so that no query pauses for it until the next change.
    fn prepare(&self, py: Python) {
        self.with_state(py, |state| state.puzzle.prepare());
    }

    fn __repr__(&self) -> String {
        format!("Map(shape={}, moves='{}')", shape_text(&shape_of(&self.first)), self.rules.moves.name())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        reduced::<Self>(py, (save_level(py, &self.level(py))?, keywords_of(py, &self.rules)?))
    }

    #[classmethod]
    fn _restore(_class: &Bound<PyType>, level: &[u8], rules: &Bound<PyDict>) -> PyResult<Self> {
        Self::of(load_level(level)?.into(), load_rules(rules)?)
    }
}

/// Checks that the argument `name`, of this shape, is one value or one for each of `count` positions.
fn check_count(name: &str, shape: &[usize], count: usize) -> PyResult<()> {
    if shape.is_empty() || shape == [count] {
        return Ok(());
    }
    let shape = shape_text(shape);
    Err(PyValueError::new_err(format!(
        "{name} has the shape {shape}: give one value, or {count}, one for each"
    )))
}
