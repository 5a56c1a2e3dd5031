//! `distances` and the class `DistanceMap`.

use std::sync::{Arc, Mutex, PoisonError};

use mazekit::{Cost, DistanceMap, DistanceSlice, Level, Puzzle, Rules, Spot};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};

use crate::arrays::{new_array, shape_of, shape_text};
use crate::error::exception;
use crate::keywords::{Extra, Object, cost};
use crate::level::level_and_rules;
use crate::memory::check_room_to_search;
use crate::pickling::{Reduced, load_puzzle, reduced, save_level};
use crate::positions::{spot, spots};
use crate::route::PyRoute;
use crate::rules::keywords_of;

/// The map and its array take this much for each place if the costs are whole, and if they are not.
const BYTES_A_PLACE: [u64; 2] = [12, 28];

/// Find the cost from the nearest of `sources` to every tile.
///
/// `sources` is a position, a list of them or a boolean mask, and defaults to the start. Tiles
/// that cost more than `limit` count as out of reach. The other arguments are those of `solve`.
#[pyfunction]
#[pyo3(signature = (walls, sources=None, *, limit=None, **rules))]
pub(crate) fn distances(
    walls: &Object,
    sources: Option<&Object>,
    limit: Option<&Object>,
    rules: Option<&Extra>,
) -> PyResult<PyDistanceMap> {
    let (level, rules) = level_and_rules(walls, [None, None], rules)?;
    PyDistanceMap::new(walls.py(), level, rules, sources, limit)
}

/// The cost from the nearest source to every tile, and the ways back.
#[pyclass(name = "DistanceMap", module = "mazekit", frozen)]
pub(crate) struct PyDistanceMap {
    level: Arc<Level>,
    rules: Rules,
    sources: Vec<Spot>,
    limit: Option<Cost>,
    /// A map from a pickle has its array, and searches again only if it is asked for more.
    searched: Mutex<Option<(Puzzle, DistanceMap)>>,
    distance: PyOnceLock<Py<PyAny>>,
    optimal: PyOnceLock<Py<PyAny>>,
}

impl PyDistanceMap {
    pub(crate) fn new(
        py: Python,
        level: Arc<Level>,
        rules: Rules,
        sources: Option<&Object>,
        limit: Option<&Object>,
    ) -> PyResult<Self> {
        let sources =
            sources.map_or_else(|| Ok(level.starts().collect()), |it| spots("sources", it, &level))?;
        // No route costs as much as a limit that is too large for a cost, such as `inf`.
        let limit = limit.filter(|limit| !limit.extract::<f64>().is_ok_and(|limit| limit > 1e15));
        let this = Self::unsearched(level, rules, sources, limit.map(|it| cost("limit", it)).transpose()?);
        this.with_map(py, |_, _| ())?;
        Ok(this)
    }

    fn unsearched(level: Arc<Level>, rules: Rules, sources: Vec<Spot>, limit: Option<Cost>) -> Self {
        let [distance, optimal] = [(); 2].map(|()| PyOnceLock::new());
        Self { level, rules, sources, limit, searched: Mutex::new(None), distance, optimal }
    }

    /// Does some work on the map, without the interpreter's lock.
    fn with_map<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut Puzzle, &DistanceMap) -> T + Send,
    ) -> PyResult<T> {
        py.detach(|| {
            let mut searched = self.searched.lock().unwrap_or_else(PoisonError::into_inner);
            let (puzzle, map) = match &mut *searched {
                Some(searched) => searched,
                none => none.insert(self.search()?),
            };
            Ok(work(puzzle, map))
        })
    }

    fn search(&self) -> PyResult<(Puzzle, DistanceMap)> {
        let (level, rules) = (&*self.level, &self.rules);
        check_room_to_search(level, rules, BYTES_A_PLACE[usize::from(!rules.cost_whole_numbers(level))])?;
        let (mut puzzle, mut map) =
            (Puzzle::new(level.clone(), *rules).map_err(exception)?, DistanceMap::default());
        puzzle.distances(&self.sources, self.limit, &mut map);
        Ok((puzzle, map))
    }

    fn new_distance_array<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let (shape, are_whole) = (shape_of(&self.level), self.rules.cost_whole_numbers(&self.level));
        if are_whole && let Some(small) = self.with_map(py, |_, map| as_i32(map))? {
            return Ok(new_array(py, shape, small));
        }
        let as_i64 = |cost: Cost| cost.to_whole().unwrap_or(0) as i64;
        Ok(match are_whole {
            true => new_array(py, shape, self.with_map(py, |_, map| converted(map, as_i64))?),
            false => new_array(py, shape, self.with_map(py, |_, map| converted(map, Cost::to_f64))?),
        })
    }
}

