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
        "a search can be animated only under the classic rules, in a maze with no layers, costs or items"
    )]
    NotAnimated,
    /// An answer key was asked for a level that its rules cannot be searched in.
    #[error(transparent)]
    Rules(#[from] mazekit_level::Error),
}
