//! Why a dataset was not written.

use std::io;
use std::path::{Path, PathBuf};

use mazekit_grid::Shape;

use crate::shard::MAX_SHARDS;
use crate::splits::MAX_SPLITS;

/// Why a dataset was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a list of `NAME=SHARE`.
    #[error("splits are names with shares, such as train=0.9,test=0.1")]
    BadSplits,
    /// This cannot name a split.
    #[error("{0:?} cannot name a split: use 1 to 64 ASCII letters, digits and _")]
    BadSplitName(String),
    /// Two splits have this name, in some letter case.
    #[error("the split {0} is named twice")]
    SplitTwice(String),
    /// This split's share is not a number above 0.
    #[error("the share of {0} must be a number above 0, such as 0.1")]
    BadShare(String),
    /// The shares have this sum, which is neither 1 nor 100.
    #[error("the shares add up to {0}; make that 1, as in train=0.9,test=0.1")]
    BadShareSum(f64),
    /// There are over 32 splits.
    #[error("a dataset has at most {MAX_SPLITS} splits")]
    TooManySplits,
    /// There is no such shard.
    #[error("a shard is I/N, with I from 0 to N-1 and N at most {MAX_SHARDS}, such as 0/8")]
    BadShard,
    /// No [`Format`](crate::Format) has that name.
    #[error("a dataset's format is parquet, jsonl, npz or tokens")]
    UnknownFormat,
    /// Mazes of this shape cannot be written as tiles.
    #[error("a dataset holds grids of square tiles, which a {0} maze does not fit")]
    NotSquare(Shape),
    /// Tokens were asked of tile mazes.
    #[error("tokens list the passages between cells, so they need cell mazes, not tile mazes")]
    TokensNeedCells,
    /// One row's grid would have over 2^28 tiles.
    #[error("a dataset's grids hold at most 2^28 tiles each")]
    MazeTooLarge,
    /// The count is over 2^48, or the first maze's number over 2^62.
    #[error("a dataset has at most 2^48 rows, and skips at most 2^62")]
    TooManyRows,
    /// Fewer mazes of this size exist than were asked for.
    #[error("{wanted} distinct mazes were asked for, but this size has only {exist} without loops")]
    #[non_exhaustive]
    TooFewExist {
        /// The count asked for.
        wanted: u64,
        /// How many perfect mazes the size has. An algorithm may reach only some of them.
        exist: u64,
    },
    /// New mazes stopped turning up, or came too rarely to reach the count.
    #[error("{wanted} distinct mazes were asked for, but {drawn} draws gave only {found}")]
    #[non_exhaustive]
    TooFewFound {
        /// This shard's share of the count.
        wanted: u64,
        /// How many distinct mazes turned up.
        found: u64,
        /// How many mazes were made.
        drawn: u64,
    },
    /// The generator or the wishes gave no maze.
    #[error(transparent)]
    Maze(#[from] mazekit_wishes::Error),
    /// This file is in the way: it belongs to an earlier run of this shard or to another dataset.
    #[error("a dataset is already there: {}", .0.display())]
    Exists(PathBuf),
    /// This manifest is of another shard, which was made with other options.
    #[error("{} is of a dataset with other options, and their shards would mix", .0.display())]
    OtherOptions(PathBuf),
    /// A file or the folder could not be written.
    #[error("cannot write {}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// Further columns were asked of tokens.
    #[error("tokens are a line of text for each maze, and have no columns")]
    TokensHaveNoColumns,
}

impl Error {
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::Io { path: path.into(), source }
    }
}
