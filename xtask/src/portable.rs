//! `cargo xtask portable`.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const CORE: [&str; 3] = ["--package=mazekit-grid", "--package=mazekit-generator", "--package=mazekit-solver"];

const NEEDS: &str = "\
Needs Rust's standard library for both targets, qemu-aarch64-static and aarch64-linux-gnu-gcc:
  rustup target add aarch64-unknown-linux-gnu wasm32-unknown-unknown
  apt-get install qemu-user-static gcc-aarch64-linux-gnu";

/// Test the grid, generator and solver on aarch64 under qemu, and build them for wasm32
#[derive(Debug, clap::Args)]
#[command(after_help = NEEDS)]
pub(crate) struct Args {}

pub(crate) fn run(shell: &Shell, _: Args) -> Result<()> {
    shell.set_var("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
    shell.set_var(
        "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
        "qemu-aarch64-static -L /usr/aarch64-linux-gnu",
    );
    for (action, target) in [("build", "wasm32-unknown-unknown"), ("test", "aarch64-unknown-linux-gnu")] {
        cmd!(shell, "cargo {action} --release --locked --all-features {CORE...} --target {target}")
            .run()
            .context(NEEDS)?;
    }
    Ok(())
}
