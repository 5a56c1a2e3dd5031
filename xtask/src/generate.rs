//! `cargo xtask generate`.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use xshell::Shell;

pub(crate) fn run(shell: &Shell, flags: Vec<OsString>) -> Result<ExitCode> {
    if !flags.is_empty() {
        return Ok(mazekit::run(["maze".into(), "generate".into()].into_iter().chain(flags)));
    }
    let folder = shell.create_temp_dir()?;
    let file = folder.path().join("maze.json");
    let tour = [
        (None, "generate --cells 8x16 -o"),
        (Some("A maze:"), "draw"),
        (Some("\nIts shortest route:"), "draw --solution"),
        (None, "solve --print moves"),
    ];
    for (caption, words) in tour {
        caption.into_iter().for_each(|caption| println!("{caption}"));
        let words = ["maze"].into_iter().chain(words.split(' ')).map(OsString::from);
        let status = mazekit::run(words.chain([file.clone().into()]));
        if status != ExitCode::SUCCESS {
            return Ok(status);
        }
    }
    Ok(ExitCode::SUCCESS)
}
