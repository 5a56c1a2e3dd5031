//! `cargo xtask python`: the checks of the Python package and of `xtask/python`, in a virtual environment of
//! their own.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::flags::Python;
use crate::tools;

const SCRIPTS: &str = "xtask/python";
const PACKAGE: &str = "crates/python";
const MAZE_DATASET: &str = "maze-dataset==1.4.2";

pub(crate) fn run(shell: &Shell, Python { lint: only_lint, speed, datasets }: Python) -> Result<()> {
    let chosen = [only_lint, speed, datasets].into_iter().filter(|&flag| flag).count();
    ensure!(chosen <= 1, "give at most one of --lint, --speed and --datasets");
    let home = tools::target_dir(shell).join("python");
    let python = environment(shell, &home)?;
    let install = || cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check");
    let require = |list: &str| install().args(["-r", &format!("{SCRIPTS}/requirements-{list}.txt")]).run();
    if !(speed || datasets) {
        require("lint")?;
        lint(shell, &python, &home)?;
    }
    if only_lint {
        return Ok(());
    }
    require("test")?;
    // A new build environment each time would make cargo compile the bindings again.
    install().args(["--no-build-isolation", "--force-reinstall", "--no-deps", "."]).run()?;
    if speed || datasets {
        require("datasets")?;
        install().args(["--no-deps", MAZE_DATASET]).run()?;
    }
    if speed {
        require("peers")?;
        cmd!(shell, "{python} {PACKAGE}/benches/peers.py").run()?;
        cmd!(shell, "{python} {SCRIPTS}/speed.py").run()?;
    } else if datasets {
        cmd!(shell, "{python} -m unittest discover --verbose --buffer --start-directory {SCRIPTS}").run()?;
    } else {
        cmd!(shell, "{python} -m pytest --quiet").run()?;
        // From here, mypy sees the package as it is installed.
        let _elsewhere = shell.push_dir(&home);
        cmd!(shell, "{python} -m mypy.stubtest mazekit").run()?;
    }
    Ok(())
}

/// The interpreter of the virtual environment at `home`, which is made on first use. Its programs, `maze` among
/// them, come first on the shell's path.
fn environment(shell: &Shell, home: &Path) -> Result<PathBuf> {
    let (system, programs) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let python = home.join(programs).join("python").with_extension(env::consts::EXE_EXTENSION);
    if !python.exists() {
        cmd!(shell, "{system} -m venv {home}").run()?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    shell.set_var("PATH", env::join_paths([home.join(programs)].into_iter().chain(env::split_paths(&path)))?);
    Ok(python)
}

fn lint(shell: &Shell, python: &Path, home: &Path) -> Result<()> {
    let listing = cmd!(shell, "git ls-files --cached --others --exclude-standard *.py *.pyi").read()?;
    let (files, tests): (&Vec<&str>, _) = (&listing.lines().collect(), format!("{PACKAGE}/tests/"));
    let (sources, cache) = (files.iter().filter(|file| !file.starts_with(&tests)), home.join("mypy-cache"));
    cmd!(shell, "{python} -m ruff check --no-cache {files...}").run()?;
    cmd!(shell, "{python} -m ruff format --diff --no-cache {files...}").run()?;
    cmd!(shell, "{python} -m mypy --cache-dir {cache} {sources...}").run()?;
    Ok(())
}
