use crate::MAX_PIXELS;

/// Why a picture could not be decoded, or holds no maze that can be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes are not a picture of a known kind.
    #[error("this is not a PNG, JPEG, BMP, GIF or WebP picture")]
    UnknownFormat,
    /// The decoder gave up, for this reason.
    #[error("the picture cannot be decoded: {0}")]
    Damaged(String),
    /// The picture has more than [`MAX_PIXELS`] pixels.
    #[error(
        "the picture is {width} by {height} pixels, past the limit of 2^28 ({MAX_PIXELS}): scale it down"
    )]
    #[non_exhaustive]
    TooLarge {
        /// Pixels across.
        width: u32,
        /// Pixels down.
        height: u32,
    },
    /// Nothing stands out from the background.
    #[error("the picture is blank: nothing in it stands out from the background")]
    Blank,
    /// Cells were asked for, and the walls do not lie on the lines of a square grid.
    #[error("the walls do not stand between square cells: try --unit tiles or --unit pixels")]
    NoCells,
    /// Tiles were asked for, and the walls do not fill the squares of a grid.
    #[error("the walls do not fill square tiles: try --unit cells or --unit pixels")]
    NoTiles,
    /// A picture with no grid shows no ends, and none were given.
    #[error(
        "found no square grid, and no pair of coloured marks or openings: \
         give --start and --goal as ROW,COL in pixels"
    )]
    NoEnds,
    /// An end was to be any opening, and there is none to spare.
    #[error("the outer wall has no opening to be the `edge`: give ROW,COL instead")]
    NoOpening,
    /// A given end lies outside the maze.
    #[error("{cause}; the picture was read as {read_as}")]
    #[non_exhaustive]
    Outside {
        /// Which end, and the maze's size.
        cause: mazekit_grid::Error,
        /// What was recognised.
        read_as: String,
    },
}
