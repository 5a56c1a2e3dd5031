//! `maze convert`.

use std::path::PathBuf;

use anyhow::Result;

use crate::input::{Input, InputArgs};
use crate::rewrite::rewrite;
use crate::status::Status;
use crate::target::SaveArgs;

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
    input: InputArgs,

    #[command(flatten)]
    save: SaveArgs,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let Input { name, source } = Input::open(&args.file)?;
    rewrite(&mut args.input.reader(source, &name), &args.save)
}
