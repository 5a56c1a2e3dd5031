//! [`solve`] and [`Solver`], which check the ends and hand the search to the dispatcher.

use std::fmt;

use mazekit_grid::{Grid, Maze, Move, Order, Pos, Route};

use crate::batch::BatchRoutes;
use crate::cpu::Cpu;
use crate::dispatch::Dispatcher;
use crate::query::{Finding, Query};
use crate::strategy::lattice::Threads;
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
/// Below half a million places, it allocates only when a maze needs more memory than any before it.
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
    pub(crate) order: Order,
    pub(crate) route: Route,
    pub(crate) dispatcher: Dispatcher,
    batch: BatchRoutes,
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

    /// What [`solve`](Self::solve) gives for each of `mazes`, in their order.
    ///
    /// Every maze is solved before this returns. Tile mazes of up to about 10×10, with one start and
    /// one goal, are solved eight at a time, which is quicker than one by one.
    ///
    /// The routes stay in the solver, and the next call writes over them, so a stream of similar
    /// batches soon stops allocating. The memory kept for routes is at most a few times what the
    /// largest batch needed, or a megabyte.
    ///
    /// # Errors
    /// An item is an error if its maze has no route. The other items are not affected.
    ///
    /// ```
    /// use mazekit_grid::{Maze, TileGrid};
    /// use mazekit_solver::{NoRoute, Solver};
    ///
    /// let open = Maze::new(TileGrid::open(2, 3)?);
    /// let blocked = Maze::new(TileGrid::from_matrix(&[[0, 1, 0]])?);
    /// let mut solver = Solver::new();
    /// let steps: Vec<_> = solver.solve_all(&[open, blocked]).map(|route| Ok(route?.steps())).collect();
    /// assert_eq!(steps, [Ok(3), Err(NoRoute::Unreachable)]);
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    pub fn solve_all(
        &mut self,
        mazes: &[Maze],
    ) -> impl ExactSizeIterator<Item = Result<&Route, NoRoute>> + use<'_> {
        self.batch.solve(&mut self.dispatcher, self.order, mazes, &mut self.route)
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

    /// Lets one large maze be solved on up to this many threads. The routes are the same for any number.
    ///
    /// Unless this is called, only the calling thread is used. At most two are, on mazes of over half a
    /// million square cells, or of tiles that are drawn from as many.
    pub fn set_threads(&mut self, threads: usize) {
        self.dispatcher.lattice.threads = if threads > 1 { Threads::Two } else { Threads::One };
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
        let query = Query::of(maze, self.order);
        check_ends(maze.grid(), query.starts, query.goals).ok()?;
        let finding = self.dispatcher.solve_by(strategy, maze.grid(), query, emptied(&mut self.route))?;
        Some(finish_route(&mut self.route, maze.grid(), finding).map(|()| &self.route))
    }

    #[inline]
    pub(crate) fn search(&mut self, grid: &Grid, starts: &[Pos], goals: &[Pos]) -> Result<&Route, NoRoute> {
        let query = Query { starts, goals, order: self.order };
        solve_into(&mut self.dispatcher, grid, query, &mut self.route)?;
        Ok(&self.route)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("order", &self.order).finish_non_exhaustive()
    }
}

/// Writes the canonical route over `route`, whose contents mean nothing after an error.
#[inline]
pub(crate) fn solve_into(
    dispatcher: &mut Dispatcher,
    grid: &Grid,
    query: Query,
    route: &mut Route,
) -> Result<(), NoRoute> {
    let moves = emptied(route);
    check_ends(grid, query.starts, query.goals)?;
    let finding = dispatcher.solve(grid, query, moves);
    finish_route(route, grid, finding)
}

/// Gives `route` its ends, once a strategy has written its moves.
#[inline]
fn finish_route(route: &mut Route, grid: &Grid, finding: Finding) -> Result<(), NoRoute> {
    let Finding::Found { start, goal } = finding else { return Err(NoRoute::Unreachable) };
    route.set_ends(grid.layout(), start, goal);
    Ok(())
}

/// Clears a route's moves and lends them out to be written again.
#[inline]
pub(crate) fn emptied(route: &mut Route) -> &mut Vec<Move> {
    route.moves_mut().clear();
    route.moves_mut()
}

/// Gives the reason if the ends alone rule out a route. Every strategy relies on this check.
#[inline]
pub(crate) fn check_ends(grid: &Grid, starts: &[Pos], goals: &[Pos]) -> Result<(), NoRoute> {
    let any_floor = |ends: &[Pos]| ends.iter().any(|&end| grid.is_floor(end));
    // This is the usual case, and for a small maze even the calls of two loops are worth sparing.
    if matches!((starts, goals), (&[start], &[goal]) if grid.is_floor(start) && grid.is_floor(goal)) {
        return Ok(());
    }
    match () {
        () if !any_floor(starts) => Err(NoRoute::StartIsWall),
        () if goals.is_empty() => Err(NoRoute::Unreachable),
        () if !any_floor(goals) => Err(NoRoute::GoalIsWall),
        () => Ok(()),
    }
}
