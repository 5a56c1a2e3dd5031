//! The flags of the commands that save mazes in any format.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;

use crate::command::flags::choice::one_of;
use crate::command::flags::drawing::DrawFlags;
use crate::command::output::is_terminal;
use crate::command::saving::saver::Saver;
use crate::{FileFormat, Format, Medium, Rules};

#[derive(Args, Debug)]
#[command(next_help_heading = "Saving")]
pub(crate) struct SaveFlags {
    /// The format [default: by the file's extension, else to suit the maze]
    #[arg(long, short, ignore_case = true)]
    #[arg(value_parser = one_of(&Vec::from_iter(FileFormat::all()), FileFormat::name))]
    format: Option<FileFormat>,

    /// Write to this file; {} in its name stands for each maze's number, from 1
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    pub(crate) drawing: DrawFlags,
}

impl SaveFlags {
    /// `usual` is the format when nothing asks for another.
    pub(crate) fn saver(&self, usual: FileFormat) -> Result<Saver<'_>> {
        const TEXT: FileFormat = FileFormat::Drawing(Medium::Text);
        let path = self.output.as_deref();
        let asked = match (self.format, path) {
            (None, Some(path)) => FileFormat::from_path(path)?,
            (format, _) => format,
        };
        let format = match (asked, self.drawing.first_given()) {
            (Some(FileFormat::Data(format)), Some(flag)) => {
                bail!("{flag} is for drawings, not for {format}; save as svg, png, pdf or gif")
            }
            (Some(format), _) => format,
            (None, Some(_)) => TEXT,
            // JSON is the only text that holds other shapes and most levels, and a person would rather see them.
            (None, None) if usual == FileFormat::Data(Format::Json) && is_terminal(path) => TEXT,
            (None, None) => usual,
        };
        Saver::new(path, format, &self.drawing, Rules::default())
    }
}
