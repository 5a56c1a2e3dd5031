//! [`TileGrid`]: squares that are each wall or floor.

use std::fmt;

use crate::{Error, Layout, Plane, Pos, text};

/// A grid whose walls fill whole tiles, as in a 0/1 matrix. It takes about one bit a tile.
///
/// ```
/// use mazekit_grid::{Pos, TileGrid};
///
/// let mut tiles = TileGrid::open(2, 3)?;
/// tiles.set_wall(Pos::new(0, 1), true);
/// assert_eq!(tiles.to_string(), ".#.\n...\n");
/// # Ok::<(), mazekit_grid::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TileGrid {
    layout: Layout,
    floor: Plane,
}

impl TileGrid {
    /// A grid that is all wall.
    ///
    /// # Errors
    /// If a side is 0 or there would be over [`MAX_PLACES`](crate::MAX_PLACES) tiles.
    pub fn walled(rows: usize, cols: usize) -> Result<Self, Error> {
        Ok(Self { layout: Layout::square(rows, cols)?, floor: Plane::new(rows, cols) })
    }

    /// A grid that is all floor.
    ///
    /// # Errors
    /// As [`TileGrid::walled`].
    pub fn open(rows: usize, cols: usize) -> Result<Self, Error> {
        let mut tiles = Self::walled(rows, cols)?;
        tiles.floor.fill_with(|_, _| u64::MAX);
        Ok(tiles)
    }

    /// A grid with a wall wherever `is_wall` says so. It is asked in reading order.
    ///
    /// # Errors
    /// As [`TileGrid::walled`].
    pub fn from_fn(rows: usize, cols: usize, mut is_wall: impl FnMut(Pos) -> bool) -> Result<Self, Error> {
        let mut tiles = Self::walled(rows, cols)?;
        tiles.floor.fill_with(|row, nth| {
            let columns = 64 * nth..cols.min(64 * nth + 64);
            columns.fold(0, |bits, col| bits | u64::from(!is_wall(Pos::new(row, col))) << (col % 64))
        });
        Ok(tiles)
    }

    /// A grid from rows of numbers: 0 is floor and anything else a wall.
    ///
    /// # Errors
    /// If the rows differ in length, or as [`TileGrid::walled`].
    pub fn from_matrix(rows: &[impl AsRef<[u8]>]) -> Result<Self, Error> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        match rows.iter().position(|row| row.as_ref().len() != cols) {
            Some(row) => Err(Error::Ragged(row)),
            None => Self::from_fn(rows.len(), cols, |pos| rows[pos.row].as_ref()[pos.col] != 0),
        }
    }

    /// The grid's size, as squares.
    #[inline]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.layout.rows()
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.layout.cols()
    }

    /// Whether `pos` can be walked on. Nothing outside the grid can.
    #[inline]
    pub fn is_floor(&self, pos: Pos) -> bool {
        self.floor.get(pos)
    }

    /// Makes a tile a wall, or floor. Outside the grid it does nothing.
    #[inline]
    pub fn set_wall(&mut self, pos: Pos, wall: bool) {
        self.floor.set(pos, !wall);
    }

    /// The packed tiles: 1 for floor.
    #[doc(hidden)]
    #[inline]
    pub fn floor(&self) -> &Plane {
        &self.floor
    }

    /// The packed tiles, to change but not to resize.
    #[doc(hidden)]
    #[inline]
    pub fn floor_mut(&mut self) -> &mut Plane {
        &mut self.floor
    }

    /// Makes the grid all wall at another size, reusing its memory.
    ///
    /// # Errors
    /// As [`TileGrid::walled`]. The grid is then unchanged.
    ///
    /// ```
    /// use mazekit_grid::TileGrid;
    ///
    /// let mut tiles = TileGrid::open(5, 5)?;
    /// tiles.reset(1, 3)?;
    /// assert_eq!(tiles.to_string(), "###\n");
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    #[inline]
    pub fn reset(&mut self, rows: usize, cols: usize) -> Result<(), Error> {
        self.layout = Layout::square(rows, cols)?;
        self.floor.reset(rows, cols);
        Ok(())
    }

    /// Becomes a copy of some rows of another grid, reusing its memory.
    ///
    /// # Errors
    /// If there are no rows, or they go past the end of `source`. The grid is then unchanged.
    #[inline]
    pub fn copy_rows(&mut self, source: &Self, rows: std::ops::Range<usize>) -> Result<(), Error> {
        if rows.end > source.rows() {
            return Err(Error::Outside(Pos::new(rows.end - 1, 0), source.layout));
        }
        self.reset(rows.len(), source.cols())?;
        self.floor.copy_rows(&source.floor, rows.start);
        Ok(())
    }

    /// Adds a row of walls at the bottom. A reader can grow a grid row by row, and so never has to trust a
    /// size that its input claims.
    ///
    /// # Errors
    /// If there would be over [`MAX_PLACES`](crate::MAX_PLACES) tiles. The grid is then unchanged.
    ///
    /// ```
    /// use mazekit_grid::TileGrid;
    ///
    /// let mut tiles = TileGrid::open(1, 3)?;
    /// tiles.add_row()?;
    /// assert_eq!(tiles.to_string(), "...\n###\n");
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    #[inline]
    pub fn add_row(&mut self) -> Result<(), Error> {
        self.layout = Layout::square(self.rows() + 1, self.cols())?;
        self.floor.add_row();
        Ok(())
    }
}

/// Prints a line a row, with `#` for a wall and `.` for floor.
impl fmt::Display for TileGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::lines(f, self.rows(), self.cols(), |pos| if self.is_floor(pos) { '.' } else { '#' })
    }
}

impl fmt::Debug for TileGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TileGrid {}x{}\n{self}", self.rows(), self.cols())
    }
}
