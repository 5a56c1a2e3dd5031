//! `cargo xtask generate FLAGS`: the real command, built with no more than the flags need.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::Result;

use crate::tools;

/// A flag or a value with one of these in it may need the picture, font and PDF libraries.
const SIGNS_OF_PICTURES: [&str; 7] = ["png", "gif", "pdf", "--mask", "--paper", "--lang", "--help"];

pub(crate) fn run(flags: &[OsString]) -> Result<ExitCode> {
    Ok(tools::exit_code(command(feature_for(flags), "generate", flags).status()?))
}

/// The process for `maze SUBCOMMAND FLAGS`, built with this feature of xtask, in the caller's own folder.
pub(crate) fn command(feature: &str, subcommand: &str, flags: &[OsString]) -> Command {
    let mut cargo = Command::new("cargo");
    // The test profile optimises the generator and the solver, which large mazes need.
    cargo.args([
        "run",
        "--locked",
        "--profile",
        "test",
        "--manifest-path",
        &format!("{}/xtask/Cargo.toml", tools::ROOT),
    ]);
    cargo.args(["--bin", "xtask-maze", "--features", feature, "--", subcommand]).args(flags);
    cargo
}

fn feature_for(flags: &[OsString]) -> &'static str {
    let needs_pictures = |flag: &OsString| {
        let flag = flag.to_string_lossy().to_lowercase();
        flag == "-h" || SIGNS_OF_PICTURES.iter().any(|sign| flag.contains(sign))
    };
    if flags.iter().any(needs_pictures) { "pictures" } else { "command" }
}

#[test]
fn only_flags_about_pictures_build_their_libraries() {
    let feature = |flags: &str| feature_for(&Vec::from_iter(flags.split(' ').map(OsString::from)));
    for flags in ["--size 9x9 --seed 1", "--algorithm hunt-and-kill -o hex.svg", "-f json --solution"] {
        assert_eq!(feature(flags), "command", "{flags}");
    }
    for flags in ["-o a.PNG", "-fgif", "--format=pdf", "--mask=heart.bmp", "--paper a4", "-h", "--help"] {
        assert_eq!(feature(flags), "pictures", "{flags}");
    }
}
