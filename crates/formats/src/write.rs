//! Writing one maze in any format.

use std::borrow::Cow;
use std::io::{self, Write};

use mazekit_error::ErrorKind;
use mazekit_grid::{Grid, Maze, Pos, Shape, TileGrid};

use crate::ends::EndHints;
use crate::{Format, openings};

/// Writes a maze, and says whether its ends will be read back.
pub(crate) type WriteFn = fn(&Maze, WriteOptions, &mut dyn Write) -> Result<bool, WriteError>;

/// Where a maze stands in its file. The default is a maze that has the file to itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WriteOptions {
    pub(crate) index: Option<u64>,
}

impl WriteOptions {
    /// For one of several mazes in a file, with `index` others before it.
    pub const fn one_of_several(index: u64) -> Self {
        Self { index: Some(index) }
    }
}

/// What became of a maze that was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// Whether reading the file gives the same starts and goals. The walls are always kept.
    pub keeps_ends: bool,
    /// Whether reading the file gives no floor where the maze has none. If not, each wall tile or
    /// removed cell comes back as a cell with a wall on every side.
    pub keeps_floor: bool,
}

/// Why a maze could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The destination failed.
    #[error("the maze was not written")]
    Io(#[from] io::Error),
    /// The format is only read.
    #[error("the {0} format is read, but not written")]
    ReadOnly(Format),
    /// The format holds one maze a file.
    #[error("a {0} file holds one maze")]
    OnlyOne(Format),
    /// The format holds only squares.
    #[error("this format cannot hold a {0} maze: use json, or a picture")]
    Shape(Shape),
    /// The cells would become more tiles than a maze may have.
    #[error("as tiles this maze would pass the limit of 2^30: use json, box or ascii")]
    TooLarge,
    /// The format cannot hold the level's layers, costs, items or crossings.
    #[error("the {0} format cannot hold this maze's layers, costs, items or crossings: use json")]
    Level(Format),
}

impl WriteError {
    /// What went wrong, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Io(_) => ErrorKind::Io,
            Self::ReadOnly(_) | Self::OnlyOne(_) | Self::Shape(_) | Self::Level(_) => ErrorKind::Unsupported,
            Self::TooLarge => ErrorKind::TooLarge,
        }
    }
}

/// Writes one maze, in pieces of about a row, so give it a buffered destination.
///
/// A call depends on no other, so mazes can be encoded on many threads and joined in order.
///
/// ```
/// use mazekit_formats::{Format, WriteOptions, write};
/// use mazekit_grid::{Maze, TileGrid};
///
/// let maze = Maze::new(TileGrid::from_matrix(&[[0, 1], [0, 0]])?);
/// let mut text = Vec::new();
/// assert!(write(&maze, Format::Chars, WriteOptions::default(), &mut text)?.keeps_ends);
/// assert_eq!(text, b"S#\n.E\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the destination fails, or, before anything is written, if the format cannot hold the maze.
pub fn write(
    maze: &Maze,
    format: Format,
    options: WriteOptions,
    mut out: impl Write,
) -> Result<Written, WriteError> {
    let write = format.entry().write.ok_or(WriteError::ReadOnly(format))?;
    match (maze.layout().shape(), options.index) {
        (shape, _) if shape != Shape::Square && format != Format::Json => Err(WriteError::Shape(shape)),
        (_, Some(1..)) if !format.holds_several() => Err(WriteError::OnlyOne(format)),
        _ => Ok(Written {
            keeps_ends: write(maze, options, &mut out)?,
            keeps_floor: format != Format::Micromouse || is_all_floor(maze.grid()),
        }),
    }
}

fn is_all_floor(grid: &Grid) -> bool {
    grid.layout().positions().all(|pos| grid.is_floor(pos))
}

/// A square maze as tiles.
pub(crate) struct Tiled<'a>(Cow<'a, Maze>);

impl<'a> Tiled<'a> {
    /// The maze itself, or what `convert` makes of its cells.
    pub(crate) fn new(maze: &'a Maze, convert: fn(&Maze) -> Option<Maze>) -> Result<Self, WriteError> {
        Ok(Self(match maze.grid() {
            Grid::Tiles(_) => Cow::Borrowed(maze),
            Grid::Cells(_) => Cow::Owned(convert(maze).ok_or(WriteError::TooLarge)?),
        }))
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.0
    }

    pub(crate) fn tiles(&self) -> &TileGrid {
        self.0.grid().as_tiles().expect("cells were converted")
    }

    /// Whether a reader finds the ends from these marks and the tiles.
    pub(crate) fn keeps_ends(&self, marks: Vec<(char, Pos)>) -> bool {
        let marks = marks.into_iter().map(|(mark, pos)| (mark.into(), pos)).collect();
        EndHints { marks, openings: openings::of_tiles(self.tiles()), ..EndHints::default() }
            .lead_to_ends_of(&self.0)
    }
}
