//! `--test`: inputs of the user's own, which come before the generated ones.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::Problem;
use crate::command::input::InputFile;

#[derive(Debug, clap::Args)]
pub(super) struct OwnTests {
    /// Begin with this input, or with a folder's .in files, on top of --count; repeatable
    #[arg(long = "test", value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl OwnTests {
    /// The problem with these inputs among its samples, and how many they are.
    pub(super) fn added_to(&self, mut problem: Problem) -> Result<(Problem, usize)> {
        let files = self.paths.iter().map(|path| inputs_at(path)).collect::<Result<Vec<_>>>()?.concat();
        for file in &files {
            let InputFile { name, source } = InputFile::open(file)?;
            problem.add_sample(source, &name)?;
        }
        Ok((problem, files.len()))
    }
}

fn inputs_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let listed = fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = listed.with_context(|| format!("cannot read {}", path.display()))?;
    files.retain(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")));
    ensure!(!files.is_empty(), "{} holds no .in file", path.display());
    // A shorter name comes first, so that 2.in is before 10.in.
    files.sort_by_key(|file| (file.as_os_str().len(), file.clone()));
    Ok(files)
}
