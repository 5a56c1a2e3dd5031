//! Where things are, and the cargo subcommands that do not come with Rust.

use std::env;
use std::path::PathBuf;
use std::process::{ExitCode, ExitStatus};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The top of the workspace.
pub(crate) const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// A cargo subcommand's name, and the versions that will do.
pub(crate) type Tool = (&'static str, &'static str);
pub(crate) const FUZZ: Tool = ("fuzz", "^0.13");
/// It has to know the JSON of the rustdoc in use, so a newer Rust may need a newer one.
pub(crate) const SEMVER_CHECKS: Tool = ("semver-checks", "0.49.0");

pub(crate) fn target_dir(shell: &Shell) -> PathBuf {
    shell.current_dir().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Our own status, to pass on that of a program we ran.
pub(crate) fn exit_code(status: ExitStatus) -> ExitCode {
    status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from)
}

/// Makes `cargo NAME` work in this shell, building it if it is not installed.
///
/// It goes into the user's cache and not under `target`, so that each clone need not build it again.
pub(crate) fn provide(shell: &Shell, (name, version): Tool) -> Result<()> {
    let cache =
        env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    let root = cache.context("there is no home folder to keep tools in")?.join("mazekit-tools");
    let search_path = shell.var_os("PATH").unwrap_or_default();
    shell.set_var("PATH", env::join_paths(env::split_paths(&search_path).chain([root.join("bin")]))?);
    if cmd!(shell, "cargo {name} --version").quiet().ignore_stdout().ignore_stderr().run().is_err() {
        // Optimising these tools would take far longer than it saves, though some ask for it.
        cmd!(shell, "cargo install --locked --debug --root {root} cargo-{name} --version {version}")
            .args(["--config", r#"profile.dev.package."*".opt-level=0"#])
            .envs([("CARGO_PROFILE_DEV_DEBUG", "false"), ("CARGO_INCREMENTAL", "0")])
            .run()?;
    }
    Ok(())
}
