//! [`LevelSolver`]: solves one level after another in the same memory.

use std::fmt;

use mazekit_level::{Error, Level, Rules, Trail};

use super::choice::{Searches, follow};
use crate::{NoRoute, Solver};

/// What a [`Solver`] is to mazes, for levels under any rules. It borrows each level and keeps
/// its memory from one to the next. To ask one level many times, use a [`Puzzle`](crate::Puzzle).
///
/// ```
/// use mazekit_grid::{Maze, TileGrid};
/// use mazekit_level::{Moves, Rules};
/// use mazekit_solver::LevelSolver;
///
/// let (level, mut solver) = (Maze::new(TileGrid::open(2, 3)?).into(), LevelSolver::default());
/// assert_eq!(solver.solve(&level, &Rules::default())??.to_string(), "DRR");
/// assert_eq!(solver.solve(&level, &Rules::with_moves(Moves::King))??.to_string(), "RX");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct LevelSolver {
    classic: Solver,
    others: Box<Searches>,
}

impl LevelSolver {
    /// The route that a new [`Puzzle`](crate::Puzzle) would give, or why there is none.
    ///
    /// # Errors
    /// The outer error is that of [`Rules::check_in`].
    #[inline]
    pub fn solve(&mut self, level: &Level, rules: &Rules) -> Result<Result<Trail, NoRoute>, Error> {
        // Checking the rules and choosing a search take a good part of the time that a small maze does.
        if let Some(maze) = rules.classic_maze(level) {
            self.classic.set_order(rules.order);
            return Ok(self
                .classic
                .solve(maze)
                .map(|route| follow(level, route.start(), route.moves().into())));
        }
        rules.check_in(level)?;
        self.others.begin(rules);
        Ok(self.others.solve((level, rules)))
    }
}

impl Default for LevelSolver {
    fn default() -> Self {
        Self { classic: Solver::new(), others: Searches::new(&Rules::default()).into() }
    }
}

impl fmt::Debug for LevelSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LevelSolver").finish_non_exhaustive()
    }
}
