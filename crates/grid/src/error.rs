//! The error for a grid, a maze or an order that cannot be made or changed.

use std::fmt;

use crate::{Layout, MAX_PLACES, Move, Pos, Shape};

/// Why a grid, a maze or an order could not be made, or a wall could not be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A side is 0.
    Empty,
    /// There would be more than [`MAX_PLACES`] places.
    TooLarge,
    /// This row of a matrix is not as long as the first.
    Ragged(usize),
    /// An end, or a place to be changed, lies outside this layout.
    Outside(Pos, Layout),
    /// No start was given.
    NoStart,
    /// The letters are not `U`, `D`, `L` and `R`, once each.
    BadOrder,
    /// A whole place was to become wall or floor, but the grid's walls stand between cells.
    NotTiles,
    /// One side of a place was to be opened or shut, but the grid's walls fill tiles.
    NotCells,
    /// This side of this place does not lie between two cells.
    NotBetweenCells(Pos, Move),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("a maze needs at least one row and one column"),
            Self::TooLarge => write!(f, "a maze holds at most 2^30 ({MAX_PLACES}) tiles or cells"),
            Self::Ragged(row) => write!(f, "row {row} is not as long as row 0"),
            Self::Outside(pos, layout) if layout.shape() == Shape::Polar && pos.row < layout.rows() => {
                write!(
                    f,
                    "{pos} is outside the maze, whose ring {} ends at {}",
                    pos.row,
                    layout.row_len(pos.row) - 1
                )
            }
            Self::Outside(pos, layout) => {
                write!(f, "{pos} is outside the maze, which runs from (0,0) to {}", layout.last())
            }
            Self::NoStart => f.write_str("a maze needs a start"),
            Self::BadOrder => f.write_str("an order is the letters U, D, L and R, once each, such as DRUL"),
            Self::NotTiles => f.write_str("this maze's walls stand between cells, so a wall needs a side"),
            Self::NotCells => f.write_str("this maze's walls fill whole tiles, so a wall has no side"),
            Self::NotBetweenCells(pos, side) => write!(f, "side {side} of {pos} is not between two cells"),
        }
    }
}

impl std::error::Error for Error {}
