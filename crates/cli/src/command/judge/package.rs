//! `maze judge pack --for`: a package for an online judge, as a folder or a ZIP file.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::command::judge::pack_files::save_all;
use crate::command::output::Output;
use crate::judge::Platform;

/// Kattis runs every test and checker in these folders, so none may be left from another package.
const FOUND_BY_KATTIS: [&str; 3] = ["data/sample", "data/secret", "output_validators"];

/// Refuses a place in which a package would replace files, or be mixed with others.
pub(super) fn check_room(path: &Path, force: bool) -> Result<()> {
    let is_empty_folder = fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none());
    let is_free = force || is_empty_folder || path.symlink_metadata().is_err();
    ensure!(is_free, "{} exists: choose another name, or add --force to replace its files", path.display());
    Ok(())
}

pub(super) fn save(files: Vec<(String, Vec<u8>)>, platform: Platform, path: &Path) -> Result<()> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        // Hydro takes each folder of an archive for a problem.
        return save_zip(files, if platform == Platform::Hydro { "problem/" } else { "" }, path);
    }
    let files = Vec::from_iter(files.into_iter().map(|(name, content)| (path.join(name), content)));
    for folder in FOUND_BY_KATTIS.iter().filter(|_| platform == Platform::Kattis) {
        let present =
            fs::read_dir(path.join(folder)).into_iter().flatten().flatten().map(|entry| entry.path());
        let stale: Option<PathBuf> =
            present.filter(|old| !files.iter().any(|new| new.0.starts_with(old))).min();
        ensure!(
            stale.is_none(),
            "{} is not part of this package: remove it first",
            stale.unwrap_or_default().display()
        );
    }
    for folder in files.iter().filter_map(|file| file.0.parent()) {
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    save_all(files.into_iter())
}

fn save_zip(files: Vec<(String, Vec<u8>)>, folder: &str, path: &Path) -> Result<()> {
    let options = SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT).system(System::Unix);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(format!("{folder}{name}"), options)?;
        archive.write_all(&content)?;
    }
    let mut file = Output::create(Some(path))?;
    file.write_all(archive.finish()?.get_ref())?;
    file.finish()
}
