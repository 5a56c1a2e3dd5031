//! [`Maze`]: a grid with its starts and goals.

use crate::{Error, Grid, Layout, Move, Pos, TileGrid};

/// A grid with its ends: one or more starts and any number of goals, all inside the layout.
///
/// An end may be a wall. Such a maze has no route, and the solver says why.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    grid: Grid,
    starts: Vec<Pos>,
    goals: Vec<Pos>,
}

impl Maze {
    /// The maze that runs from the grid's top left corner to its bottom right.
    pub fn new(grid: impl Into<Grid>) -> Self {
        let grid = grid.into();
        Self { starts: vec![Pos::default()], goals: vec![grid.layout().last()], grid }
    }

    /// The same grid with one start and one goal.
    ///
    /// # Errors
    /// If an end lies outside the layout.
    pub fn with_ends(mut self, start: impl Into<Pos>, goal: impl Into<Pos>) -> Result<Self, Error> {
        self.set_ends(&[start.into()], &[goal.into()])?;
        Ok(self)
    }

    /// Replaces the ends. They are kept in reading order, without repeats.
    ///
    /// # Errors
    /// If there is no start or an end lies outside the layout. The maze is then unchanged.
    #[inline]
    pub fn set_ends(&mut self, starts: &[Pos], goals: &[Pos]) -> Result<(), Error> {
        let layout = self.layout();
        if let Some(&end) = starts.iter().chain(goals).find(|&&end| !layout.contains(end)) {
            return Err(Error::Outside(end, layout));
        }
        if starts.is_empty() {
            return Err(Error::NoStart);
        }
        for (kept, given) in [(&mut self.starts, starts), (&mut self.goals, goals)] {
            kept.clear();
            kept.extend_from_slice(given);
            kept.sort_unstable();
            kept.dedup();
        }
        Ok(())
    }

    /// Makes a tile a wall, or floor, and returns whether that changed it. The ends stay where they
    /// are, even if one becomes a wall.
    ///
    /// # Errors
    /// As [`Grid::set_wall`].
    ///
    /// ```
    /// use mazekit_grid::{Maze, Pos, TileGrid};
    ///
    /// let mut maze = Maze::new(TileGrid::open(1, 3)?);
    /// maze.set_wall(Pos::new(0, 1), true)?;
    /// assert_eq!(maze.to_string(), "S#E\n");
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    pub fn set_wall(&mut self, pos: Pos, wall: bool) -> Result<bool, Error> {
        self.grid.set_wall(pos, wall)
    }

    /// Builds or removes the wall on one side of a cell, and returns whether that changed it.
    ///
    /// # Errors
    /// As [`Grid::set_side_wall`].
    ///
    /// ```
    /// use mazekit_grid::{CellGrid, Layout, Maze, Move, Pos};
    ///
    /// let mut maze = Maze::new(CellGrid::walled(Layout::square(1, 2)?));
    /// maze.set_side_wall(Pos::new(0, 0), Move::Right, false)?;
    /// assert_eq!(maze.to_string(), "#####\n#S.E#\n#####\n");
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    pub fn set_side_wall(&mut self, pos: Pos, side: Move, wall: bool) -> Result<bool, Error> {
        self.grid.set_side_wall(pos, side, wall)
    }

    /// The walls.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The walls, without the ends.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The grid's shape and size.
    #[inline]
    pub fn layout(&self) -> Layout {
        self.grid.layout()
    }

    /// Where a route may begin, in reading order. There is at least one such place.
    #[inline]
    pub fn starts(&self) -> &[Pos] {
        &self.starts
    }

    /// Where a route may end, in reading order.
    #[inline]
    pub fn goals(&self) -> &[Pos] {
        &self.goals
    }

    /// The sides on which a drawing opens the outer wall, for the start and for the goal.
    ///
    /// Only a cell maze with one start and one goal has such gaps, and only where the end is on
    /// the rim or beside a removed cell. A start opens upwards if it can, and a goal downwards.
    pub fn gaps(&self) -> [Option<(Pos, Move)>; 2] {
        use Move::*;
        let (Grid::Cells(cells), &[start], &[goal]) = (&self.grid, self.starts(), self.goals()) else {
            return [None, None];
        };
        let layout = cells.layout();
        let gap = |end: Pos, preferred: [Move; 9]| {
            let sides =
                preferred.into_iter().filter(|side| cells.is_floor(end) && layout.sides(end).contains(side));
            let on_rim = sides.clone().find(|&side| layout.neighbour(end, side).is_none());
            let side = on_rim.or_else(|| {
                sides
                    .clone()
                    .find(|&side| layout.neighbour(end, side).is_some_and(|next| !cells.is_floor(next)))
            })?;
            Some((end, side))
        };
        [
            gap(start, [Up, UpLeft, UpRight, Left, Right, Down, DownLeft, DownRight, Out]),
            gap(goal, [Down, DownRight, DownLeft, Right, Left, Up, UpRight, UpLeft, Out]),
        ]
    }

    /// Rewrites the maze as tiles in the memory it already has, so that a stream of small mazes allocates
    /// nothing. Returns what `fill` returns.
    ///
    /// `fill` gets the maze's tiles, or a single wall tile if the maze was made of cells, and may change
    /// their size. The start then becomes the top left corner and the goal the bottom right. If `fill`
    /// panics, the maze is left with that start and no goal.
    ///
    /// ```
    /// use mazekit_grid::{Maze, Pos};
    ///
    /// let mut maze = Maze::default();
    /// maze.refill_tiles(|tiles| tiles.reset(2, 3))?;
    /// assert_eq!(maze.goals(), [Pos::new(1, 2)]);
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    #[inline]
    pub fn refill_tiles<T>(&mut self, fill: impl FnOnce(&mut TileGrid) -> T) -> T {
        // These ends are inside a grid of any size, so the maze stays valid even if `fill` panics.
        self.starts.clear();
        self.starts.push(Pos::default());
        self.goals.clear();
        let outcome = match &mut self.grid {
            Grid::Tiles(tiles) => fill(tiles),
            grid => {
                let mut tiles = one_wall();
                let outcome = fill(&mut tiles);
                *grid = tiles.into();
                outcome
            }
        };
        self.goals.push(self.grid.layout().last());
        outcome
    }
}

/// A single wall tile: somewhere to read a maze into.
impl Default for Maze {
    fn default() -> Self {
        Self::new(one_wall())
    }
}

fn one_wall() -> TileGrid {
    TileGrid::walled(1, 1).expect("1x1 is a valid size")
}
