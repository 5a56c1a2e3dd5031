//! Whole runs of `maze` and its rival, on files in a scratch folder.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use wait4::Wait4;

use crate::measure::lap;

/// The release build of `maze` that stands beside this program.
pub(crate) fn maze(words: &str) -> Result<Command> {
    let program: PathBuf =
        std::env::current_exe()?.with_file_name(format!("maze{}", std::env::consts::EXE_SUFFIX));
    let mut command = Command::new(program);
    command.args(words.split(' '));
    Ok(command)
}

/// Builds one of this package's C++ files.
pub(crate) fn compile(source: &str, program: &Path) -> Result<()> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
    let status = Command::new("c++").args(["-O3", "-std=c++17", "-o"]).arg(program).arg(source).status()?;
    ensure!(status.success(), "c++ failed");
    Ok(())
}

/// Runs a command from file to file as one `lap`, and returns its peak memory in bytes.
pub(crate) fn run(best: &mut f64, command: &mut Command, stdin: Option<&Path>, stdout: &Path) -> Result<u64> {
    if let Some(stdin) = stdin {
        command.stdin(File::open(stdin)?);
    }
    command.stdout(File::create(stdout)?);
    let ended = lap(best, || command.spawn()?.wait4())?;
    ensure!(ended.status.success(), "{command:?} failed");
    Ok(ended.rusage.maxrss)
}
