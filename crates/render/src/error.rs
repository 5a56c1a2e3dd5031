//! The reasons why a picture cannot be made.

use std::io;

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The picture would have too many pixels.
    #[error("a picture of {width}x{height} pixels is too large to make")]
    #[non_exhaustive]
    TooLarge {
        /// The width that was asked for.
        width: u64,
        /// The height that was asked for.
        height: u64,
        /// The largest scale that fits, if any does.
        fitting_scale: Option<u16>,
    },
    /// At this scale the walls would leave no room between them.
    #[error("this maze needs at least {least} pixels a cell")]
    #[non_exhaustive]
    ScaleTooSmall {
        /// The smallest scale for the maze's shape.
        least: u16,
    },
    /// The maze's corridors would be too narrow on paper to tell apart.
    #[error("the maze is too large to print: its corridors would be {millimetres:.2} mm wide")]
    #[non_exhaustive]
    TooFine {
        /// How wide a corridor would be.
        millimetres: f64,
    },
    /// No font has this character of the title.
    #[error("no font has a glyph for '{0}' (U+{code:04X})", code = u32::from(*.0))]
    MissingGlyph(char),
    /// The given font cannot be read.
    #[error("not a TrueType or OpenType font")]
    BadFont,
    /// The title would leave no room on the page.
    #[error("the title is too long for the page")]
    TitleTooLong,
    /// An `Overlay` was given pixels or a line that do not suit its size.
    #[error("cannot draw over the picture: {reason}")]
    #[non_exhaustive]
    BadOverlay {
        /// What is wrong, in words.
        reason: &'static str,
    },
    /// The library that encodes the format refused.
    #[error("cannot encode the picture: {0}")]
    Encoding(String),
    /// The search was to be animated in a level, or under rules, where it does not spread in waves.
    #[error(
        "a search can be animated only under the classic rules, in a maze with no layers, costs, items or crossings"
    )]
    NotAnimated,
    /// The maze has too many places for its search to be recorded.
    #[error("a maze of over 2^22 places is too large to play step by step")]
    TooLargeToPlay,
    /// A number is no [`Speed`](crate::Speed).
    #[error("a speed is a number from 0.1 to 10, such as 2 for twice as fast")]
    BadSpeed,
    /// A text names no paper that can be made.
    #[error(
        "paper is a3, a4, a5, letter or legal, or a width and a height with their unit, such as 6x9in or 148x210mm, from 50 mm to 5 m"
    )]
    BadPaper,
    /// A text is no length.
    #[error("a length is a number with its unit, such as 0.5in or 12mm")]
    BadLength,
    /// A book's margins take up its pages.
    #[error("the margins leave no room on the page")]
    MarginsTooWide,
    /// A maze cannot take the shape of this text.
    #[error("a word for a maze needs from 1 to 60 characters that show")]
    BadWord,
    /// An answer key was asked for a level that its rules cannot be searched in.
    #[error(transparent)]
    Rules(#[from] mazekit_level::Error),
}
