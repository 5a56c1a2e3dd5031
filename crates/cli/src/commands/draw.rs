//! `maze draw`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::input::InputArgs;
use crate::look::{LookArgs, PictureFormat};
use crate::painter::Source;
use crate::save::Saver;
use crate::status::Status;
use crate::target::Target;

const EXAMPLES: &str = "\
Examples:
  maze generate --cells 8x16 | maze draw --solution
  maze draw maze.txt --distances -o maze.svg
  maze draw maze.txt --animate
  maze draw photo.jpg --solution -o solved.png    the route over the photo itself";

/// Draw a maze in the terminal or as a picture
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The maze [default: stdin]
    file: Option<PathBuf>,

    /// Write an .svg, .png, .pdf, .gif or .txt file; {} in its name stands for each maze's number
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    look: LookArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let path = args.output.as_deref();
    let format = path.map_or(Ok(None), format_of)?;
    let mut saver = Saver::new(path, Target::Drawing(format), &args.look)?;
    args.input.for_each_maze(args.file.as_slice(), |maze, reader| {
        saver.save_from(maze, Source { caption: "", original: reader.take_picture().as_ref() })
    })?;
    saver.finish()
}

/// No format stands for text.
fn format_of(path: &Path) -> Result<Option<PictureFormat>> {
    match (PictureFormat::from_path(path), path.extension()) {
        (None, Some(extension)) if !extension.eq_ignore_ascii_case("txt") => {
            bail!("cannot draw a .{} file; use .svg, .png, .pdf, .gif or .txt", extension.display())
        }
        (format, _) => Ok(format),
    }
}
