//! [`Spot`]: a position with its layer.

use std::fmt;

use mazekit_grid::Pos;

/// A place in a level, counted from 0. Spots sort in reading order, layer by layer.
///
/// It converts from a [`Pos`] or `(row, col)`, which are in layer 0, and from `(layer, row, col)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// Layers before this place's own.
    pub layer: usize,
    /// Rows above this place in its layer.
    pub row: usize,
    /// Places before this one in its row.
    pub col: usize,
}

impl Spot {
    /// The spot `layer,row,col`.
    #[inline]
    pub const fn new(layer: usize, row: usize, col: usize) -> Self {
        Self { layer, row, col }
    }

    /// The position within the layer.
    #[inline]
    pub const fn pos(self) -> Pos {
        Pos::new(self.row, self.col)
    }
}

impl From<Pos> for Spot {
    #[inline]
    fn from(Pos { row, col }: Pos) -> Self {
        Self { layer: 0, row, col }
    }
}

impl From<(usize, usize)> for Spot {
    #[inline]
    fn from((row, col): (usize, usize)) -> Self {
        Self { layer: 0, row, col }
    }
}

impl From<(usize, usize, usize)> for Spot {
    #[inline]
    fn from((layer, row, col): (usize, usize, usize)) -> Self {
        Self { layer, row, col }
    }
}

/// Prints `(layer,row,col)`.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{},{})", self.layer, self.row, self.col)
    }
}
