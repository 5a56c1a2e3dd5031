//! The table of formats.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use mazekit_grid::Maze;

use crate::input::{BeginsFn, ReadFn, ReaderInput, read_picture};
use crate::options::{ParseError, by_name};
use crate::write::WriteFn;
use crate::{ReadError, array, drawing, json, micromouse, movingai, netpbm, npy, pyamaze, ros, text, tiled};

/// A kind of maze file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Digits, 1 for a wall. Written under a size line.
    Matrix,
    /// A character a tile. Written with `#`, `.`, `S` and `E`.
    Chars,
    /// Digits between commas.
    Csv,
    /// A NumPy array.
    Npy,
    /// Our own JSON, which holds any maze whole. Other JSON with a grid in it is read too.
    Json,
    /// A line drawing in `+--+` or `_|`.
    Ascii,
    /// A line drawing in Unicode box lines.
    Box,
    /// A Moving AI `.map`.
    MovingAi,
    /// A micromouse drawing. `.num` and binary `.maz` files are read too.
    Micromouse,
    /// An array in source code or JSON, or as NumPy prints it. Only read.
    Array,
    /// The CSV of each cell's sides that pyamaze saves. Only read.
    Pyamaze,
    /// A PNG, JPEG, BMP, GIF, WebP, PBM, PGM or PPM picture. Only read, and only with the `pictures`
    /// feature.
    Picture,
    /// An archive of NumPy arrays. Only read, and only with the `npz` feature.
    Npz,
    /// The YAML of a ROS map, whose picture is found from [`ReadOptions::folder`](crate::ReadOptions::folder).
    /// Only read, and only with the `maps` feature.
    Ros,
    /// A map of the Tiled editor. Only read. XML, and layers in base64, need the `maps` feature.
    Tiled,
}

/// One format's line in the table.
pub(crate) struct FormatEntry {
    name: &'static str,
    extensions: &'static [&'static str],
    several: bool,
    /// Tests whether a file can begin with a line. A binary format has none, as its first bytes tell it.
    pub(crate) begins: Option<BeginsFn>,
    pub(crate) read: ReadFn,
    pub(crate) write: Option<WriteFn>,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Self::Matrix,
        Self::Chars,
        Self::Csv,
        Self::Npy,
        Self::Json,
        Self::Ascii,
        Self::Box,
        Self::MovingAi,
        Self::Micromouse,
        Self::Array,
        Self::Pyamaze,
        Self::Picture,
        Self::Npz,
        Self::Ros,
        Self::Tiled,
    ];

    #[rustfmt::skip]
    pub(crate) fn entry(self) -> FormatEntry {
        let entry = |name, extensions, several, begins, read, write| FormatEntry { name, extensions, several, begins, read, write };
        match self {
            Self::Matrix     => entry("matrix",     &["in"],            true,  Some(text::begins),          text::read,       Some(text::write_matrix)),
            Self::Chars      => entry("chars",      &[],                true,  Some(text::begins),          text::read,       Some(text::write_chars)),
            Self::Csv        => entry("csv",        &["csv"],           false, Some(text::begins),          text::read,       Some(text::write_csv)),
            Self::Npy        => entry("npy",        &["npy"],           false, None,                        npy::read,        Some(npy::write)),
            Self::Json       => entry("json",       &["json", "jsonl"], true,  Some(array::begins),         array::read,      Some(json::write)),
            Self::Ascii      => entry("ascii",      &[],                true,  Some(drawing::begins_ascii), drawing::read,    Some(drawing::write_ascii)),
            Self::Box        => entry("box",        &[],                true,  Some(drawing::begins_box),   drawing::read,    Some(drawing::write_box)),
            Self::MovingAi   => entry("movingai",   &["map"],           false, Some(movingai::begins),      movingai::read,   Some(movingai::write)),
            Self::Micromouse => entry("micromouse", &[],                false, Some(micromouse::begins),    micromouse::read, Some(drawing::write_micromouse)),
            Self::Array      => entry("array",      &[],                false, Some(array::begins),         array::read,      None),
            Self::Pyamaze    => entry("pyamaze",    &[],                false, Some(pyamaze::begins),       pyamaze::read,    None),
            Self::Picture    => entry("picture",    &[],                false, None,                        read_any_picture, None),
            Self::Npz        => entry("npz",        &[],                false, None,                        npy::read,        None),
            Self::Ros        => entry("ros",        &[],                false, Some(ros::begins),           ros::read,        None),
            Self::Tiled      => entry("tiled",      &[],                false, Some(tiled::begins),         tiled::read,      None),
        }
    }

    /// The lower-case name, as it is parsed and printed.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// The file extensions, without the dot, that ask for this format when writing.
    pub fn extensions(self) -> &'static [&'static str] {
        self.entry().extensions
    }

    /// The format that a file of this name should be written in. `.txt` names none.
    pub fn from_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?;
        let is_named =
            |format: &Self| format.extensions().iter().any(|known| extension.eq_ignore_ascii_case(known));
        Self::ALL.iter().copied().find(is_named)
    }

    /// Whether [`write`](crate::write) can write it.
    pub fn is_writable(self) -> bool {
        self.entry().write.is_some()
    }

    /// Whether several mazes can be written to one file.
    pub fn holds_several(self) -> bool {
        self.entry().several
    }

    /// Whether a file can hold several named lists, layers or arrays, of which one is picked.
    pub(crate) fn has_parts(self) -> bool {
        matches!(self, Self::Array | Self::Json | Self::Tiled | Self::Npz)
    }
}

/// Reads a picture, or one of the two kinds of file that may be a picture or a matrix.
fn read_any_picture(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    if input.count > 0 {
        Ok(false)
    } else if npy::is_array(input.source.held()) {
        npy::read(input, maze)
    } else if netpbm::is_matrix(input.source.held(), &input.options) {
        netpbm::read_matrix(input, maze)
    } else {
        read_picture(input, maze)
    }
}

/// The refusal of a kind of file that this build cannot read.
#[cfg(not(all(feature = "maps", feature = "npz")))]
pub(crate) fn needs_feature(kind: &str, feature: &str) -> crate::error::Cause {
    let cause = format!("this is {kind}, and mazekit-formats was built without its `{feature}` feature");
    crate::error::Cause::unsupported(cause)
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        by_name(Self::ALL, Self::name, text)
    }
}
