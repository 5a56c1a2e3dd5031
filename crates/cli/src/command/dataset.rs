//! `maze dataset`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::value_parser;

use crate::command::console;
use crate::command::flags::choice::one_of;
use crate::command::flags::maze::MazeFlags;
use crate::command::held_signals::HeldSignals;
use crate::command::output::Output;
use crate::command::progress::Progress;
use crate::command::status::Status;
use crate::dataset::{Column, Dataset, Error, Format, Shard, Splits, Written};

const EXAMPLES: &str = "\
Examples:
  maze dataset --cells 10x10 --count 1000000 --seed 1 -o mazes
  maze dataset --size 21x21 --count 80000 --seed 1 --format npz --shard 3/8 -o mazes

No two rows have the same walls. A maze, its rotations and its mirror images always fall in the
same split, whatever the seed.";

/// Make a dataset of solved mazes
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How many rows, over all splits and shards
    #[arg(long, short = 'n', value_name = "N", value_parser = value_parser!(u64).range(1..))]
    count: u64,

    /// The folder for the files, which is made if need be
    #[arg(long, short, value_name = "DIR")]
    output: PathBuf,

    /// Names and shares, which add up to 1
    #[arg(long, value_name = "NAME=SHARE,…", default_value = "train=0.9,test=0.1")]
    split: Splits,

    /// How rows are stored
    #[arg(long, short, default_value_t, ignore_case = true, value_parser = one_of(Format::ALL, Format::name))]
    format: Format,

    /// Add each tile's steps to the goal, or the moves from it that lead nearer, or both
    #[arg(long, value_name = "NAME,…", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Column::ALL, Column::name))]
    columns: Vec<Column>,

    /// Make only part I of N, counted from 0; needs --seed
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// Leave out the seed's first K mazes, at no cost
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,

    /// Replace a dataset that is already in the folder
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    maze: MazeFlags,
}

pub(crate) fn run(args: Args, threads: usize) -> Result<Status> {
    let Args { count, output, split, format, columns, shard, skip, force, maze } = args;
    let shard = shard.unwrap_or_default();
    ensure!(shard.count() == 1 || maze.seed.is_some(), "--shard needs --seed, the same for every shard");
    ensure!(output.as_os_str() != "-", "a dataset is a folder of files and cannot go to stdout; use -o DIR");
    let dataset = Dataset::new(maze.series(&maze.spec()?)?, count).threads(threads);
    let dataset =
        dataset.skip(skip).splits(split).format(format).columns(&columns).shard(shard).replace(force);
    let progress = Progress::new("making mazes");
    let mut signals = None;
    let written = dataset.write_watched(output, |share| {
        progress.show(share);
        // Until then the files have no names, so the process may end at any moment.
        if share == 1.0 {
            signals.get_or_insert_with(HeldSignals::begin);
        }
    });
    drop((progress, signals));
    report(&written.map_err(with_advice)?, shard)?;
    Ok(Status::DONE)
}

fn with_advice(error: Error) -> anyhow::Error {
    let advice = match error {
        Error::NotSquare(_) => "leave out --shape and --rings, or use maze generate --format json",
        Error::TokensNeedCells => "use --cells RxC, or another --format",
        Error::TokensHaveNoColumns => "leave out --columns, or use another --format",
        Error::TooFewExist { .. } | Error::TooFewFound { .. } => {
            "ask for fewer, or for larger or more varied mazes"
        }
        Error::Exists(_) | Error::OtherOptions(_) => "choose another folder, or add --force to replace it",
        _ => return error.into(),
    };
    anyhow!("{error}; {advice}")
}

fn report(written: &Written, shard: Shard) -> Result<()> {
    let width = written.files.iter().map(|file| file.rows.to_string().len()).max().unwrap_or(0);
    let mut out = Output::stdout();
    for file in &written.files {
        let unit = if file.rows == 1 { "row " } else { "rows" };
        writeln!(out, "{:width$} {unit}  {}", file.rows, file.path.display())?;
    }
    out.finish()?;
    for split in &written.empty_splits {
        let cause = match written.missing_shards {
            0 => format!("no maze fell in the split {split}"),
            _ => format!("no maze has fallen in the split {split} yet, and the other shards may add none"),
        };
        console::warning(format_args!("{cause}; raise --count or its share"));
    }
    if written.repeats > 0 && shard.count() > 1 {
        console::note(
            "this shard drew repeats, so it may also share mazes with other shards, in the same split",
        );
    }
    if let Some(manifest) = written.outdated_shards.first() {
        let manifest = manifest.display();
        console::warning(format_args!("{manifest} is still of the old dataset; make every shard again"));
    }
    Ok(())
}
