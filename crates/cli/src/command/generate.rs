//! `maze generate`.

use std::ops::Range;

use anyhow::{Context, Result};
use clap::value_parser;

use crate::command::flags::maze::MazeFlags;
use crate::command::flags::saving::SaveFlags;
use crate::command::progress::Progress;
use crate::command::saving::saver::Saver;
use crate::command::status::Status;
use crate::{Animation, Batch, Error, FileFormat, Provenance, Spec, command_line};

const EXAMPLES: &str = "\
Examples:
  maze generate --size 10x10 --count 1000 --seed 7 -o cases.in
  maze generate --shape polar --rings 12 --solution -o round.svg
  maze generate --cells 3x8x8 --solution -o tower.png
  maze generate --mask cat --age 5 --no-caption -o cat.pdf
  maze generate --cells 15x15 --count 30 --difficulty medium --key -o sheets.pdf";

const MAZE: &str = "The maze";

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

    /// Fill the letters of a word, in any script
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "mask", help_heading = MAZE)]
    mask_text: Option<String>,

    /// Let passages cross over and under each other: from 0 for never to 1 for wherever they can
    #[arg(long, value_name = "P", allow_negative_numbers = true, help_heading = MAZE)]
    weave: Option<f64>,

    /// Pick a size, wall weight and difficulty for a child of this age, from 3
    #[arg(long, value_name = "N", help_heading = MAZE)]
    age: Option<u8>,

    #[command(flatten)]
    save: SaveFlags,
}

pub(crate) fn run(
    Args { count, skip, maze: flags, mask_text, weave, age, mut save }: Args,
    threads: usize,
) -> Result<Status> {
    let end = skip.checked_add(count).context("--skip and --count together must be under 2^64")?;
    let mut spec = Spec { mask_text, weave, age, ..flags.spec()? };
    save.drawing.share_with(&mut spec)?;
    let mut saver = save.saver(FileFormat::to_suit_spec(&spec))?;
    saver.number_from(skip + 1);
    if count > 1 {
        saver.expect_several()?;
    }
    saver.check(&spec)?;
    let command = command_line(&spec, &[])?;
    let caption = |index| match index {
        _ if save.drawing.no_caption => String::new(),
        0 => command.clone(),
        _ => format!("{command} --skip {index}"),
    };
    if spec.makes_levels() {
        let levels = spec.levels().map_err(|error| save.drawing.name_font(error))?;
        return save_in_turn(saver, skip..end, |index, saver| {
            let level = levels.generate(index)?;
            // The first level shows that the flags are good.
            if index == skip {
                flags.announce(&spec, levels.generator());
            }
            saver.save(&level, Provenance { caption: &caption(index), ..Provenance::default() })
        });
    }
    let series = flags.series(&spec).map_err(|error| save.drawing.name_font(error))?;
    if save.drawing.animate == Some(Animation::Carve) {
        return save_in_turn(saver, skip..end, |index, saver| {
            let (maze, carving) = series.carving(index).map_err(Error::from)?;
            saver.save(&maze.into(), Provenance { carving: Some(&carving), ..Provenance::default() })
        });
    }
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

/// Lets `save` make and save one maze after another, on this thread.
fn save_in_turn(
    mut saver: Saver,
    indices: Range<u64>,
    save: impl Fn(u64, &mut Saver) -> Result<()>,
) -> Result<Status> {
    let (progress, count) = (Progress::new("generating"), indices.end - indices.start);
    for (done, index) in (1_u64..).zip(indices) {
        match saver.writes_to_terminal() {
            true => progress.hidden(|| save(index, &mut saver))?,
            false => save(index, &mut saver)?,
        }
        progress.show(done as f64 / count as f64);
    }
    drop(progress);
    saver.finish()
}
