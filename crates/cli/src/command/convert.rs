//! `maze convert`.

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::command::flags::reading::ReadFlags;
use crate::command::flags::saving::SaveFlags;
use crate::command::input::{open_reader, read_into};
use crate::command::status::Status;
use crate::{FileFormat, Level, Original, Provenance};

const EXAMPLES: &str = "\
Examples:
  maze convert drawing.txt --format matrix
  maze convert photo.png -o maze.json
  maze convert cases.in -o 'case-{}.npy'";

/// Rewrite mazes in another format
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The file to read, or - for stdin
    #[arg(default_value = "-")]
    file: PathBuf,

    #[command(flatten)]
    input: ReadFlags,

    #[command(flatten)]
    save: SaveFlags,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let reader = &mut open_reader(&args.file, &args.input.options())?;
    let (mut level, mut next) = (Level::default(), Level::default());
    if !read_into(reader, &mut level)? {
        bail!("{}: there is no maze to convert", reader.name());
    }
    // The first maze decides the format, if nothing else does.
    let mut saver = args.save.saver(FileFormat::to_suit_level(&level))?;

    // Reading one maze ahead tells the first whether it has the file to itself.
    loop {
        let original = Original::take(reader);
        let more = read_into(reader, &mut next);
        if matches!(more, Ok(true)) {
            saver.expect_several()?;
        }
        saver.save(&level, Provenance { original: original.as_ref(), ..Provenance::default() })?;
        if !more? {
            return saver.finish();
        }
        std::mem::swap(&mut level, &mut next);
    }
}
