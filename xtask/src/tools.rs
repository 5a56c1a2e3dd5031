//! Cargo subcommands that do not come with Rust.

use anyhow::Result;
use xshell::{Shell, cmd};

/// Makes `cargo NAME` work in this shell, building it under `target/` if it is not installed.
pub(crate) fn provide(shell: &Shell, name: &str, version: &str) -> Result<()> {
    let root = shell.current_dir().join("target/tools");
    let search_path = shell.var_os("PATH").unwrap_or_default();
    shell.set_var(
        "PATH",
        std::env::join_paths(std::env::split_paths(&search_path).chain([root.join("bin")]))?,
    );
    if cmd!(shell, "cargo {name} --version").quiet().ignore_stdout().ignore_stderr().run().is_err() {
        // These tools mostly wait for the compiler, so optimising them would not repay itself.
        cmd!(shell, "cargo install --locked --debug --root {root} cargo-{name} --version {version}").run()?;
    }
    Ok(())
}
