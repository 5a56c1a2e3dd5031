//! One shard from start to finish: rows into nameless files, and then their names.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use mazekit_replace::Replacement;

use crate::folder::Folder;
use crate::hugging_face::{self, SplitListChange};
use crate::make_rows::make_rows;
use crate::manifest::{self, RecordedOptions};
use crate::staged::StagedFile;
use crate::table::Table;
use crate::{Dataset, Error};

/// A split that can expect this many rows stays empty in fewer than one run in twenty.
const ENOUGH_EXPECTED_ROWS: f64 = 3.0;

/// What a run left in its folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// A file for each split, in the order of their names.
    pub files: Vec<SplitFile>,
    /// The manifest.
    pub manifest: PathBuf,
    /// How many mazes were dropped because an earlier row had their walls.
    pub repeats: u64,
    /// The manifests of other shards that still hold a replaced dataset, and need making anew.
    pub outdated_shards: Vec<PathBuf>,
    /// How many shards of this dataset are not in the folder. They are still to come, or elsewhere.
    pub missing_shards: u32,
    /// The splits that have no rows in the folder, and that the missing shards may well leave empty too.
    pub empty_splits: Vec<String>,
}

/// The rows of one split.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SplitFile {
    /// The split's name.
    pub split: String,
    /// The file.
    pub path: PathBuf,
    /// How many rows it holds.
    pub rows: u64,
}

pub(crate) fn write<T: Table>(
    dataset: &Dataset,
    path: &Path,
    watch: &mut (dyn FnMut(f64) + Send),
) -> Result<Written, Error> {
    let options = RecordedOptions::of(dataset);
    let folder = Folder { path, dataset, options: &options };
    folder.create()?;
    folder.old_files()?;

    let split_file =
        |(split, _): (&str, f64)| SplitFile { split: split.into(), path: folder.split_path(split), rows: 0 };
    let mut files: Vec<SplitFile> = dataset.splits.shares().map(split_file).collect();
    let (mut staged, repeats) = fill::<T>(dataset, &mut files, watch)?;

    let manifest = folder.manifest_path();
    let mut last = StagedFile::create(manifest.clone())?;
    manifest::write(&mut last, &options, dataset.shard, repeats, files.iter().zip(&staged))
        .and_then(|()| last.settle())
        .map_err(Error::at(&manifest))?;
    staged.push(last);

    watch(1.0);
    // Look again: another run may have finished meanwhile.
    let mut old = folder.old_files()?;
    match hugging_face::change(&folder)? {
        SplitListChange::None => {}
        SplitListChange::Remove(path) => old.replaced.push(path),
        // It comes first, so that no rows are ever there without it.
        SplitListChange::Write(file) => staged.insert(0, *file),
    }
    publish(&old.replaced, staged)?;
    hugging_face::catch_up(&folder)?;

    // The fellows are read only now, so that of shards that end together at least one sees them all.
    let fellows = folder.fellow_shards()?;
    let missing_shards = dataset.shard.count() - 1 - fellows.len() as u32;
    let missing_rows = dataset.count as f64 * f64::from(missing_shards) / f64::from(dataset.shard.count());
    let fellow_files = || fellows.iter().flat_map(|fellow| &fellow.files);
    let empty_splits = files.iter().zip(dataset.splits.shares()).filter(|&(file, (split, share))| {
        file.rows == 0
            && fellow_files().all(|other| other.split != split || other.rows == 0)
            && share * missing_rows < ENOUGH_EXPECTED_ROWS
    });
    let empty_splits = empty_splits.map(|(file, _)| file.split.clone()).collect();
    Ok(Written {
        files,
        manifest,
        repeats,
        outdated_shards: old.outdated_shards,
        missing_shards,
        empty_splits,
    })
}

/// Puts the new files in place of the old ones, in order, or else leaves the folder as it was.
fn publish(old: &[PathBuf], new: Vec<StagedFile>) -> Result<(), Error> {
    let mut replacement = Replacement::default();
    for path in old.iter().map(PathBuf::as_path).chain(new.iter().map(StagedFile::path)) {
        replacement.set_aside(path).map_err(Error::at(path))?;
    }
    new.into_iter().try_for_each(StagedFile::publish)?;
    replacement.finish();
    Ok(())
}

/// Writes each file in full and counts its rows. Also returns the number of repeats.
fn fill<T: Table>(
    dataset: &Dataset,
    files: &mut [SplitFile],
    watch: &mut (dyn FnMut(f64) + Send),
) -> Result<(Vec<StagedFile>, u64), Error> {
    let (share, progress) = (dataset.shard.share(dataset.count), Mutex::new((0.0, watch)));
    let advance = |rows: f64| {
        let (done, watch) = &mut *progress.lock().unwrap_or_else(PoisonError::into_inner);
        *done += rows / (share.end - share.start).max(1) as f64;
        watch(done.min(1.0));
    };
    let open = |file: &SplitFile| {
        T::new(StagedFile::create(file.path.clone())?, dataset.grid_size(), &dataset.columns)
            .map_err(Error::at(&file.path))
    };
    let mut tables = files.iter().map(open).collect::<Result<Vec<T>, Error>>()?;

    let repeats = make_rows::<T>(dataset, |chunk| {
        for (split, record) in chunk.records() {
            tables[split].push(record).map_err(Error::at(&files[split].path))?;
            files[split].rows += 1;
        }
        advance(chunk.records().len() as f64 * (1.0 - T::FINISH_SHARE));
        Ok(())
    })?;

    Ok((complete(tables, files, dataset.thread_count(), &advance)?, repeats))
}

/// Writes what is left of each table, side by side, and puts every byte on the disk.
fn complete<T: Table>(
    tables: Vec<T>,
    files: &[SplitFile],
    threads: usize,
    advance: &(dyn Fn(f64) + Sync),
) -> Result<Vec<StagedFile>, Error> {
    // A job begins as a table with its path, and ends as a file.
    type Job<'a, T> = (Option<(T, &'a Path)>, Option<StagedFile>);
    let work = |(table, done): &mut Job<T>| {
        let Some((table, path)) = table.take() else { return Ok(()) };
        let staged = table.finish(&|rows| advance(rows * T::FINISH_SHARE)).map_err(Error::at(path))?;
        done.insert(staged).settle().map_err(Error::at(path))
    };
    let mut staged = Vec::new();
    let collect = |(_, done): &mut Job<T>| {
        staged.extend(done.take());
        Ok(())
    };
    mazekit_pipeline::run(
        threads,
        || work,
        collect,
        |queue| {
            let mut jobs =
                tables.into_iter().zip(files).map(|(table, file)| (Some((table, &*file.path)), None));
            jobs.all(|mut job| queue.submit(&mut job, files.len()));
            Ok(())
        },
    )?;
    Ok(staged)
}
