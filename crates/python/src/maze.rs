//! The class `Maze`.

use std::sync::Arc;

use mazekit::{Level, LevelReport, Medium, Original, Puzzle, Report, Spot, Unit};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyType};

use crate::arrays::{read_only, read_only_walls, shape_of, shape_text};
use crate::costs::costs_array;
use crate::drawing::Subject;
use crate::error::exception;
use crate::keywords::{Extra, Keywords, Object, parsed};
use crate::level::{LevelKeywords, set_ends};
use crate::memory::check_room_to_search;
use crate::pickling::{Reduced, load_level, reduced, save_level};
use crate::positions::position;
use crate::route::PyRoute;
use crate::rules::take_rules;

/// Statistics take this much for each place, besides a search.
const STATS_BYTES_A_PLACE: u64 = 2;

/// Walls with their ends, and any costs, layers and items. It never changes.
///
/// `generate` and `read` return these. To make one of an array, give it the arguments of `solve`,
/// less the rules of movement. A notebook shows it as a picture.
#[pyclass(name = "Maze", module = "mazekit", frozen, eq)]
pub(crate) struct PyMaze {
    /// The maze as it was made or read, which is what files, drawings and statistics show.
    made: Arc<Level>,
    /// What the positions of `made` count.
    unit: Unit,
    /// What arrays, positions and routes are of. Square cells are tiles here.
    pub(crate) level: Arc<Level>,
    seed: Option<u64>,
    pub(crate) original: Option<Original>,
    walls: PyOnceLock<Py<PyAny>>,
}

impl PyMaze {
    pub(crate) fn new(made: Arc<Level>, unit: Unit, seed: Option<u64>) -> Self {
        Self::with_level(as_tiles(&made), made, unit, seed)
    }

    pub(crate) fn with_level(level: Arc<Level>, made: Arc<Level>, unit: Unit, seed: Option<u64>) -> Self {
        let unit = if made.stacked().grid().as_cells().is_some() { Unit::Cells } else { unit };
        Self { made, unit, level, seed, original: None, walls: PyOnceLock::new() }
    }

    fn is_tiled(&self) -> bool {
        !Arc::ptr_eq(&self.made, &self.level)
    }

    fn subject(&self) -> Subject<'_> {
        let tiles = self.is_tiled().then(|| self.level.clone());
        Subject { level: self.made.clone(), tiles, route: None, original: self.original.as_ref() }
    }

    /// One position, or a list unless there is exactly one.
    fn ends<'py>(&self, py: Python<'py>, spots: impl Iterator<Item = Spot>) -> PyResult<Object<'py>> {
        match &spots.map(|spot| position(py, &self.level, spot)).collect::<PyResult<Vec<_>>>()?[..] {
            [one] => Ok(one.clone().into_any()),
            several => Ok(PyList::new(py, several)?.into_any()),
        }
    }
}

/// A level as tiles, if it has cells that can become tiles, and otherwise itself.
pub(crate) fn as_tiles(level: &Arc<Level>) -> Arc<Level> {
    let tiles = level.stacked().grid().as_cells().and_then(|_| level.to_walled_tiles());
    tiles.map_or_else(|| level.clone(), Arc::new)
}

impl PartialEq for PyMaze {
    fn eq(&self, other: &Self) -> bool {
        self.level == other.level
    }
}

#[pymethods]
impl PyMaze {
    #[new]
    #[pyo3(signature = (walls, start=None, goal=None, **level))]
    fn of_array(
        walls: &Object,
        start: Option<&Object>,
        goal: Option<&Object>,
        level: Option<&Extra>,
    ) -> PyResult<Self> {
        let mut level = Keywords::parse(level, LevelKeywords::take)?.level(walls)?;
        set_ends(&mut level, [start, goal])?;
        level.portals().map_err(exception)?;
        Ok(Self::with_level(level.clone(), level, Unit::Tiles, None))
    }

    /// A read-only boolean array in which true is wall.
    ///
    /// R x C square cells are (2R + 1) x (2C + 1) tiles here. Other cells raise ValueError.
    #[getter]
    fn walls(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.walls.get_or_try_init(py, || Ok(read_only_walls(py, &self.level)?.unbind()))
    }

