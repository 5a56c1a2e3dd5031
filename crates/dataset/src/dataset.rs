//! The builder that users see, and the checks that need no maze.

use std::path::Path;

use mazekit_grid::{Layout, Shape};
use mazekit_wishes::Series;

use crate::repeats::perfect_mazes;
use crate::table::{Jsonl, Npz, Parquet, Tokens};
use crate::write::write;
use crate::{Column, Error, Format, Shard, Splits, Written};

/// Up to this many tiles, a grid and its moves fit one Parquet page.
const MAX_TILES: usize = 1 << 28;
/// With these, every index fits a signed 64-bit column, spares included.
const MAX_COUNT: u64 = 1 << 48;
const MAX_SKIP: u64 = 1 << 62;

/// Which mazes a dataset holds, and how they are stored.
#[derive(Clone, Debug)]
#[must_use]
pub struct Dataset {
    pub(crate) series: Series,
    pub(crate) count: u64,
    pub(crate) skip: u64,
    pub(crate) splits: Splits,
    pub(crate) format: Format,
    pub(crate) columns: Vec<Column>,
    pub(crate) shard: Shard,
    pub(crate) replace: bool,
    threads: Option<usize>,
}

impl Dataset {
    /// The first `count` mazes of `series` that differ in their walls.
    pub fn new(series: Series, count: u64) -> Self {
        let (splits, format, columns, shard) = Default::default();
        Self { series, count, skip: 0, splits, format, columns, shard, replace: false, threads: None }
    }

    /// Begins with maze number `skip` of the series, and not with 0.
    pub fn skip(self, skip: u64) -> Self {
        Self { skip, ..self }
    }

    /// The splits, which are `train=0.9,test=0.1` unless set.
    pub fn splits(self, splits: Splits) -> Self {
        Self { splits, ..self }
    }

    /// The format, which is Parquet unless set.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Adds these columns after the usual ones. Their order and any repeats do not matter.
    pub fn columns(self, columns: &[Column]) -> Self {
        Self { columns: Column::ALL.iter().copied().filter(|it| columns.contains(it)).collect(), ..self }
    }

    /// Makes only this share of the count. Shards need no coordination and can share a folder.
    ///
    /// Together they equal the whole wherever no repeat was drawn. Two shards may hold the same
    /// maze, always in the same split.
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Whether to replace a dataset that is in the folder. Its files are removed only once the
    /// new ones are complete. Those that the other shards will replace are left to them.
    pub fn replace(self, replace: bool) -> Self {
        Self { replace, ..self }
    }

    /// How many threads make the rows. Unless set, it is as many as the current rayon pool has.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Writes a file for each split and a manifest into `folder`, which is made if need be.
    ///
    /// No file has its name until all are complete, and the manifest gets its name last.
    ///
    /// # Errors
    /// If the mazes do not fit the format, if too few are distinct, if the folder holds a dataset
    /// that is not to be replaced, or if writing fails.
    ///
    /// # Complexity
    /// Memory grows only by what tells repeats: 20 to 40 bytes a row.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<Written, Error> {
        self.write_watched(folder, |_| {})
    }

    /// As [`Dataset::write`], telling `watch` now and then what share is done, from 0 to 1.
    ///
    /// It is told 1 before any file in the folder changes. A program that makes signals wait from then
    /// until this returns always leaves the old dataset or the new one.
    ///
    /// # Errors
    /// As [`Dataset::write`].
    pub fn write_watched(
        &self,
        folder: impl AsRef<Path>,
        mut watch: impl FnMut(f64) + Send,
    ) -> Result<Written, Error> {
        self.check()?;
        let write = match self.format {
            Format::Parquet => write::<Parquet>,
            Format::Jsonl => write::<Jsonl>,
            Format::Npz => write::<Npz>,
            Format::Tokens => write::<Tokens>,
        };
        write(self, folder.as_ref(), &mut watch)
    }

    pub(crate) fn thread_count(&self) -> usize {
        self.threads.unwrap_or_else(rayon_core::current_num_threads).max(1)
    }

    pub(crate) fn layout(&self) -> Layout {
        self.series.generator().layout().expect("a series has checked its generator")
    }

    /// The rows and columns of tiles in each row's grid.
    pub(crate) fn grid_size(&self) -> [usize; 2] {
        let layout = self.layout();
        let tiles = self.series.generator().makes_tiles();
        [layout.rows(), layout.cols()].map(|side| if tiles { side } else { 2 * side + 1 })
    }

    /// Refuses what is impossible on the face of it, without making a maze.
    fn check(&self) -> Result<(), Error> {
        let (generator, shape) = (self.series.generator(), self.layout().shape());
        let [rows, cols] = self.grid_size();
        // An even side repeats a line of tiles, which makes more mazes than there are trees.
        let are_trees = generator.makes_trees() && rows % 2 == 1 && cols % 2 == 1;
        let cells = |side: usize| side / 2 + usize::from(generator.makes_tiles());
        match are_trees.then(|| perfect_mazes(cells(rows), cells(cols))).flatten() {
            _ if shape != Shape::Square => Err(Error::NotSquare(shape)),
            _ if self.format == Format::Tokens && generator.makes_tiles() => Err(Error::TokensNeedCells),
            _ if self.format == Format::Tokens && !self.columns.is_empty() => Err(Error::TokensHaveNoColumns),
            _ if rows.saturating_mul(cols) > MAX_TILES => Err(Error::MazeTooLarge),
            _ if self.count > MAX_COUNT || self.skip > MAX_SKIP => Err(Error::TooManyRows),
            Some(exist) if exist < self.count => Err(Error::TooFewExist { wanted: self.count, exist }),
            _ => Ok(()),
        }
    }
}
