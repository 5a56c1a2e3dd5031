//! `cargo xtask python`: the checks in `xtask/python`, in a virtual environment of their own.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::flags::Python;
use crate::tools;

const SCRIPTS: &str = "xtask/python";
const MAZE_DATASET: &str = "maze-dataset==1.4.2";

pub(crate) fn run(shell: &Shell, args: Python) -> Result<()> {
    ensure!(!(args.lint && args.speed), "give --lint or --speed, not both");
    let target = tools::target_dir(shell);
    let home = target.join("python");
    let python = environment(shell, &home)?;
    let install = || cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check");
    if args.lint {
        install().args(["-r", &format!("{SCRIPTS}/requirements-lint.txt")]).run()?;
        return lint(shell, &python, &home);
    }
    install().args(["-r", &format!("{SCRIPTS}/requirements.txt")]).run()?;
    install().args(["--no-deps", MAZE_DATASET]).run()?;

    cmd!(shell, "cargo build --release --package mazekit --target-dir {target}").run()?;
    let path = env::var_os("PATH").unwrap_or_default();
    shell.set_var(
        "PATH",
        env::join_paths([target.join("release")].into_iter().chain(env::split_paths(&path)))?,
    );
    if args.speed {
        cmd!(shell, "{python} {SCRIPTS}/speed.py").run()?;
    } else {
        cmd!(shell, "{python} -m unittest discover --verbose --buffer --start-directory {SCRIPTS}").run()?;
    }
    Ok(())
}

/// The interpreter of the virtual environment at `home`, which is made on first use.
fn environment(shell: &Shell, home: &Path) -> Result<PathBuf> {
    let (system, own) =
        if cfg!(windows) { ("python", "Scripts/python.exe") } else { ("python3", "bin/python") };
    let python = home.join(own);
    if !python.exists() {
        cmd!(shell, "{system} -m venv {home}").run()?;
    }
    Ok(python)
}

fn lint(shell: &Shell, python: &Path, home: &Path) -> Result<()> {
    let listing = cmd!(shell, "git ls-files --cached --others --exclude-standard *.py").read()?;
    let files: &Vec<&str> = &listing.lines().collect();
    let (config, cache) = (format!("{SCRIPTS}/pyproject.toml"), home.join("mypy-cache"));
    cmd!(shell, "{python} -m ruff check --no-cache --config {config} {files...}").run()?;
    cmd!(shell, "{python} -m ruff format --diff --no-cache --config {config} {files...}").run()?;
    cmd!(shell, "{python} -m mypy --config-file {config} --cache-dir {cache} {files...}").run()?;
    Ok(())
}
