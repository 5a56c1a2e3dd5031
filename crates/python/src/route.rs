//! The class `Route`.

use std::sync::Arc;

use mazekit::{Level, Medium, Rules, Trail};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};

use crate::costs::number;
use crate::drawing::Subject;
use crate::keywords::{Extra, Object};
use crate::pickling::{Reduced, SavedTrail, load_puzzle, load_trail, reduced, save_level, save_trail};
use crate::positions::{position, positions_array};
use crate::rules::keywords_of;

/// A route shows no more moves than this in its `repr`.
const MOST_MOVES_SHOWN: usize = 40;

/// A route through a maze. It prints as its moves, and a notebook shows it as a picture.
#[pyclass(name = "Route", module = "mazekit", frozen, eq)]
pub(crate) struct PyRoute {
    level: Arc<Level>,
    rules: Rules,
    pub(crate) trail: Trail,
    /// Whether a drawing shows the level's ends even if the route misses them, as a proposed one may.
    pub(crate) keeps_ends: bool,
    path: PyOnceLock<Py<PyAny>>,
}

impl PyRoute {
    pub(crate) fn new(level: Arc<Level>, rules: Rules, trail: Trail) -> Self {
        Self { level, rules, trail, keeps_ends: false, path: PyOnceLock::new() }
    }

    /// A map's routes share one level, whatever their ends. So where the level's are not this route's, the
    /// drawing gets the route's own.
    fn subject(&self) -> Subject<'_> {
        let (mut level, [start, end]) = (self.level.clone(), [self.trail.start(), self.trail.goal()]);
        if !(self.keeps_ends || level.starts().any(|it| it == start) && level.goals().any(|it| it == end)) {
            Arc::make_mut(&mut level).set_ends(&[start], &[end]).expect("a route stays inside its level");
        }
        Subject { level, route: Some((&self.trail, self.rules)), ..Subject::default() }
    }
}

impl PartialEq for PyRoute {
    fn eq(&self, other: &Self) -> bool {
        self.trail == other.trail
    }
}

#[pymethods]
impl PyRoute {
    /// The start and then where each move ends: an int32 array of shape (steps + 1, 2).
    #[getter]
    fn path(&self, py: Python) -> PyResult<&Py<PyAny>> {
        let (is_layered, count) = (self.level.is_layered(), self.trail.steps() + 1);
        self.path
            .get_or_try_init(py, || Ok(positions_array(py, is_layered, count, self.trail.spots())?.unbind()))
    }

    /// A letter for each move: U, D, L and R, and Q, W, Z and X for the diagonals.
    #[getter]
    fn moves(&self) -> String {
        self.trail.to_string()
    }

    /// The number of moves.
    #[getter]
    fn steps(&self) -> usize {
        self.trail.steps()
    }

    /// What the moves cost: an int if that is whole and no move is octile.
    #[getter]
    fn cost<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        number(py, self.trail.cost(), &self.rules)
    }

    /// The first position.
    #[getter]
    fn start<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        position(py, &self.level, self.trail.start())
    }

    /// The last position.
    #[getter]
    fn end<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        position(py, &self.level, self.trail.goal())
    }

    /// Draw the route on its maze, as `Maze.draw` does.
    #[pyo3(signature = (format=None, **look))]
    fn draw<'py>(
        &self,
        py: Python<'py>,
        format: Option<&Object>,
        look: Option<&Extra>,
    ) -> PyResult<Object<'py>> {
        self.subject().draw(py, format, look)
    }

    /// Save a drawing of the route on its maze, as `Maze.save` does.
    #[pyo3(signature = (path, format=None, **look))]
    fn save(&self, path: &Object, format: Option<&Object>, look: Option<&Extra>) -> PyResult<()> {
        self.subject().save(path, format, look)
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> Option<Object<'py>> {
        self.subject().for_notebook(py, Medium::Svg)
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> Option<Object<'py>> {
        self.subject().for_notebook(py, Medium::Png)
    }

    fn __str__(&self) -> String {
        self.moves()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let (trail, rest) = (&self.trail, if self.steps() > MOST_MOVES_SHOWN { "..." } else { "" });
        Ok(format!(
            "Route(steps={}, cost={}, moves='{trail:.MOST_MOVES_SHOWN$}{rest}')",
            self.steps(),
            self.cost(py)?
        ))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        reduced::<Self>(
            py,
            (save_level(py, &self.subject().level)?, keywords_of(py, &self.rules)?, save_trail(&self.trail)),
        )
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<PyType>,
        level: &[u8],
        rules: &Bound<PyDict>,
        trail: SavedTrail,
    ) -> PyResult<Self> {
        let puzzle = load_puzzle(level, rules)?;
        let (trail, rules) = (load_trail(&puzzle, &trail)?, *puzzle.rules());
        // The level was saved with the ends that a drawing shows.
        Ok(Self { keeps_ends: true, ..Self::new(puzzle.into_level().into(), rules, trail) })
    }
}
