//! How the command treats files, signals and limits, tried from a shell.
#![cfg(target_os = "linux")]

mod drawing;
mod folders;
mod memory;
mod output;
mod saving;
mod shards;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

/// An empty folder to run scripts in, with `maze` on their path.
struct Scratch(TempDir);

#[derive(Debug)]
struct Ended {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Scratch {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, script: &str) -> Command {
        let bin = Path::new(env!("CARGO_BIN_EXE_maze")).parent().unwrap();
        let mut command = Command::new("bash");
        command.args(["-o", "pipefail", "-c", script]).current_dir(&self.0).env_remove("RUST_BACKTRACE");
        command.env("PATH", format!("{}:{}", bin.display(), env::var("PATH").unwrap()));
        command.env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, script: &str) -> Ended {
        let output = self.command(script).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ended { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// The stdout of a script that must succeed and say nothing on stderr.
    #[track_caller]
    fn quiet(&self, script: &str) -> String {
        let ended = self.run(script);
        assert_eq!((ended.status, &*ended.stderr), (Some(0), ""), "{script}");
        ended.stdout
    }

    /// The stderr of a script that must end with status 2.
    #[track_caller]
    fn refused(&self, script: &str) -> String {
        let ended = self.run(script);
        assert_eq!(ended.status, Some(2), "{script}: {ended:?}");
        ended.stderr
    }

    /// Every name in a folder, hidden ones too, with the bytes of those that are files.
    fn contents(&self, folder: &str) -> BTreeMap<String, Option<Vec<u8>>> {
        let entries = fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
        entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).ok())).collect()
    }
}
