//! `maze convert`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use mazekit_grid::{Maze, Pos};

use crate::input::{self, Input, InputArgs};
use crate::status::Status;
use crate::target::{SaveArgs, usual_format};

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
    let mut reader = args.input.reader(source, &name);
    let (mut maze, mut next) = (Maze::default(), Maze::default());
    if !input::read_into(&mut reader, &mut maze)? {
        bail!("{name}: there is no maze to convert");
    }
    let corners = maze.starts() == [Pos::default()] && maze.goals() == [maze.layout().last()];
    let tiles = maze.grid().as_tiles().is_some();
    let mut saver = args.save.saver(usual_format(maze.layout().shape(), tiles, corners))?;

    // Reading one maze ahead tells the first whether it has the file to itself.
    loop {
        let more = input::read_into(&mut reader, &mut next);
        if matches!(more, Ok(true)) {
            saver.expect_several()?;
        }
        saver.save(&maze, "")?;
        if !more? {
            return saver.finish();
        }
        std::mem::swap(&mut maze, &mut next);
    }
}
