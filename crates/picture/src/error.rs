//! Why a picture could not be read.

use std::fmt;

use mazekit_error::{ErrorKind, Message, Setting};

use crate::MAX_PIXELS;

/// Why a picture could not be decoded, or holds no maze that can be read.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The bytes are not a picture of a known kind.
    UnknownFormat,
    /// The decoder gave up, for this reason.
    Damaged(String),
    /// The picture has more than [`MAX_PIXELS`] pixels.
    #[non_exhaustive]
    TooLarge {
        /// Pixels across.
        width: u32,
        /// Pixels down.
        height: u32,
    },
    /// Nothing stands out from the background.
    Blank,
    /// Cells were asked for, and the walls do not lie on the lines of a square grid.
    NoCells,
    /// Tiles were asked for, and the walls do not fill the squares of a grid.
    NoTiles,
    /// A picture with no grid shows no ends, and none were given.
    NoEnds,
    /// An end was to be any opening, and there is none to spare.
    NoOpening,
    /// A given end lies outside the maze.
    #[non_exhaustive]
    Outside {
        /// Which end, and the maze's size.
        cause: mazekit_grid::Error,
        /// What was recognised.
        read_as: String,
        /// The same as `read_as`, with the settings that it names kept apart.
        summary: Message,
    },
}

impl Error {
    /// What went wrong, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::UnknownFormat => ErrorKind::Unsupported,
            Self::Damaged(_) | Self::Blank => ErrorKind::Malformed,
            Self::TooLarge { .. } => ErrorKind::TooLarge,
            Self::NoEnds => ErrorKind::Ambiguous,
            Self::NoCells | Self::NoTiles | Self::NoOpening | Self::Outside { .. } => ErrorKind::BadSetting,
        }
    }

    /// What the error prints, with the settings that it names kept apart for the caller to spell.
    pub fn message(&self) -> Message {
        let try_unit = |cause: &str, other: &str| {
            let [other, pixels] = [other, "pixels"].map(|unit| Setting::new("unit").set_to(unit));
            Message::from(cause) + ": try " + other + " or " + pixels
        };
        match self {
            Self::UnknownFormat => "this is not a PNG, JPEG, BMP, GIF or WebP picture".into(),
            Self::Damaged(reason) => format!("the picture cannot be decoded: {reason}").into(),
            Self::TooLarge { width, height } => {
                let size = format!("the picture is {width} by {height} pixels");
                format!("{size}, past the limit of 2^28 ({MAX_PIXELS}): scale it down").into()
            }
            Self::Blank => "the picture is blank: nothing in it stands out from the background".into(),
            Self::NoCells => try_unit("the walls do not stand between square cells", "tiles"),
            Self::NoTiles => try_unit("the walls do not fill square tiles", "cells"),
            Self::NoEnds => {
                Message::from("found no square grid, and no pair of coloured marks or openings: give ")
                    + Setting::new("start")
                    + " and "
                    + Setting::new("goal")
                    + " as ROW,COL in pixels"
            }
            Self::NoOpening => "the outer wall has no opening to be the `edge`: give ROW,COL instead".into(),
            Self::Outside { cause, summary, .. } => {
                Message::from(format!("{cause}; the picture was read as ")) + summary.clone()
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}
