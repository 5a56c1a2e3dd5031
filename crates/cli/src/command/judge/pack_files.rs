//! Saving the files of a pack together, so that no input is ever paired with another pack's answer.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use mazekit_replace::Replacement;
use tempfile::{Builder, TempPath};

use crate::command::held_signals::HeldSignals;
use crate::save::links;

/// Saves every file or none. No file is ever there without those before it in the list.
///
/// A signal ends the process in here, once the folder holds only its old files or only its new ones.
pub(super) fn save_all(files: impl Iterator<Item = (PathBuf, Vec<u8>)>) -> Result<()> {
    // This is dropped last, after the hidden files.
    let signals = HeldSignals::begin();
    let (mut staged, mut names) = (Vec::new(), HashMap::new());
    for (path, content) in files {
        let (target, hidden) = stage(&path, &content).with_context(|| unwritable(&path))?;
        if let Some(other) = names.insert(target.clone(), path.clone()) {
            bail!("{} and {} are one file; remove the link", other.display(), path.display());
        }
        staged.push((path, target, hidden));
        ensure!(!signals.is_waiting(), "interrupted");
    }

    let mut replacement = Replacement::default();
    for (path, target, _) in staged.iter().rev() {
        replacement.set_aside(target).with_context(|| unwritable(path))?;
    }
    for (path, target, hidden) in staged {
        hidden.persist(target).map_err(io::Error::from).with_context(|| unwritable(&path))?;
    }
    replacement.finish();
    Ok(())
}

/// Finds where the path leads, and puts the content on the disk beside that, under a hidden name.
/// A pack has too many files to hold each open with no name, as `Output` does.
fn stage(path: &Path, content: &[u8]) -> Result<(PathBuf, TempPath)> {
    let target = links::target(path)?;
    let old = fs::metadata(&target).ok();
    ensure!(old.as_ref().is_none_or(|old| old.is_file()), "it is not a file");
    let (folder, name) = target.parent().zip(target.file_name()).context("it is not a file")?;
    let folder = fs::canonicalize(Path::new(".").join(folder))?;
    let prefix = format!(".{}.new-", name.display());
    let (mut file, hidden) =
        Builder::new().prefix(&prefix).make_in(&folder, |hidden| File::create_new(hidden))?.into_parts();
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away.
            let _ = fchown(&file, Some(old.uid()), Some(old.gid()));
        }
        file.set_permissions(old.permissions())?;
    }
    file.write_all(content)?;
    file.sync_all()?;
    Ok((folder.join(name), hidden))
}

fn unwritable(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
