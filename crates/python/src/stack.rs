//! The levels of a batch. One array of walls is kept as its bits, and any other input as a level for each maze.

use std::ops::Range;
use std::sync::Arc;

use mazekit::{Level, Pos, TileGrid};
use numpy::PyUntypedArray;
use numpy::prelude::*;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::arrays::{AnyArray, array_of, open_tiles, pack, part, shape_text};
use crate::keywords::{Object, bad_type};
use crate::level::LevelKeywords;
use crate::memory::check_room;
use crate::paired_ends::PairedEnds;

/// What a batch keeps for each route, besides its walls and its moves.
pub(crate) const BYTES_A_ROUTE: u64 = 256;
/// Small mazes are packed one under another, into grids of about this many tiles.
const TILES_A_GRID: usize = 1 << 16;

#[derive(Default)]
pub(crate) struct BatchLevels {
    /// One for each route, or one that they all share. If there are `grids`, it has their size and no walls.
    pub(crate) levels: Vec<Arc<Level>>,
    grids: Vec<TileGrid>,
    mazes_a_grid: usize,
    /// The stacked position of each packed maze's start and goal, unless all are the corners.
    ends: Vec<[Pos; 2]>,
}

impl From<Vec<Arc<Level>>> for BatchLevels {
    fn from(levels: Vec<Arc<Level>>) -> Self {
        Self { levels, ..Self::default() }
    }
}

impl BatchLevels {
    /// Whether all routes have the same level.
    pub(crate) fn are_shared(&self) -> bool {
        self.grids.is_empty() && self.levels.len() == 1
    }

    pub(crate) fn get(&self, nth: usize) -> Arc<Level> {
        let mut level = self.levels[nth % self.levels.len()].clone();
        if !self.grids.is_empty() {
            self.fill(nth, Arc::make_mut(&mut level));
        }
        level
    }

    /// Writes level `nth` over another. For packed mazes with no layers, that allocates nothing.
    pub(crate) fn fill(&self, nth: usize, level: &mut Level) {
        if self.grids.is_empty() {
            return level.clone_from(&self.levels[nth]);
        }
        let (model, maze) = (&self.levels[0], level.make_plain());
        let (grid, rows) = (&self.grids[nth / self.mazes_a_grid], model.stacked().layout().rows());
        let first = nth % self.mazes_a_grid * rows;
        maze.refill_tiles(|tiles| tiles.copy_rows(grid, first..first + rows))
            .expect("the grid has these rows");
        if let Some(&[start, goal]) = self.ends.get(nth) {
            maze.set_ends(&[start], &[goal]).expect("the ends were checked");
        }
        if model.is_layered() {
            *level = Level::with_layers(std::mem::take(maze), model.layers()).expect("the model has them");
        }
    }
}

/// The arguments of `solve_many`, which become levels a slice at a time.
pub(crate) struct Stack<'py> {
    walls: Object<'py>,
    /// The walls, if they are one array and there is nothing to add to them.
    array: Option<AnyArray<'py>>,
    keywords: LevelKeywords<'py>,
    pub(crate) len: usize,
}

impl<'py> Stack<'py> {
    pub(crate) fn new(walls: &Object<'py>, keywords: LevelKeywords<'py>) -> PyResult<Self> {
        let len_of = |name, stack: &Object| {
            let wanted = if keywords.layers { "(N, layers, rows, cols)" } else { "(N, rows, cols)" };
            match stack.cast::<PyUntypedArray>() {
                Ok(array) if array.ndim() != 3 + usize::from(keywords.layers) => {
                    let shape = shape_text(array.shape());
                    Err(PyValueError::new_err(format!(
                        "{name} has the shape {shape}, but it must be {wanted}"
                    )))
                }
                _ => (stack.len().ok().filter(|_| stack.cast::<PyMapping>().is_err()))
                    .ok_or_else(|| bad_type(name, stack, "an array or a list of mazes")),
            }
        };
        let costs_len = keywords.costs.as_ref().map(|costs| len_of("costs", costs)).transpose()?;
        let len = costs_len.filter(|_| walls.is_none()).map_or_else(|| len_of("stack", walls), Ok)?;
        if let Some(costs_len) = costs_len.filter(|&costs_len| costs_len != len) {
            return Err(PyValueError::new_err(format!(
                "there are costs for {costs_len} mazes, and walls for {len}"
            )));
        }
        let is_array = walls.is_instance_of::<PyUntypedArray>() && !keywords.add_anything();
        let array = is_array.then(|| array_of("stack", walls)).transpose()?;
        check_room(len, BYTES_A_ROUTE + array.as_ref().map_or(0, |it| it.len() / len.max(1) / 8) as u64)?;
        Ok(Self { walls: walls.clone(), array, keywords, len })
    }

    /// Adds the levels of the next slice.
    pub(crate) fn add_to(
        &self,
        batch: &mut BatchLevels,
        range: Range<usize>,
        ends: &PairedEnds,
    ) -> PyResult<()> {
        if let Some(array) = &self.array {
            return self.pack_into(batch, array, range, ends);
        }
        for nth in range {
            let item =
                |stack: &Object<'py>| if stack.is_none() { Ok(stack.clone()) } else { stack.get_item(nth) };
            let mut keywords = self.keywords.clone();
            keywords.costs = self.keywords.costs.as_ref().map(item).transpose()?;
            let mut level = keywords.level(&item(&self.walls)?)?;
            ends.set(nth, &mut level)?;
            batch.levels.push(level);
        }
        Ok(())
    }

    fn pack_into(
        &self,
        batch: &mut BatchLevels,
        array: &AnyArray,
        range: Range<usize>,
        ends: &PairedEnds,
    ) -> PyResult<()> {
        if batch.levels.is_empty() {
            let [layers, rows, cols] = self.keywords.size("each maze", &array.shape()[1..])?;
            batch
                .levels
                .push(self.keywords.level_of(open_tiles(layers.saturating_mul(rows), cols)?, layers)?);
            batch.mazes_a_grid = TILES_A_GRID.div_ceil(batch.levels[0].index_count());
        }
        for first in (batch.grids.len() * batch.mazes_a_grid..range.end).step_by(batch.mazes_a_grid) {
            batch.grids.push(pack(&part(array, first..first + batch.mazes_a_grid)?)?);
        }
        for nth in range.filter(|_| ends.are_given()) {
            batch.ends.push(ends.stacked_pair(nth, &batch.levels[0])?);
        }
        Ok(())
    }
}
