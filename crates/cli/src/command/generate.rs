//! `maze generate`.

use anyhow::{Context, Result};
use clap::value_parser;

use crate::command::flags::maze::MazeFlags;
use crate::command::flags::saving::SaveFlags;
use crate::command::progress::Progress;
use crate::command::status::Status;
use crate::{Batch, FileFormat};

const EXAMPLES: &str = "\
Examples:
  maze generate --size 10x10 --count 1000 --seed 7 -o cases.in
  maze generate --shape polar --rings 12 --solution -o round.svg
  maze generate --cells 3x8x8 --solution -o tower.png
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
    save: SaveFlags,
}

pub(crate) fn run(Args { count, skip, maze: flags, save }: Args, threads: usize) -> Result<Status> {
    let end = skip.checked_add(count).context("--skip and --count together must be under 2^64")?;
    let spec = flags.spec()?;
    let mut saver = save.saver(FileFormat::to_suit_spec(&spec))?;
    saver.number_from(skip + 1);
    if count > 1 {
        saver.expect_several()?;
    }
    saver.check(&spec)?;
    let command = flags.command(&spec)?;
    let caption = |index| if index > 0 { format!("{command} --skip {index}") } else { command.clone() };
    if spec.has_layers() {
        let progress = Progress::new("generating");
        for index in skip..end {
            let level = spec.generate_level(index)?;
            // The first level shows that the flags are good.
            if index == skip {
                flags.announce_seed(&spec);
            }
            progress.hidden(|| saver.save(&level, &caption(index), None))?;
            progress.show((index - skip + 1) as f64 / count as f64);
        }
        drop(progress);
        return saver.finish();
    }
    let series = flags.series(&spec)?;
    let preparer = saver.preparer(series.generator().layout()?.place_count());

    let progress = Progress::new("generating");
    let watch = |share| progress.show(share);
    Batch::new(&series, skip..end).threads(threads).one_by_one(!preparer.is_quick()).watch(&watch).run(
        |index, maze, prepared| {
            preparer.add(maze.into(), (index + 1, index - skip), || caption(index), prepared)
        },
        |prepared| match saver.writes_to_terminal() {
            true => progress.hidden(|| saver.save_prepared(prepared)),
            false => saver.save_prepared(prepared),
        },
    )?;
    drop(progress);
    saver.finish()
}
