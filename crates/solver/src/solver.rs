use std::fmt;

use mazekit_grid::{Grid, Maze, Move, Order, Pos, Route};

use crate::cpu::Cpu;
use crate::dispatch::Dispatcher;
use crate::query::{Answer, Query};
use crate::{NoRoute, Strategy};

/// The canonical route through a maze, under the default tie-break.
///
/// With several ends, the fewest steps win, then the first start in reading order.
///
/// # Errors
/// If there is no route.
///
/// # Complexity
/// Linear in the number of places at worst.
pub fn solve(maze: &Maze) -> Result<Route, NoRoute> {
    let mut solver = Solver::new();
    solver.solve(maze)?;
    Ok(solver.route)
}

/// Finds canonical routes, and keeps its memory from one maze to the next.
///
/// It allocates only when a maze needs more memory than any before it.
///
/// ```
/// use mazekit_grid::{Maze, TileGrid};
/// use mazekit_solver::Solver;
///
/// let mut solver = Solver::with_order("RDLU".parse()?);
/// assert_eq!(solver.solve(&Maze::new(TileGrid::open(2, 3)?))?.to_string(), "RRD");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    order: Order,
    pub(crate) route: Route,
    pub(crate) dispatcher: Dispatcher,
}

impl Solver {
    /// A solver with the default tie-break, `UDLR`.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver with another tie-break.
    pub fn with_order(order: Order) -> Self {
        Self { order, ..Self::default() }
    }

    /// The canonical route through `maze`. Clone it to keep it past the next call.
    ///
    /// # Errors
    /// If there is no route.
    pub fn solve(&mut self, maze: &Maze) -> Result<&Route, NoRoute> {
        self.search(maze.grid(), maze.starts(), maze.goals())
    }

    /// The canonical route between two places of a grid. A place outside it counts as a wall.
    ///
    /// # Errors
    /// If there is no route.
    pub fn between(&mut self, grid: &Grid, start: Pos, goal: Pos) -> Result<&Route, NoRoute> {
        self.search(grid, &[start], &[goal])
    }

    /// Changes the tie-break, keeping the memory.
    pub fn set_order(&mut self, order: Order) {
        self.order = order;
    }

    /// Switches to the twins that use no vector instructions beyond the target's own.
    #[doc(hidden)]
    pub fn portable(mut self) -> Self {
        self.dispatcher.cpu = Cpu::PORTABLE;
        self
    }

    /// As `solve` with one strategy alone, or `None` if it declines.
    #[doc(hidden)]
    pub fn solve_by(&mut self, strategy: Strategy, maze: &Maze) -> Option<Result<&Route, NoRoute>> {
        let query = Query { starts: maze.starts(), goals: maze.goals(), order: self.order };
        check_ends(maze.grid(), query.starts, query.goals).ok()?;
        let answer = self.dispatcher.solve_by(strategy, maze.grid(), query, emptied(&mut self.route))?;
        Some(self.report(maze.grid(), answer))
    }

    #[inline]
    fn search(&mut self, grid: &Grid, starts: &[Pos], goals: &[Pos]) -> Result<&Route, NoRoute> {
        check_ends(grid, starts, goals)?;
        let query = Query { starts, goals, order: self.order };
        let answer = self.dispatcher.solve(grid, query, emptied(&mut self.route));
        self.report(grid, answer)
    }

    #[inline]
    pub(crate) fn report(&mut self, grid: &Grid, answer: Answer) -> Result<&Route, NoRoute> {
        let Answer::Found { start, goal } = answer else { return Err(NoRoute::Unreachable) };
        self.route.set_ends(grid.layout(), start, goal);
        Ok(&self.route)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("order", &self.order).finish_non_exhaustive()
    }
}

#[inline]
pub(crate) fn emptied(route: &mut Route) -> &mut Vec<Move> {
    route.moves_mut().clear();
    route.moves_mut()
}

#[inline]
pub(crate) fn check_ends(grid: &Grid, starts: &[Pos], goals: &[Pos]) -> Result<(), NoRoute> {
    let any_floor = |ends: &[Pos]| ends.iter().any(|&end| grid.is_floor(end));
    match () {
        () if !any_floor(starts) => Err(NoRoute::StartIsWall),
        () if goals.is_empty() => Err(NoRoute::Unreachable),
        () if !any_floor(goals) => Err(NoRoute::GoalIsWall),
        () => Ok(()),
    }
}
