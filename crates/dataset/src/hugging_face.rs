//! The hidden file that tells Hugging Face's `load_dataset` which files make up each split.
//!
//! Without it that function guesses from words in the files' names. It then takes `train_holdout` for
//! more of `train`, and puts names that it does not know, such as `Train` and `Test`, into one split.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use sha2::{Digest, Sha256};

use crate::folder::Folder;
use crate::staged::StagedFile;
use crate::{Error, Format};

/// `README.md` could say the same, but that file is the user's.
const NAME: &str = ".huggingface.yaml";
/// A file that begins in another way is the user's too.
const FIRST_LINE: &str = "# Written by mazekit, so that load_dataset keeps the splits apart.\n";
/// The names that are guessed rightly.
const USUAL_SPLITS: [&str; 3] = ["test", "train", "validation"];

/// How the file has to change.
pub(crate) enum SplitListChange {
    None,
    Remove(PathBuf),
    Write(Box<StagedFile>),
}

/// What makes the file right for this shard and for those of its fellows that are in the folder.
pub(crate) fn change(folder: &Folder) -> Result<SplitListChange, Error> {
    let path = folder.path.join(NAME);
    let old = match fs::read(&path) {
        Ok(old) if !old.starts_with(FIRST_LINE.as_bytes()) => return Ok(SplitListChange::None),
        Ok(old) => Some(old),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(Error::at(&path)(error)),
    };
    Ok(match text(folder)? {
        new if new.as_ref().map(String::as_bytes) == old.as_deref() => SplitListChange::None,
        None => SplitListChange::Remove(path),
        Some(new) => {
            let mut file = StagedFile::create(path.clone())?;
            file.write_all(new.as_bytes()).and_then(|()| file.settle()).map_err(Error::at(&path))?;
            SplitListChange::Write(file.into())
        }
    })
}

/// Shards that end together may each have left the other out, so each looks again once it is complete.
pub(crate) fn catch_up(folder: &Folder) -> Result<(), Error> {
    while let SplitListChange::Write(file) = change(folder)? {
        file.publish()?;
    }
    Ok(())
}

/// `None` if the folder needs no such file.
fn text(folder: &Folder) -> Result<Option<String>, Error> {
    let dataset = folder.dataset;
    let splits = Vec::from_iter(dataset.splits.shares().map(|(name, _)| name));
    if dataset.format == Format::Npz || splits.iter().all(|name| USUAL_SPLITS.contains(name)) {
        return Ok(None);
    }

    // Once this file is there, `load_dataset` finds its cached copy by this text and not by the files'
    // dates. So the text must change whenever the rows do.
    let mut shards = Vec::from_iter(folder.fellow_shards()?.iter().map(|fellow| fellow.shard));
    shards.push(dataset.shard.index());
    shards.sort_unstable();
    let rows = serde_json::to_vec(&(folder.options, shards)).expect("options and numbers suit JSON");
    let checksum = hex::encode(Sha256::digest(rows));

    let mut text = format!("{FIRST_LINE}configs:\n- config_name: default\n");
    text += &format!("  description: \"mazekit {checksum}\"\n  data_files:\n");
    for split in &splits {
        let (name, pattern) = (listed_name(split, &splits), folder.split_pattern(split));
        // Without quotes, YAML would take a split named `1` or `no` for a number or a truth value.
        text += &format!("  - split: \"{name}\"\n    path: \"{pattern}\"\n");
    }
    Ok(Some(text))
}

/// `load_dataset` keeps the word `all` for itself, and refuses a folder that lists a split by that name.
fn listed_name(split: &str, splits: &[&str]) -> String {
    let mut name = split.to_owned();
    if split.eq_ignore_ascii_case("all") {
        if splits.len() == 1 {
            return "train".into();
        }
        while splits.iter().any(|taken| taken.eq_ignore_ascii_case(&name)) {
            name.push('_');
        }
    }
    name
}
