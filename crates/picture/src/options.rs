//! What a caller can say about a picture, in place of what would be guessed.

use mazekit_grid::Pos;

/// How to read a picture. The default tells everything from its pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What positions count. By default, the coarsest unit that fits.
    pub unit: Option<Unit>,
    /// Which of the two main colours is wall.
    pub wall: Option<Shade>,
    /// The starts, in place of the picture's own.
    pub starts: Vec<End>,
    /// The goals, in place of the picture's own.
    pub goals: Vec<End>,
}

/// What the positions in a [`Reading`](crate::Reading) count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// Square cells, with walls between them.
    Cells,
    /// Square tiles, some of which are walls.
    Tiles,
    /// The picture's own pixels.
    Pixels,
}

/// One of a picture's two main colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shade {
    /// The darker.
    Dark,
    /// The lighter.
    Light,
}

/// Where a route may begin or end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// This position, in the reading's unit.
    At(Pos),
    /// Any opening in the outer wall that is not the other end.
    Opening,
}
