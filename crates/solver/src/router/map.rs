//! [`Map`]: a grid that answers many queries and whose walls can change between them.

use std::fmt;

use mazekit_grid::{Error, Grid, Maze, Move, Order, Pos, Route};
use mazekit_level::Rules;

use super::indexed_solver::IndexedSolver;
use crate::{NoRoute, Puzzle, Solver};

/// A grid together with its search memory and its index: one value for a game to keep.
///
/// It answers as a [`Router`](crate::Router) does, but it owns the grid, so it has no lifetime, can
/// move to another thread, and can change its walls.
///
/// A change drops the index. A new one is built only when the searches since the latest change have
/// cost several times what it would, so a door that moves every frame does not cause a build every frame.
/// Setting a wall to what it already is keeps the index.
///
/// ```
/// use mazekit_grid::{Pos, TileGrid};
/// use mazekit_solver::Map;
///
/// let mut map = Map::new(TileGrid::open(2, 3)?);
/// let (guard, door, player) = (Pos::new(0, 0), Pos::new(0, 1), Pos::new(0, 2));
/// assert_eq!(map.steps(guard, player)?, 2);
/// map.set_wall(door, true)?;
/// assert_eq!(map.route(guard, player)?.to_string(), "DRRU");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Map {
    grid: Grid,
    solver: IndexedSolver,
}

impl Map {
    /// A map with the default tie-break, `UDLR`.
    pub fn new(grid: impl Into<Grid>) -> Self {
        Self::with_order(grid, Order::default())
    }

    /// A map with another tie-break.
    pub fn with_order(grid: impl Into<Grid>, order: Order) -> Self {
        Self { grid: grid.into(), solver: IndexedSolver::new(Solver::with_order(order)) }
    }

    /// The same walls under other rules, the tie-break among them. Costs can then be set too.
    ///
    /// # Errors
    /// As [`Puzzle::new`].
    pub fn with_rules(self, rules: Rules) -> Result<Puzzle, mazekit_level::Error> {
        Puzzle::new(Maze::new(self.grid), rules)
    }

    /// The walls as they stand now.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The walls, without the search memory and the index.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// Builds any index now, so that no query pauses to do it until a wall changes.
    pub fn prepare(&mut self) {
        self.solver.prepare(&self.grid);
    }

    /// The length of the shortest route. A place outside the grid counts as a wall.
    ///
    /// # Errors
    /// If there is no route.
    pub fn steps(&mut self, start: Pos, goal: Pos) -> Result<usize, NoRoute> {
        self.solver.steps(&self.grid, start, goal)
    }

    /// The canonical route. Clone it to keep it past the next call. A place outside the grid counts
    /// as a wall.
    ///
    /// # Errors
    /// If there is no route.
    pub fn route(&mut self, start: Pos, goal: Pos) -> Result<&Route, NoRoute> {
        self.solver.route(&self.grid, start, goal)
    }

    /// Makes a tile a wall, or floor, and returns whether that changed it.
    ///
    /// # Errors
    /// If the grid is made of cells or `pos` is outside it, as [`Grid::set_wall`] says. The map is
    /// then unchanged.
    pub fn set_wall(&mut self, pos: Pos, wall: bool) -> Result<bool, Error> {
        self.edit(|grid| grid.set_wall(pos, wall))
    }

    /// Builds or removes the wall on one side of a cell, and returns whether that changed it.
    ///
    /// # Errors
    /// If the grid is made of tiles or the side is not between two cells, as [`Grid::set_side_wall`]
    /// says. The map is then unchanged.
    ///
    /// ```
    /// use mazekit_grid::{CellGrid, Layout, Move, Pos};
    /// use mazekit_solver::{Map, NoRoute};
    ///
    /// let mut map = Map::new(CellGrid::walled(Layout::square(1, 2)?));
    /// let (hall, vault) = (Pos::new(0, 0), Pos::new(0, 1));
    /// assert_eq!(map.steps(hall, vault), Err(NoRoute::Unreachable));
    /// map.set_side_wall(hall, Move::Right, false)?;
    /// assert_eq!(map.steps(hall, vault), Ok(1));
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    pub fn set_side_wall(&mut self, pos: Pos, side: Move, wall: bool) -> Result<bool, Error> {
        self.edit(|grid| grid.set_side_wall(pos, side, wall))
    }

    /// Applies `change`, and drops the index if it reports that the walls now differ.
    fn edit(&mut self, change: impl FnOnce(&mut Grid) -> Result<bool, Error>) -> Result<bool, Error> {
        let has_changed = change(&mut self.grid)?;
        if has_changed {
            self.solver.drop_index();
        }
        Ok(has_changed)
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (layout, indexed) = (self.grid.layout(), self.solver.is_indexed());
        f.debug_struct("Map").field("layout", &layout).field("indexed", &indexed).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use mazekit_grid::{CellGrid, Layout, Shape, TileGrid};

    use super::*;

    #[test]
    fn only_a_real_change_drops_the_index_even_on_another_thread() {
        let mut map = Map::new(TileGrid::open(2, 2).unwrap());
        map.prepare();
        let edits = move || {
            assert_eq!(map.set_wall(Pos::new(1, 1), false), Ok(false));
            assert_eq!(map.set_side_wall(Pos::new(1, 1), Move::Up, true), Err(Error::NotCells));
            assert!(map.solver.is_indexed());
            assert_eq!(map.set_wall(Pos::new(1, 1), true), Ok(true));
            assert!(!map.solver.is_indexed());
        };
        std::thread::spawn(edits).join().unwrap();
    }

    #[test]
    fn a_door_that_moves_every_frame_never_causes_an_index() {
        let mut map = Map::new(CellGrid::walled(Layout::new(Shape::Hex, 1, 2).unwrap()));
        let (hall, vault) = (Pos::new(0, 0), Pos::new(0, 1));
        map.prepare();
        for is_shut in [false, true].repeat(50) {
            assert_eq!(map.set_side_wall(hall, Move::Right, is_shut), Ok(true));
            assert_eq!(map.steps(hall, vault).is_err(), is_shut);
            assert!(!map.solver.is_indexed());
        }
        (0..2000).for_each(|_| assert_eq!(map.steps(hall, vault), Err(NoRoute::Unreachable)));
        assert!(map.solver.is_indexed());
    }
}
