//! The class `Routes`.

use mazekit::{Rules, Trail};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};

use crate::arrays::new_array;
use crate::keywords::{Object, extract};
use crate::pickling::{Reduced, SavedTrail, load_puzzle, load_trail, reduced, save_level, save_trail};
use crate::route::PyRoute;
use crate::rules::keywords_of;
use crate::stack::BatchLevels;

/// The answers of a batch, in order. `routes[i]` is a Route, or None where there is none.
#[pyclass(name = "Routes", module = "mazekit", frozen, sequence)]
pub(crate) struct PyRoutes {
    levels: BatchLevels,
    rules: Rules,
    trails: Vec<Option<Trail>>,
    steps: PyOnceLock<Py<PyAny>>,
    cost: PyOnceLock<Py<PyAny>>,
}

impl PyRoutes {
    pub(crate) fn new(levels: BatchLevels, rules: Rules, trails: Vec<Option<Trail>>) -> Self {
        Self { levels, rules, trails, steps: PyOnceLock::new(), cost: PyOnceLock::new() }
    }

    fn route(&self, nth: usize) -> Option<PyRoute> {
        self.trails[nth].clone().map(|trail| PyRoute::new(self.levels.get(nth), self.rules, trail))
    }

    /// An array of a number for each route, which is -1 where there is none.
    fn numbers<T: numpy::Element + From<i8>>(&self, py: Python, of: impl Fn(&Trail) -> T) -> Py<PyAny> {
        let numbers = self.trails.iter().map(|trail| trail.as_ref().map_or(T::from(-1), &of));
        new_array(py, self.trails.len(), numbers.collect()).unbind()
    }
}

#[pymethods]
impl PyRoutes {
    /// The number of moves of each route: an int32 array, with -1 where there is no route.
    #[getter]
    fn steps(&self, py: Python) -> &Py<PyAny> {
        self.steps.get_or_init(py, || self.numbers(py, |trail| trail.steps() as i32))
    }

    /// The cost of each route: a float64 array, with -1 where there is no route.
    #[getter]
    fn cost(&self, py: Python) -> &Py<PyAny> {
        self.cost.get_or_init(py, || self.numbers(py, |trail| trail.cost().to_f64()))
    }

    fn __len__(&self) -> usize {
        self.trails.len()
    }

    fn __getitem__(&self, index: &Object) -> PyResult<Option<PyRoute>> {
        Ok(self.route(index_into(index, self.trails.len())?))
    }

    fn __iter__<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        items(this, this.get().trails.len())
    }

    fn __repr__(&self) -> String {
        format!("Routes({} found of {})", self.trails.iter().flatten().count(), self.trails.len())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let count = if self.levels.are_shared() { 1 } else { self.trails.len() };
        let levels =
            (0..count).map(|nth| save_level(py, &self.levels.get(nth))).collect::<PyResult<Vec<_>>>()?;
        let trails = Vec::from_iter(self.trails.iter().map(|trail| trail.as_ref().map(save_trail)));
        reduced::<Self>(py, (levels, keywords_of(py, &self.rules)?, trails))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<PyType>,
        levels: Vec<pyo3::pybacked::PyBackedBytes>,
        rules: &Bound<PyDict>,
        trails: Vec<Option<SavedTrail>>,
    ) -> PyResult<Self> {
        let mut restored = Self::new(BatchLevels::default(), Rules::default(), Vec::new());
        let mut shares = trails.chunks(if levels.len() == 1 { trails.len().max(1) } else { 1 });
        for level in &levels {
            let puzzle = load_puzzle(level, rules)?;
            for trail in shares.next().into_iter().flatten() {
                restored.trails.push(trail.as_ref().map(|trail| load_trail(&puzzle, trail)).transpose()?);
            }
            restored.rules = *puzzle.rules();
            restored.levels.levels.push(puzzle.into_level().into());
        }
        Ok(restored)
    }
}

/// An index as a list takes it, from the end if it is negative.
pub(crate) fn index_into(index: &Object, len: usize) -> PyResult<usize> {
    let given: isize = extract("an index", index, "an int")?;
    let nth = if given < 0 { len.checked_add_signed(given) } else { Some(given as usize) };
    nth.filter(|&nth| nth < len)
        .ok_or_else(|| PyIndexError::new_err(format!("there is no item {given} among {len}")))
}

/// An iterator over the `len` items of a sequence.
pub(crate) fn items<'py>(sequence: &Object<'py>, len: usize) -> PyResult<Object<'py>> {
    let builtins = sequence.py().import("builtins")?;
    builtins.call_method1("map", (sequence.getattr("__getitem__")?, builtins.call_method1("range", (len,))?))
}
