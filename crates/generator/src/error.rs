//! The reasons why a generator refuses its options.

use std::fmt;

use mazekit_grid::Shape;

use crate::{Algorithm, Ends, Outline};

/// Why a maze cannot be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The size is empty or too large.
    Size(mazekit_grid::Error),
    /// No [`Algorithm`] has that name.
    UnknownAlgorithm,
    /// No choice of [`Ends`] has that name.
    UnknownEnds,
    /// This algorithm makes tile mazes only.
    NeedsTiles(Algorithm),
    /// This algorithm [needs rows](Algorithm::needs_rows) of squares, and was given this shape.
    NeedsSquares(Algorithm, Shape),
    /// This algorithm [needs whole rows](Algorithm::needs_rows), and was given a mask.
    NeedsWholeRows(Algorithm),
    /// The share of dead ends to remove is not between 0 and 1.
    BadBraid,
    /// The share of walls is not between 0 and 1.
    BadDensity,
    /// A density was given to this algorithm, which has no use for one.
    TakesNoDensity(Algorithm),
    /// A share to braid was given to this algorithm, which is not [perfect](Algorithm::is_perfect).
    TakesNoBraid(Algorithm),
    /// The triangles are in one column, where they touch only in pairs.
    OneTriangleWide,
    /// No place lies inside the mask at this size.
    EmptyMask,
    /// The maze is too small for a wall to stand between its ends.
    TooSmallToCut,
    /// The system refused the memory that carving a huge maze takes.
    #[non_exhaustive]
    OutOfMemory {
        /// The algorithm.
        algorithm: Algorithm,
        /// The least that it needs at this size.
        bytes: u64,
    },
    /// Layers were asked of a maze with a mask, or of one that is not made of squares.
    TakesNoLayers,
    /// A weave was asked of a maze that is not made of square cells.
    TakesNoWeave,
    /// The share of cells to try as crossings is not between 0 and 1.
    BadWeave,
    /// This algorithm opens no passages one by one, so its work cannot be replayed.
    HasNoCarving(Algorithm),
    /// The maze has too many places for a [`Replay`](mazekit_grid::Replay).
    TooLargeToReplay,
    /// No [`Outline`] has that name.
    UnknownOutline,
    /// A word was to be made of rings, in which its strokes would not be straight.
    PolarWord,
    /// At this size some of a word's strokes would be lost.
    #[non_exhaustive]
    WordTooFine {
        /// The rows of cells that would do.
        rows: usize,
        /// The columns of cells that would do.
        cols: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let any_shape =
            || list(Algorithm::ALL.iter().filter(|other| other.is_perfect() && !other.needs_rows()));
        match *self {
            Self::Size(error) => error.fmt(f),
            Self::UnknownAlgorithm => write!(f, "an algorithm is {}", list(Algorithm::ALL)),
            Self::UnknownEnds => write!(f, "the ends are {}", list(Ends::ALL)),
            Self::NeedsTiles(algorithm) => write!(f, "{algorithm} makes tile mazes only, not cell mazes"),
            Self::NeedsSquares(algorithm, shape) => {
                write!(f, "{algorithm} needs rows of squares; for a {shape} maze use {}", any_shape())
            }
            Self::NeedsWholeRows(algorithm) => {
                write!(f, "{algorithm} needs whole rows; with a mask use {}", any_shape())
            }
            Self::BadBraid => f.write_str("braid is the share of dead ends to remove, from 0 to 1"),
            Self::BadDensity => f.write_str("density is the share of walls, from 0 to 1"),
            Self::TakesNoDensity(algorithm) => {
                write!(f, "{algorithm} takes no density; only scatter and cave do")
            }
            Self::TakesNoBraid(algorithm) => {
                write!(f, "{algorithm} takes no braid; it makes loops of its own")
            }
            Self::OneTriangleWide => {
                f.write_str("triangles in one column do not all touch; use at least 2 columns")
            }
            Self::EmptyMask => {
                f.write_str("nothing lies inside the mask at this size; use a larger maze or a bolder mask")
            }
            Self::TooSmallToCut => {
                f.write_str("the maze is too small to be unsolvable: no wall fits between its ends")
            }
            Self::TakesNoLayers => f.write_str("only a maze of squares with no mask can have layers"),
            Self::TakesNoWeave => f.write_str("only a maze of square cells with no layers can be a weave"),
            Self::BadWeave => f.write_str("weave is the share of cells to try as crossings, from 0 to 1"),
            Self::HasNoCarving(algorithm) => {
                write!(f, "{algorithm} does not carve one passage after another, so it cannot be played")
            }
            Self::TooLargeToReplay => {
                f.write_str("a maze of over 2^22 places is too large to play step by step")
            }
            Self::UnknownOutline => write!(f, "the outlines are {}", list(Outline::ALL)),
            Self::PolarWord => f.write_str("a word needs squares, hexagons or triangles, and not rings"),
            Self::WordTooFine { rows, cols } => {
                write!(f, "strokes would be lost at this size: the word needs {rows}x{cols} cells or more")
            }
            Self::OutOfMemory { algorithm, bytes } => {
                let megabytes = bytes / 1_000_000;
                write!(
                    f,
                    "out of memory: at this size {algorithm} needs over {megabytes} MB; ask for a smaller maze"
                )
            }
        }
    }
}

/// Joins two or more names as a sentence does: `a, b or c`.
fn list(names: impl IntoIterator<Item: ToString>) -> String {
    let mut names: Vec<_> = names.into_iter().map(|name| name.to_string()).collect();
    let last = names.pop().unwrap_or_default();
    format!("{} or {last}", names.join(", "))
}

impl std::error::Error for Error {}

impl From<mazekit_grid::Error> for Error {
    fn from(error: mazekit_grid::Error) -> Self {
        Self::Size(error)
    }
}
