//! `maze generate`.

use anyhow::{Context, Result};
use clap::value_parser;

use crate::batch;
use crate::maze_flags::MazeFlags;
use crate::status::Status;
use crate::target::SaveArgs;

const EXAMPLES: &str = "\
Examples:
  maze generate --size 10x10 --count 1000 --seed 7 -o cases.in
  maze generate --shape polar --rings 12 --solution -o round.svg
  maze generate --cells 15x15 --count 30 --difficulty medium --key -o sheets.pdf";

/// Make mazes
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How many mazes to make
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    count: u64,

    /// Leave out the seed's first K mazes, at no cost
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,

    #[command(flatten)]
    maze: MazeFlags,

    #[command(flatten)]
    save: SaveArgs,
}

pub(crate) fn run(Args { count, skip, maze, save }: Args) -> Result<Status> {
    let end = skip.checked_add(count).context("--skip and --count together must be under 2^64")?;
    let mut saver = save.saver(maze.usual_format())?;
    saver.number_from(skip + 1);
    if count > 1 {
        saver.expect_several()?;
    }
    batch::make(&maze.recipe()?, skip..end, &mut saver)?;
    saver.finish()
}
