//! Reproducible datasets of solved mazes whose splits cannot leak.
//!
//! A [`Dataset`] is the first so many distinct mazes of a [`Series`](mazekit_wishes::Series), each
//! with its shortest route. It writes one file for each of its [`Splits`], and a manifest.
//!
//! ```
//! use mazekit_dataset::{Dataset, Format};
//! use mazekit_generator::Generator;
//! use mazekit_grid::Layout;
//! use mazekit_wishes::{Series, Wishes};
//!
//! let series = Series::new(Generator::cells(Layout::square(10, 10)?).seed(7), Wishes::new())?;
//! let folder = tempfile::tempdir()?;
//! let written = Dataset::new(series, 100).format(Format::Jsonl).write(&folder)?;
//! assert_eq!(written.files.iter().map(|file| file.rows).sum::<u64>(), 100);
//! assert!(folder.path().join("train-00000-of-00001.jsonl").exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The work runs on as many threads as the current rayon pool has, unless [`Dataset::threads`] says
//! otherwise. Their number never changes a byte.

mod column;
mod dataset;
mod error;
mod fingerprint;
mod folder;
mod format;
mod hugging_face;
mod make_rows;
mod manifest;
mod repeats;
mod row;
mod shard;
mod splits;
mod staged;
mod table;
mod wall_bits;
mod write;

pub use column::Column;
pub use dataset::Dataset;
pub use error::Error;
pub use format::Format;
pub use shard::Shard;
pub use splits::Splits;
pub use write::{SplitFile, Written};
