//! The names of a dataset's files, and what to do about those already in its folder.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::manifest::{RecordedOptions, RecordedShard};
use crate::splits::is_split_name;
use crate::{Dataset, Error, Format, Shard};

pub(crate) struct Folder<'a> {
    pub(crate) path: &'a Path,
    pub(crate) dataset: &'a Dataset,
    pub(crate) options: &'a RecordedOptions,
}

/// What a folder holds of other datasets.
#[derive(Default)]
pub(crate) struct OldFiles {
    /// Manifests come first, so that none outlives its files.
    pub(crate) replaced: Vec<PathBuf>,
    pub(crate) outdated_shards: Vec<PathBuf>,
}

/// The parts of `train-00000-of-00001.parquet`.
struct Name<'a> {
    stem: &'a str,
    shard: Shard,
    extension: &'a str,
}

impl<'a> Name<'a> {
    fn manifest(shard: Shard) -> Self {
        Self { stem: "manifest", shard, extension: "json" }
    }

    /// `None` unless a dataset could have written this file.
    fn parse(text: &'a str) -> Option<Self> {
        let (rest, extension) = text.rsplit_once('.')?;
        let (stem, shard) = rest.split_once('-')?;
        let name = Self { stem, shard: shard.replace("-of-", "/").parse().ok()?, extension };
        let holds_rows =
            is_split_name(stem) && Format::ALL.iter().any(|format| format.extension() == extension);
        ((holds_rows || name.is_manifest()) && name.text() == text).then_some(name)
    }

    fn text(&self) -> String {
        format!("{}-{:05}-of-{:05}.{}", self.stem, self.shard.index(), self.shard.count(), self.extension)
    }

    fn is_manifest(&self) -> bool {
        self.text() == Self::manifest(self.shard).text()
    }
}

impl Folder<'_> {
    pub(crate) fn create(&self) -> Result<(), Error> {
        let made = match fs::create_dir_all(self.path) {
            // "File exists" would not say what is wrong with that.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(io::Error::new(ErrorKind::NotADirectory, "a dataset needs a folder, and this is a file"))
            }
            made => made,
        };
        made.map_err(Error::at(self.path))
    }

    pub(crate) fn split_path(&self, split: &str) -> PathBuf {
        let Dataset { shard, format, .. } = *self.dataset;
        self.path.join(Name { stem: split, shard, extension: format.extension() }.text())
    }

    /// The glob for a split's files in every shard.
    pub(crate) fn split_pattern(&self, split: &str) -> String {
        let Dataset { shard, format, .. } = *self.dataset;
        format!("{split}-*-of-{:05}.{}", shard.count(), format.extension())
    }

    pub(crate) fn manifest_path(&self) -> PathBuf {
        self.path.join(Name::manifest(self.dataset.shard).text())
    }

    /// Refuses to go on if another dataset is there and is not to be replaced. Files that no
    /// dataset would write are ignored.
    pub(crate) fn old_files(&self) -> Result<OldFiles, Error> {
        let listing = self.list()?;
        let mut names: Vec<Name> = listing.iter().filter_map(|name| Name::parse(name.to_str()?)).collect();
        names.sort_by_cached_key(|name| (!name.is_manifest(), name.text()));

        let mut old = OldFiles::default();
        for name in names {
            let path = self.path.join(name.text());
            if !self.is_of_another_shard(&name) {
                old.replaced.push(path);
            } else if name.is_manifest() && self.options.differ_from_manifest(&path) {
                old.outdated_shards.push(path);
            }
        }
        match (old.replaced.first(), old.outdated_shards.first()) {
            (Some(path), _) if !self.dataset.replace => Err(Error::Exists(path.clone())),
            (_, Some(path)) if !self.dataset.replace => Err(Error::OtherOptions(path.clone())),
            _ => Ok(old),
        }
    }

    /// The other shards of this dataset that are complete in this folder.
    pub(crate) fn fellow_shards(&self) -> Result<Vec<RecordedShard>, Error> {
        let listing = self.list()?;
        let names = listing.iter().filter_map(|name| Name::parse(name.to_str()?));
        let manifests = names.filter(|name| name.is_manifest() && self.is_of_another_shard(name));
        Ok(manifests.filter_map(|name| self.options.shard_at(&self.path.join(name.text()))).collect())
    }

    fn list(&self) -> Result<Vec<OsString>, Error> {
        let list = || fs::read_dir(self.path)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<_>>();
        list().map_err(Error::at(self.path))
    }

    /// Such a file is never removed, because its shard may be replacing it at this moment.
    fn is_of_another_shard(&self, name: &Name<'_>) -> bool {
        let Dataset { shard, format, splits, .. } = self.dataset;
        let holds_rows =
            name.extension == format.extension() && splits.shares().any(|(split, _)| split == name.stem);
        name.shard.count() == shard.count() && name.shard != *shard && (holds_rows || name.is_manifest())
    }
}
