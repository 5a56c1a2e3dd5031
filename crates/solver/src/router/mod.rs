//! Many queries on one grid.

mod core;
mod forest;
mod landmarks;
mod radix_heap;

use std::fmt;

use mazekit_grid::{Grid, Order, Pos, Route};

use self::core::Core;
use crate::query::Answer;
use crate::solver::{check_ends, emptied};
use crate::{NoRoute, Solver};
use forest::Forest;

/// Indexing a place takes about as long as searching this many.
const INDEX_COST: u64 = 8;
/// An index takes up to 30 bytes a place while it is built, so larger grids are always searched.
const MOST_INDEXED: usize = 1 << 27;

/// Answers many queries on one grid, with no allocation for each.
///
/// At first it searches, as a [`Solver`] does. Once that has cost as much as an index would, it
/// builds one, in about linear time. On a perfect maze a query is then a few lookups and a route a
/// few copies. On a maze with loops the index speeds up [`steps`](Router::steps), and routes that
/// stay clear of the loops. The answers are the same either way.
///
/// ```
/// use mazekit_grid::{Pos, TileGrid};
/// use mazekit_solver::Router;
///
/// let grid = TileGrid::from_matrix(&[[0, 1, 0], [0, 0, 0]])?.into();
/// let mut router = Router::new(&grid);
/// assert_eq!(router.steps(Pos::new(0, 0), Pos::new(0, 2))?, 4);
/// assert_eq!(router.route(Pos::new(0, 2), Pos::new(1, 1))?.to_string(), "DL");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Router<'a> {
    grid: &'a Grid,
    solver: Solver,
    forest: Option<Forest>,
    /// Built on demand, and then `None` if the grid is too open to gain from it.
    core: Option<Option<Core>>,
}

impl<'a> Router<'a> {
    /// A router with the default tie-break, `UDLR`.
    pub fn new(grid: &'a Grid) -> Self {
        Self::with_order(grid, Order::default())
    }

    /// A router with another tie-break.
    pub fn with_order(grid: &'a Grid, order: Order) -> Self {
        Self { grid, solver: Solver::with_order(order), forest: None, core: None }
    }

    /// Switches to the twins that use no vector instructions beyond the target's own.
    #[doc(hidden)]
    pub fn portable(self) -> Self {
        Self { solver: self.solver.portable(), ..self }
    }

    /// Builds the whole index now, so that no later query pauses to do it.
    pub fn prepare(&mut self) {
        self.solver.dispatcher.effort = u64::MAX / 2;
        self.index_if_due(true);
    }

    /// The length of the shortest route. A place outside the grid counts as a wall.
    ///
    /// # Errors
    /// If there is no route.
    pub fn steps(&mut self, start: Pos, goal: Pos) -> Result<usize, NoRoute> {
        check_ends(self.grid, &[start], &[goal])?;
        self.index_if_due(true);
        if let Some(forest) = &self.forest {
            let [from, to] = [start, goal].map(|end| forest.root(end));
            if from.place == to.place {
                return Ok(forest.steps(start, goal));
            }
            if !(from.on_core && to.on_core) {
                return Err(NoRoute::Unreachable);
            }
            if let Some(Some(core)) = &mut self.core {
                let cpu = self.solver.dispatcher.cpu;
                let across = core.steps(cpu, from.place, to.place).ok_or(NoRoute::Unreachable)?;
                return Ok(from.depth + across + to.depth);
            }
        }
        self.solver.between(self.grid, start, goal).map(Route::steps)
    }

    /// The canonical route. Clone it to keep it past the next call.
    ///
    /// # Errors
    /// If there is no route.
    pub fn route(&mut self, start: Pos, goal: Pos) -> Result<&Route, NoRoute> {
        check_ends(self.grid, &[start], &[goal])?;
        self.index_if_due(false);
        if let Some(forest) = &self.forest {
            let [from, to] = [start, goal].map(|end| forest.root(end));
            if from.place == to.place {
                forest.route(start, goal, emptied(&mut self.solver.route));
                return self.solver.report(self.grid, Answer::Found { start, goal });
            }
            if !(from.on_core && to.on_core) {
                return Err(NoRoute::Unreachable);
            }
        }
        self.solver.between(self.grid, start, goal)
    }

    #[inline]
    fn index_if_due(&mut self, with_core: bool) {
        let places = self.grid.layout().rows() * self.grid.layout().cols();
        let due = |indices: u64| self.solver.dispatcher.effort >= indices * INDEX_COST * places as u64;
        if places <= MOST_INDEXED && due(1) {
            let forest = self.forest.get_or_insert_with(|| Forest::new(self.grid));
            if with_core && due(3) {
                self.core.get_or_insert_with(|| Core::new(self.grid, forest));
            }
        }
    }
}

impl fmt::Debug for Router<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router").field("indexed", &self.forest.is_some()).finish_non_exhaustive()
    }
}

/// Places as numbers, in reading order.
#[derive(Clone, Copy, Debug)]
struct Numbering {
    cols: u32,
}

impl Numbering {
    #[inline]
    fn place(self, pos: Pos) -> usize {
        pos.row * self.cols as usize + pos.col
    }

    #[inline]
    fn pos(self, place: usize) -> Pos {
        Pos::new((place as u32 / self.cols) as usize, (place as u32 % self.cols) as usize)
    }
}
