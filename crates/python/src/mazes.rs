//! The class `Mazes`.

use std::sync::Arc;

use mazekit::{Level, Spot, Unit};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::arrays::{shape_of, walls_array};
use crate::keywords::Object;
use crate::maze::{PyMaze, as_tiles};
use crate::pickling::{Reduced, load_level, reduced, save_level};
use crate::positions::positions_array;
use crate::routes::{index_into, items};

/// Mazes of one size, as stacked arrays. `mazes[i]` is a Maze.
#[pyclass(name = "Mazes", module = "mazekit", frozen, sequence)]
pub(crate) struct PyMazes {
    made: Vec<Arc<Level>>,
    /// The same mazes, with square cells as tiles.
    levels: Vec<Arc<Level>>,
    /// The seed of their series.
    #[pyo3(get)]
    seed: u64,
    walls: PyOnceLock<Py<PyAny>>,
    ends: [PyOnceLock<Py<PyAny>>; 2],
}

impl PyMazes {
    pub(crate) fn new(seed: u64) -> Self {
        let [walls, starts, goals] = [(); 3].map(|()| PyOnceLock::new());
        Self { made: Vec::new(), levels: Vec::new(), seed, walls, ends: [starts, goals] }
    }

    /// Adds a maze, which has one start and one goal and the size of the others.
    pub(crate) fn push(&mut self, made: Level) {
        let made = Arc::new(made);
        self.levels.push(as_tiles(&made));
        self.made.push(made);
    }

    fn ends(&self, py: Python, nth: usize, end_of: impl Fn(&Level) -> Option<Spot>) -> PyResult<&Py<PyAny>> {
        let (levels, is_layered) = (&self.levels, self.levels.iter().any(|level| level.is_layered()));
        let spots = levels.iter().map(|level| end_of(level).unwrap_or_default());
        self.ends[nth]
            .get_or_try_init(py, || Ok(positions_array(py, is_layered, levels.len(), spots)?.unbind()))
    }
}

#[pymethods]
impl PyMazes {
    /// A boolean array of shape (N, rows, cols), with each maze as `Maze.walls` has it.
    #[getter]
    fn walls(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.walls.get_or_try_init(py, || {
            let shape =
                [vec![self.levels.len()], self.levels.first().map_or(vec![0; 2], |it| shape_of(it))].concat();
            Ok(walls_array(py, shape, self.levels.iter().map(|level| &**level))?.unbind())
        })
    }

    /// Each maze's start: an int32 array of shape (N, 2).
    #[getter]
    fn starts(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.ends(py, 0, |level| level.starts().next())
    }

    /// Each maze's goal: an int32 array of shape (N, 2).
    #[getter]
    fn goals(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.ends(py, 1, |level| level.goals().next())
    }

    fn __len__(&self) -> usize {
        self.made.len()
    }

    fn __getitem__(&self, index: &Object) -> PyResult<PyMaze> {
        let nth = index_into(index, self.made.len())?;
        Ok(PyMaze::with_level(self.levels[nth].clone(), self.made[nth].clone(), Unit::Tiles, Some(self.seed)))
    }

    fn __iter__<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        items(this, this.get().made.len())
    }

    fn __repr__(&self) -> String {
        format!("Mazes({}, seed={})", self.made.len(), self.seed)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let levels = self.made.iter().map(|level| save_level(py, level)).collect::<PyResult<Vec<_>>>()?;
        reduced::<Self>(py, (levels, self.seed))
    }

    #[classmethod]
    fn _restore(_class: &Bound<PyType>, levels: Vec<PyBackedBytes>, seed: u64) -> PyResult<Self> {
        let mut mazes = Self::new(seed);
        levels.iter().try_for_each(|level| load_level(level).map(|level| mazes.push(level)))?;
        Ok(mazes)
    }
}
