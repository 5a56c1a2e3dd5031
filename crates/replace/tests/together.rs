//! A folder ends with all of its old files or all of the new ones.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use mazekit_replace::Replacement;
use tempfile::{TempDir, tempdir};

/// A folder in which one file has been replaced, one removed and one added, and one was left alone.
fn begun() -> (TempDir, Replacement) {
    let (folder, mut replacement) = (tempdir().unwrap(), Replacement::default());
    for name in ["other", "removed", "replaced"] {
        fs::write(folder.path().join(name), "old").unwrap();
    }
    for name in ["added", "removed", "replaced", "replaced"] {
        replacement.set_aside(&folder.path().join(name)).unwrap();
    }
    for name in ["added", "replaced"] {
        fs::write(folder.path().join(name), "new").unwrap();
    }
    (folder, replacement)
}

fn listing(folder: &Path) -> Vec<String> {
    let line = |entry: fs::DirEntry| {
        format!("{} {}", entry.file_name().display(), fs::read_to_string(entry.path()).unwrap())
    };
    let mut lines = Vec::from_iter(fs::read_dir(folder).unwrap().map(Result::unwrap).map(line));
    lines.sort();
    lines
}

#[test]
fn finishing_leaves_only_the_new_files() {
    let (folder, replacement) = begun();
    replacement.finish();
    assert_eq!(listing(folder.path()), ["added new", "other old", "replaced new"]);
}

#[test]
fn dropping_leaves_only_the_old_files() {
    let (folder, replacement) = begun();
    drop(replacement);
    assert_eq!(listing(folder.path()), ["other old", "removed old", "replaced old"]);
}

#[test]
fn an_old_file_that_cannot_return_is_kept() {
    let (folder, replacement) = begun();
    fs::create_dir(folder.path().join("removed")).unwrap();
    drop(replacement);
    fs::remove_dir(folder.path().join("removed")).unwrap();
    let hidden = &listing(folder.path())[0];
    assert!(hidden.starts_with(".removed.old-") && hidden.ends_with(" old"), "{hidden}");
}

#[test]
fn a_folder_is_not_set_aside() {
    let folder = tempdir().unwrap();
    assert_eq!(Replacement::default().set_aside(folder.path()).unwrap_err().kind(), ErrorKind::IsADirectory);
}
