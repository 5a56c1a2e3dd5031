//! Which format to save in: the one that the flags name, the file name implies, or suits the maze.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use mazekit_formats::Format;
use mazekit_grid::Shape;

use crate::look::{LookArgs, PictureFormat};
use crate::maze_flags::one_of;
use crate::save::{Saver, is_terminal};

/// Text under one of these names would pass for something that it is not.
const UNWRITTEN_EXTENSIONS: [&str; 14] = [
    "avif", "bmp", "eps", "html", "jpeg", "jpg", "maz", "npz", "num", "parquet", "tif", "tiff", "webp",
    "xlsx",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Data(Format),
    /// A picture, or with no format the drawing for a terminal.
    Drawing(Option<PictureFormat>),
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Saving")]
pub(crate) struct SaveArgs {
    /// The format [default: by the file's extension, else to suit the maze]
    #[arg(long, short, ignore_case = true, value_parser = one_of(&Target::named(), Target::name))]
    format: Option<Target>,

    /// Write to this file; {} in its name stands for each maze's number, from 1
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    look: LookArgs,
}

impl SaveArgs {
    /// `usual` is the format when nothing asks for another.
    pub(crate) fn saver(&self, usual: Format) -> Result<Saver<'_>> {
        let path = self.output.as_deref();
        let asked = match (self.format, path) {
            (None, Some(path)) => Target::from_path(path)?,
            (format, _) => format,
        };
        let target = match (asked, self.look.first_given()) {
            (Some(Target::Data(format)), Some(flag)) => {
                bail!("{flag} is for drawings, not for {format}; save as svg, png, pdf or gif")
            }
            (Some(target), _) => target,
            (None, Some(_)) => Target::Drawing(None),
            // JSON is the only text that holds other shapes, and a person would rather see them.
            (None, None) if usual == Format::Json && is_terminal(path) => Target::Drawing(None),
            (None, None) => Target::Data(usual),
        };
        Saver::new(path, target, &self.look)
    }
}

/// The plainest format that holds such a maze with its ends.
pub(crate) fn usual_format(shape: Shape, tiles: bool, corner_to_corner: bool) -> Format {
    match shape {
        Shape::Square if tiles && corner_to_corner => Format::Matrix,
        Shape::Square if tiles => Format::Chars,
        Shape::Square => Format::Box,
        _ => Format::Json,
    }
}

impl Target {
    fn named() -> Vec<Self> {
        let data = Format::ALL.iter().filter(|format| format.is_writable()).map(|&format| Self::Data(format));
        data.chain(PictureFormat::ALL.iter().map(|&format| Self::Drawing(Some(format)))).collect()
    }

    fn from_path(path: &Path) -> Result<Option<Self>> {
        let picture = PictureFormat::from_path(path).map(|format| Self::Drawing(Some(format)));
        let target = picture.or(Format::from_path(path).map(Self::Data));
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if target.is_none() && UNWRITTEN_EXTENSIONS.iter().any(|&unwritten| extension == unwritten) {
            let extension = extension.display();
            bail!(
                ".{extension} files are not written; use .png, .svg, .pdf, .json, .csv, .npy or .txt, or give --format"
            );
        }
        Ok(target)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Data(format) => format.name(),
            Self::Drawing(format) => format.map_or("text", PictureFormat::name),
        }
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Data(format) => format.extensions().first().unwrap_or(&"txt"),
            Self::Drawing(format) => format.map_or("txt", PictureFormat::name),
        }
    }

    pub(crate) fn holds_several(self) -> bool {
        match self {
            Self::Data(format) => format.holds_several(),
            Self::Drawing(format) => format.is_none_or(PictureFormat::holds_several),
        }
    }

    pub(crate) fn is_binary(self) -> bool {
        match self {
            Self::Data(format) => format == Format::Npy,
            Self::Drawing(format) => format.is_some_and(|format| format != PictureFormat::Svg),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