/// The distances, if they all fit. That of a place out of reach has the bits of -1 already.
fn as_i32(map: &DistanceMap) -> Option<Vec<i32>> {
    let DistanceSlice::Whole(whole) = map.as_slice() else { return None };
    let fit = whole.iter().fold(true, |fit, distance| fit & (distance.cast_signed() >= -1));
    fit.then(|| whole.iter().map(|distance| distance.cast_signed()).collect())
}

fn converted<T: From<i8>>(map: &DistanceMap, convert: impl Fn(Cost) -> T) -> Vec<T> {
    let of = |cost| if cost < Cost::MAX { convert(cost) } else { T::from(-1) };
    match map.as_slice() {
        DistanceSlice::Exact(costs) => costs.iter().copied().map(of).collect(),
        DistanceSlice::Whole(whole) => {
            whole.iter().map(|&it| of(if it < u32::MAX { it.into() } else { Cost::MAX })).collect()
        }
    }
}

#[pymethods]
impl PyDistanceMap {
    /// The cost of getting to each tile, or -1 for a wall or a tile out of reach.
    ///
    /// It is int32 where all costs are whole (int64 if need be), and float64 otherwise.
    #[getter]
    fn distance(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.distance.get_or_try_init(py, || Ok(self.new_distance_array(py)?.unbind()))
    }

    /// For each tile, bit n is set if `moves[n]` leads back along a cheapest route.
    ///
    /// It is uint8, or uint16 with over eight moves. Rules under which a move cannot simply be
    /// undone have none, and raise ValueError.
    #[getter]
    fn optimal(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.optimal.get_or_try_init(py, || {
            let bits = self.with_map(py, |puzzle, map| puzzle.all_moves_nearer(map))?.ok_or_else(|| {
                let rules = "breaks, slide, turn_cost, keys, portals or fire";
                PyValueError::new_err(format!(
                    "a tile has no optimal moves under {rules}; route() still works"
                ))
            })?;
            let array = match (shape_of(&self.level), self.moves().len()) {
                (shape, ..=8) => new_array(py, shape, bits.iter().map(|&bits| bits as u8).collect()),
                (shape, _) => new_array(py, shape, bits),
            };
            Ok(array.unbind())
        })
    }

    /// The letter of each bit of `optimal`, from the lowest: "UDLR" by default.
    #[getter]
    fn moves(&self) -> String {
        self.rules.moves_in(&self.level).iter().map(|step| step.letter()).collect()
    }

    /// A cheapest route from `start` to a source, or None if `start` is out of reach.
    fn route(&self, start: &Object) -> PyResult<Option<PyRoute>> {
        let (py, start) = (start.py(), spot("start", start, &self.level)?);
        let trail = self.with_map(py, |puzzle, map| puzzle.route_to_source(map, start))?;
        Ok(trail.map(|trail| PyRoute::new(self.level.clone(), self.rules, trail)))
    }

    fn __repr__(&self) -> String {
        format!("DistanceMap(shape={}, sources={})", shape_text(&shape_of(&self.level)), self.sources.len())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let (level, rules) = (save_level(py, &self.level)?, keywords_of(py, &self.rules)?);
        let sources = Vec::from_iter(self.sources.iter().map(|spot| (spot.layer, spot.row, spot.col)));
        reduced::<Self>(py, (level, rules, sources, self.limit.map(Cost::to_f64), self.distance(py)?))
    }

    #[classmethod]
    fn _restore(
        class: &Bound<PyType>,
        level: &[u8],
        rules: &Bound<PyDict>,
        sources: Vec<(usize, usize, usize)>,
        limit: Option<&Object>,
        distance: Py<PyAny>,
    ) -> PyResult<Self> {
        let (puzzle, limit) = (load_puzzle(level, rules)?, limit.map(|it| cost("limit", it)).transpose()?);
        let (rules, sources) = (*puzzle.rules(), sources.into_iter().map(Spot::from).collect());
        let this = Self::unsearched(puzzle.into_level().into(), rules, sources, limit);
        this.distance.get_or_init(class.py(), || distance);
        Ok(this)
    }
}
