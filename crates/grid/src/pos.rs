//! [`Pos`]: the row and column of a place.

use std::fmt;

/// A place in a maze, counted from 0 at the top left. Positions sort in reading order.
///
/// In a polar maze `row` is the ring, from the centre, and `col` counts clockwise from 12 o'clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Rows above this place.
    pub row: usize,
    /// Places before this one in its row.
    pub col: usize,
}

impl Pos {
    /// The position `row,col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl From<(usize, usize)> for Pos {
    #[inline]
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

/// Prints `(row,col)`.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}
