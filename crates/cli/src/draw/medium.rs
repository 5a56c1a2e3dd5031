//! The kinds of drawing.

use std::fmt;
use std::path::Path;

use mazekit_render::Palette;

/// What a drawing is made as. PNG, GIF and PDF each need the feature of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Medium {
    /// Unicode text, for a terminal or a file.
    Text,
    /// A vector picture.
    Svg,
    /// A picture in pixels.
    Png,
    /// An animation of a search, or of the generator.
    Gif,
    /// Numbered pages to print.
    Pdf,
}

impl Medium {
    /// Every medium but text.
    pub const PICTURES: &[Medium] = &[Self::Svg, Self::Png, Self::Gif, Self::Pdf];

    /// The lower-case name, which for a picture is also the file extension.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Pdf => "pdf",
        }
    }

    /// The kind of picture that a file of this name holds, if it is one.
    pub fn from_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?;
        Self::PICTURES.iter().copied().find(|medium| extension.eq_ignore_ascii_case(medium.name()))
    }

    /// Whether several mazes can be drawn in one file.
    pub const fn holds_several(self) -> bool {
        matches!(self, Self::Text | Self::Pdf)
    }

    /// The colours that suit it.
    pub const fn palette(self) -> Palette {
        match self {
            Self::Text => Palette::TERMINAL,
            Self::Pdf => Palette::PRINT,
            Self::Svg | Self::Png | Self::Gif => Palette::SCREEN,
        }
    }
}

impl fmt::Display for Medium {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
