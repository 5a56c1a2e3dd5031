use mazekit_grid::{Grid, Maze, Order, Pos, Route};

use crate::NoRoute;
use crate::bfs::Bfs;

/// The canonical route through a maze, under the default tie-break.
///
/// # Errors
/// If there is no route.
pub fn solve(maze: &Maze) -> Result<Route, NoRoute> {
    let mut solver = Solver::new();
    solver.solve(maze)?;
    Ok(solver.route)
}

/// Finds canonical routes, and keeps its memory from one maze to the next.
#[derive(Debug, Default)]
pub struct Solver {
    order: Order,
    route: Route,
    bfs: Bfs,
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

    fn search(&mut self, grid: &Grid, starts: &[Pos], goals: &[Pos]) -> Result<&Route, NoRoute> {
        if !starts.iter().any(|&start| grid.is_floor(start)) {
            return Err(NoRoute::StartIsWall);
        }
        if !goals.is_empty() && !goals.iter().any(|&goal| grid.is_floor(goal)) {
            return Err(NoRoute::GoalIsWall);
        }
        let moves = self.route.moves_mut();
        moves.clear();
        let (start, goal) =
            self.bfs.search(grid, starts, goals, self.order, moves).ok_or(NoRoute::Unreachable)?;
        self.route.set_ends(grid.layout(), start, goal);
        Ok(&self.route)
    }
}
