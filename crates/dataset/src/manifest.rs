//! The JSON file that says how a shard was made, and by being there, that it is complete.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::fingerprint::Fingerprinter;
use crate::staged::StagedFile;
use crate::{Dataset, Shard, SplitFile};

/// A new key, hash or meaning is a new version. A dataset is written as the first version that can describe it.
const VERSION: u32 = 1;
const VERSION_WITH_COLUMNS: u32 = 2;

#[derive(Serialize)]
struct Manifest<'a> {
    format: &'static str,
    version: u32,
    options: &'a RecordedOptions,
    shard: u32,
    shards: u32,
    rows: u64,
    repeats: u64,
    files: Vec<FileEntry<'a>>,
}

#[derive(Serialize)]
struct FileEntry<'a> {
    name: &'a str,
    split: &'a str,
    rows: u64,
    bytes: u64,
    sha256: String,
}

/// What one shard reads from another's manifest.
#[derive(Deserialize)]
pub(crate) struct RecordedShard {
    pub(crate) shard: u32,
    pub(crate) files: Vec<RecordedFile>,
}

#[derive(Deserialize)]
pub(crate) struct RecordedFile {
    pub(crate) split: String,
    pub(crate) rows: u64,
}

/// Everything that the rows depend on, under the names that `mazekit::Spec` reads. All shards share it.
#[derive(Serialize)]
pub(crate) struct RecordedOptions {
    size: Option<String>,
    cells: Option<String>,
    /// The hash of the outline.
    mask: Option<String>,
    algorithm: String,
    braid: f64,
    density: Option<f64>,
    ends: String,
    require: &'static str,
    min_steps: Option<usize>,
    max_steps: Option<usize>,
    difficulty: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    avoids_edge: bool,
    seed: u64,
    count: u64,
    skip: u64,
    split: BTreeMap<String, f64>,
    format: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    columns: Vec<&'static str>,
}

impl RecordedOptions {
    pub(crate) fn of(dataset: &Dataset) -> Self {
        let (generator, layout) = (dataset.series.generator(), dataset.layout());
        let (options, wishes) = (generator.options(), dataset.series.wishes());
        let size = format!("{}x{}", layout.rows(), layout.cols());
        Self {
            size: generator.makes_tiles().then(|| size.clone()),
            cells: (!generator.makes_tiles()).then_some(size),
            mask: options
                .mask
                .map(|mask| format!("{:032x}", Fingerprinter::default().take(mask, false).hash)),
            algorithm: options.algorithm.to_string(),
            braid: options.braid,
            density: options.density,
            ends: options.ends.to_string(),
            require: match (options.solvable, wishes.unique) {
                (false, _) => "unsolvable",
                (true, false) => "solvable",
                (true, true) => "unique",
            },
            min_steps: wishes.min_steps,
            max_steps: wishes.max_steps,
            difficulty: wishes.difficulty.map(|difficulty| difficulty.to_string()),
            avoids_edge: wishes.avoids_edge,
            seed: options.seed,
            count: dataset.count,
            skip: dataset.skip,
            split: dataset.splits.shares().map(|(name, share)| (name.into(), share)).collect(),
            format: dataset.format.name(),
            columns: dataset.columns.iter().map(|column| column.name()).collect(),
        }
    }

    /// Whether the manifest at `path` is there and does not record these options.
    pub(crate) fn differ_from_manifest(&self, path: &Path) -> bool {
        match fs::read(path) {
            Ok(text) => !self.are_in(&text),
            Err(error) => error.kind() != ErrorKind::NotFound,
        }
    }

    /// What the manifest at `path` says, if it is there and records these options.
    pub(crate) fn shard_at(&self, path: &Path) -> Option<RecordedShard> {
        serde_json::from_slice(&fs::read(path).ok().filter(|text| self.are_in(text))?).ok()
    }

    fn are_in(&self, manifest: &[u8]) -> bool {
        // Both go through text, which may cost a number its last digit.
        let parse = |text: &[u8]| serde_json::from_slice::<Value>(text).unwrap_or_default();
        parse(manifest)["options"] == parse(&serde_json::to_vec(self).unwrap_or_default())
    }
}

pub(crate) fn write<'a>(
    mut out: impl Write,
    options: &'a RecordedOptions,
    shard: Shard,
    repeats: u64,
    files: impl Iterator<Item = (&'a SplitFile, &'a StagedFile)>,
) -> io::Result<()> {
    let entry = |(file, staged): (&'a SplitFile, &StagedFile)| FileEntry {
        name: file.path.file_name().and_then(|name| name.to_str()).unwrap_or_default(),
        split: &file.split,
        rows: file.rows,
        bytes: staged.len(),
        sha256: staged.sha256(),
    };
    let files: Vec<FileEntry> = files.map(entry).collect();
    let manifest = Manifest {
        format: "mazekit-dataset",
        version: if options.columns.is_empty() { VERSION } else { VERSION_WITH_COLUMNS },
        options,
        shard: shard.index(),
        shards: shard.count(),
        rows: files.iter().map(|file| file.rows).sum(),
        repeats,
        files,
    };
    serde_json::to_writer_pretty(&mut out, &manifest)?;
    out.write_all(b"\n")
}
