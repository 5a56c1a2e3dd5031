//! Many queries on one grid: [`Router`] borrows the grid, and [`Map`] owns it and can change it.
//!
//! Both are thin wrappers round an [`IndexedSolver`].

mod chains;
mod exits;
mod forest;
mod graph;
mod index;
mod indexed_solver;
mod junctions;
mod landmarks;
mod map;

use std::fmt;

use mazekit_grid::{Grid, Order, Pos, Route};

use crate::{NoRoute, Solver};
pub(crate) use indexed_solver::IndexedSolver;
pub use map::Map;

/// Answers many queries on one grid, with no allocation for each.
///
/// At first it searches, as a [`Solver`] does. Once that has cost several times what an index would, it
/// builds one, in about linear time. On a perfect maze a query is then a few lookups and a route a
/// few copies. On a maze with loops it is a search of a narrow band of junctions. Open floor, as in caves
/// and rooms, gains nothing from an index and never gets one. The answers are the same either way.
///
/// A router borrows its grid. To own the grid or to change its walls, use a [`Map`].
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
    solver: IndexedSolver,
}

impl<'a> Router<'a> {
    /// A router with the default tie-break, `UDLR`.
    pub fn new(grid: &'a Grid) -> Self {
        Self::with_order(grid, Order::default())
    }

    /// A router with another tie-break.
    pub fn with_order(grid: &'a Grid, order: Order) -> Self {
        Self { grid, solver: IndexedSolver::new(Solver::with_order(order)) }
    }

    /// Builds any index now, so that no later query pauses to do it.
    pub fn prepare(&mut self) {
        self.solver.prepare(self.grid);
    }

    /// The length of the shortest route. A place outside the grid counts as a wall.
    ///
    /// # Errors
    /// If there is no route.
    pub fn steps(&mut self, start: Pos, goal: Pos) -> Result<usize, NoRoute> {
        self.solver.steps(self.grid, start, goal)
    }

    /// The canonical route. Clone it to keep it past the next call.
    ///
    /// # Errors
    /// If there is no route.
    pub fn route(&mut self, start: Pos, goal: Pos) -> Result<&Route, NoRoute> {
        self.solver.route(self.grid, start, goal)
    }
}

impl fmt::Debug for Router<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router").field("indexed", &self.solver.is_indexed()).finish_non_exhaustive()
    }
}