    /// The cost of entering each tile: a new, read-only float64 array, or None if all cost 1.
    #[getter]
    fn costs<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        costs_array(py, &self.level)?.map(read_only).transpose()
    }

    /// The start's position, or a list if there are several.
    #[getter]
    fn start<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.ends(py, self.level.starts())
    }

    /// The goal's position, or a list unless there is exactly one.
    #[getter]
    fn goal<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.ends(py, self.level.goals())
    }

    /// What positions and steps count: "tiles", "cells" or "pixels".
    #[getter]
    fn unit(&self) -> &'static str {
        if self.is_tiled() { Unit::Tiles } else { self.unit }.name()
    }

    /// The seed that it was generated from, or None.
    #[getter]
    fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The same maze with its positions and steps in cells, as the `maze` command counts them.
    ///
    /// A maze whose walls fill tiles has no cells, and stays as it is.
    fn in_cells(&self) -> Self {
        let in_cells = Self::with_level(self.made.clone(), self.made.clone(), self.unit, self.seed);
        Self { original: self.original.clone(), ..in_cells }
    }

    /// Find a cheapest route, as `mazekit.solve` does. The ends default to the maze's own.
    #[pyo3(signature = (start=None, goal=None, **rules))]
    fn solve(
        this: &Bound<Self>,
        start: Option<&Object>,
        goal: Option<&Object>,
        rules: Option<&Extra>,
    ) -> PyResult<Option<PyRoute>> {
        crate::solve::solve(this, start, goal, rules)
    }

    /// The figures of `maze stats` under some rules of movement. "unit" says what they count.
    #[pyo3(signature = (**rules))]
    fn stats<'py>(&self, py: Python<'py>, rules: Option<&Extra>) -> PyResult<Object<'py>> {
        let rules = Keywords::parse(rules, take_rules)?;
        let (level, unit) = match self.is_tiled() && !rules.are_classic() {
            true => (&self.level, Unit::Tiles),
            false => (&self.made, self.unit),
        };
        check_room_to_search(level, &rules, STATS_BYTES_A_PLACE)?;
        let json = py.detach(|| match rules.classic_maze(level) {
            Some(maze) => Ok(Report::new(maze, unit).to_json()),
            None => Puzzle::new(Level::clone(level), rules)
                .map(|mut it| LevelReport::new(&mut it, unit).to_json()),
        });
        let stats = py.import("json")?.call_method1("loads", (json.map_err(exception)?,))?;
        // JSON has this count as text. `int` refuses over 4,300 digits of text, but takes any decimal.
        if let Ok(count) = stats.get_item("shortest_routes") {
            let count = py.import("decimal")?.call_method1("Decimal", (count,))?;
            stats.set_item("shortest_routes", count.call_method0("__int__")?)?;
        }
        Ok(stats)
    }

    /// Return the maze as a file would hold it: SVG unless `format` says otherwise.
    ///
    /// "svg", "text" and data such as "json" are a str, and "png", "gif", "pdf" and "npy" bytes.
    /// A drawing takes `solution`, `distances`, `colors`, `scale`, `title`, `font`, `age` and the
    /// rules of movement. A GIF also takes `animate` and `speed`, and a PDF `key`, `paper` and
    /// `lang`.
    #[pyo3(signature = (format=None, **look))]
    fn draw<'py>(
        &self,
        py: Python<'py>,
        format: Option<&Object>,
        look: Option<&Extra>,
    ) -> PyResult<Object<'py>> {
        self.subject().draw(py, format, look)
    }

    /// Save the maze in the format that the file's name implies, with the keywords of `draw`.
    ///
    /// A file that is there is replaced only once the new one is complete.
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

    fn __str__(&self, py: Python) -> PyResult<String> {
        let text: String =
            self.draw(py, Some(&Medium::Text.name().into_pyobject(py)?.into_any()), None)?.extract()?;
        Ok(text.trim_end_matches('\n').into())
    }

    fn __repr__(&self) -> String {
        let seed = self.seed.map(|seed| format!(", seed={seed}")).unwrap_or_default();
        format!("Maze(shape={}, unit='{}'{seed})", shape_text(&shape_of(&self.level)), self.unit())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        reduced::<Self>(py, (save_level(py, &self.made)?, self.unit.name(), self.is_tiled(), self.seed))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<PyType>,
        level: &[u8],
        unit: &Object,
        is_tiled: bool,
        seed: Option<u64>,
    ) -> PyResult<Self> {
        let made = Arc::new(load_level(level)?);
        Ok(Self::with_level(
            if is_tiled { as_tiles(&made) } else { made.clone() },
            made,
            parsed("unit", unit)?,
            seed,
        ))
    }
}
