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
    /// The text of a plain PBM, PGM or PPM file is at fault.
    #[non_exhaustive]
    BadSample {
        /// The byte of the file where it is.
        offset: usize,
        /// What is wrong there.
        reason: String,
    },
    /// The picture has more than [`MAX_PIXELS`] pixels.
    #[non_exhaustive]
    TooLarge {
        /// Pixels across.
        width: u32,
        /// Pixels down.
        height: u32,
    },
    /// The picture is mazekit's own of a weave, whose crossings are not read.
    Weave,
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
    pub(crate) fn damaged(reason: impl fmt::Display) -> Self {
        Self::Damaged(reason.to_string().trim_end().into())
    }

    /// Refuses a picture with no pixels or too many.
    pub(crate) fn check_size((width, height): (u32, u32)) -> Result<(), Self> {
        match u64::from(width) * u64::from(height) {
            0 => Err(Self::Blank),
            1..=MAX_PIXELS => Ok(()),
            _ => Err(Self::TooLarge { width, height }),
        }
    }

    /// What went wrong, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::UnknownFormat | Self::Weave => ErrorKind::Unsupported,
            Self::Damaged(_) | Self::BadSample { .. } | Self::Blank => ErrorKind::Malformed,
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
            Self::UnknownFormat => "this is not a PNG, JPEG, BMP, GIF, WebP, PBM, PGM or PPM picture".into(),
            Self::Damaged(reason) => format!("the picture cannot be decoded: {reason}").into(),
            Self::BadSample { reason, .. } => reason.as_str().into(),
            Self::TooLarge { width, height } => {
                let size = format!("the picture is {width} by {height} pixels");
                format!("{size}, past the limit of 2^28 ({MAX_PIXELS}): scale it down").into()
            }
            Self::Weave => {
                "this is a weave, whose crossings cannot be read from a picture: save it as json".into()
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
