//! [`Grid`]: either kind of grid, behind the questions that both can answer.

use crate::{CellGrid, Error, Layout, Move, Pos, TileGrid};

/// A maze's walls, which either fill places or stand between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Grid {
    /// Walls fill tiles.
    Tiles(TileGrid),
    /// Walls stand between cells.
    Cells(CellGrid),
}

impl Grid {
    /// The grid's shape and size.
    #[inline]
    pub fn layout(&self) -> Layout {
        match self {
            Self::Tiles(tiles) => tiles.layout(),
            Self::Cells(cells) => cells.layout(),
        }
    }

    /// Whether `pos` can be stood on. Nothing outside the grid can.
    #[inline]
    pub fn is_floor(&self, pos: Pos) -> bool {
        match self {
            Self::Tiles(tiles) => tiles.is_floor(pos),
            Self::Cells(cells) => cells.is_floor(pos),
        }
    }

    /// The place that `step` leads to from `pos`, if both are floor with no wall between them.
    #[inline]
    pub fn step(&self, pos: Pos, step: Move) -> Option<Pos> {
        match self {
            Self::Tiles(tiles) => tiles
                .layout()
                .neighbour(pos, step)
                .filter(|&next| tiles.is_floor(next) && tiles.is_floor(pos)),
            Self::Cells(cells) => cells.step(pos, step),
        }
    }

    /// Every move that can be made from `pos`, with where it leads, in the default tie-break order.
    #[inline]
    pub fn exits(&self, pos: Pos) -> impl Iterator<Item = (Move, Pos)> + Clone {
        self.layout().sides(pos).iter().filter_map(move |&side| Some((side, self.step(pos, side)?)))
    }

    /// Makes a tile a wall, or floor, and returns whether that changed it.
    ///
    /// # Errors
    /// [`Error::NotTiles`] for a grid of cells, and [`Error::Outside`] if there is no tile at `pos`.
    /// The grid is then unchanged.
    ///
    /// ```
    /// use mazekit_grid::{Grid, Pos, TileGrid};
    ///
    /// let mut grid = Grid::from(TileGrid::open(2, 2)?);
    /// assert_eq!(grid.set_wall(Pos::new(0, 1), true), Ok(true));
    /// assert_eq!(grid.set_wall(Pos::new(0, 1), true), Ok(false));
    /// assert!(grid.set_wall(Pos::new(0, 2), true).is_err());
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    pub fn set_wall(&mut self, pos: Pos, wall: bool) -> Result<bool, Error> {
        let Self::Tiles(tiles) = self else { return Err(Error::NotTiles) };
        if !tiles.layout().contains(pos) {
            return Err(Error::Outside(pos, tiles.layout()));
        }
        let was_wall = !tiles.is_floor(pos);
        tiles.set_wall(pos, wall);
        Ok(was_wall != wall)
    }

    /// Builds or removes the wall on one side of a cell, and returns whether that changed it.
    /// The cell beyond shares the wall.
    ///
    /// # Errors
    /// [`Error::NotCells`] for a grid of tiles, and [`Error::Outside`] if `pos` is outside the layout.
    /// [`Error::NotBetweenCells`] if the cell has no such side, the side is on the rim, or a cell on
    /// either side of it has been removed. The grid is then unchanged.
    ///
    /// ```
    /// use mazekit_grid::{CellGrid, Grid, Layout, Move, Pos};
    ///
    /// let mut grid = Grid::from(CellGrid::walled(Layout::square(1, 2)?));
    /// assert_eq!(grid.set_side_wall(Pos::new(0, 0), Move::Right, false), Ok(true));
    /// assert_eq!(grid.set_side_wall(Pos::new(0, 1), Move::Left, false), Ok(false));
    /// assert!(grid.set_side_wall(Pos::new(0, 0), Move::Up, false).is_err());
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    pub fn set_side_wall(&mut self, pos: Pos, side: Move, wall: bool) -> Result<bool, Error> {
        let Self::Cells(cells) = self else { return Err(Error::NotCells) };
        let layout = cells.layout();
        if !layout.contains(pos) {
            return Err(Error::Outside(pos, layout));
        }
        if !(cells.is_floor(pos) && layout.neighbour(pos, side).is_some_and(|next| cells.is_floor(next))) {
            return Err(Error::NotBetweenCells(pos, side));
        }
        let was_wall = cells.step(pos, side).is_none();
        cells.set_wall(pos, side, wall);
        Ok(was_wall != wall)
    }

    /// The tiles, if walls fill them.
    #[inline]
    pub fn as_tiles(&self) -> Option<&TileGrid> {
        match self {
            Self::Tiles(tiles) => Some(tiles),
            Self::Cells(_) => None,
        }
    }

    /// The cells, if walls stand between them.
    #[inline]
    pub fn as_cells(&self) -> Option<&CellGrid> {
        match self {
            Self::Tiles(_) => None,
            Self::Cells(cells) => Some(cells),
        }
    }
}

impl From<TileGrid> for Grid {
    fn from(tiles: TileGrid) -> Self {
        Self::Tiles(tiles)
    }
}

impl From<CellGrid> for Grid {
    fn from(cells: CellGrid) -> Self {
        Self::Cells(cells)
    }
}
