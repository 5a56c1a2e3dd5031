//! Replaces several files together, or none of them.
//!
//! No file system renames many files in one step. So a [`Replacement`] moves every old file aside before
//! any new one gets its name, and moves them back if that fails. Even a process that is killed never
//! leaves old and new files side by side, and loses no old file: it is still there under a hidden name.
//!
//! ```
//! use mazekit_replace::Replacement;
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("answer");
//! std::fs::write(&path, "old")?;
//!
//! let mut replacement = Replacement::default();
//! replacement.set_aside(&path)?;
//! std::fs::write(&path, "new")?;
//! drop(replacement);
//! assert_eq!(std::fs::read(&path)?, b"old");
//! # Ok::<(), std::io::Error>(())
//! ```

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

/// Names that are getting new files. Dropping it without [`Replacement::finish`] puts all back as it was.
#[derive(Debug, Default)]
pub struct Replacement {
    /// Each name, with the file that had it.
    names: Vec<(PathBuf, Option<TempPath>)>,
}

impl Replacement {
    /// Frees a name. Call it for every file that is to go or to come, before the first one comes.
    ///
    /// # Errors
    /// If the name is a folder's, or its file cannot be renamed.
    pub fn set_aside(&mut self, path: &Path) -> io::Result<()> {
        if path.symlink_metadata().is_ok_and(|old| old.is_dir()) {
            return Err(ErrorKind::IsADirectory.into());
        }
        let mut prefix = OsString::from(".");
        prefix.extend([path.file_name().unwrap_or_default(), ".old-".as_ref()]);
        let folder = path.parent().unwrap_or(path);
        let old = match Builder::new().prefix(&prefix).make_in(folder, |hidden| fs::rename(path, hidden)) {
            Ok(old) => Some(old.into_temp_path()),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        self.names.push((path.into(), old));
        Ok(())
    }

    /// Keeps the new files, and deletes the old ones.
    pub fn finish(mut self) {
        self.names.clear();
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        // All new files go before an old one returns. Some names have no new file yet.
        self.names.iter().for_each(|(path, _)| _ = fs::remove_file(path));
        for (path, old) in self.names.drain(..).rev() {
            // A file that cannot have its name back must at least not be deleted.
            if let Some(Err(mut failure)) = old.map(|old| old.persist(path)) {
                failure.path.disable_cleanup(true);
            }
        }
    }
}
