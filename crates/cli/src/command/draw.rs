//! `maze draw`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::command::flags::drawing::DrawFlags;
use crate::command::flags::reading::ReadFlags;
use crate::command::flags::rules::RuleFlags;
use crate::command::input::for_each_level;
use crate::command::saving::saver::Saver;
use crate::command::status::Status;
use crate::{FileFormat, Medium, Original, Provenance};

const EXAMPLES: &str = "\
Examples:
  maze generate --cells 8x16 | maze draw --solution
  maze draw maze.txt --distances -o maze.svg
  maze draw maze.txt --animate=astar --speed 0.5
  maze draw dungeon.txt --keys abc --moves king --solution -o dungeon.png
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
    drawing: DrawFlags,

    #[command(flatten)]
    input: ReadFlags,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let path = args.output.as_deref();
    let medium = path.map_or(Ok(Medium::Text), medium_of)?;
    let options = args.input.options();
    let rules = args.rules.rules(&options)?.unwrap_or_default();
    let mut saver = Saver::new(path, FileFormat::Drawing(medium), &args.drawing, rules)?;
    for_each_level(args.file.as_slice(), &options, |level, reader| {
        saver.save(level, Provenance { original: Original::take(reader).as_ref(), ..Provenance::default() })
    })?;
    saver.finish()
}

fn medium_of(path: &Path) -> Result<Medium> {
    match (Medium::from_path(path), path.extension()) {
        (None, Some(extension)) if !extension.eq_ignore_ascii_case("txt") => {
            bail!("cannot draw a .{} file; use .svg, .png, .pdf, .gif or .txt", extension.display())
        }
        (medium, _) => Ok(medium.unwrap_or(Medium::Text)),
    }
}
