//! `cargo xtask portable`.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The crates whose results could differ between processors.
const CORE: [&str; 5] =
    ["-pmazekit-grid", "-pmazekit-generator", "-pmazekit-solver", "-pmazekit-formats", "-pmazekit-pipeline"];
/// The library's features that a web page can have. The first is none at all.
const WASM_FEATURES: [&str; 12] = [
    "",
    "book",
    "command-line",
    "formats",
    "judge",
    "pictures",
    "maps",
    "npz",
    "render",
    "png",
    "gif",
    "pdf",
];

const NEEDS: &str = "\
Needs Rust's standard library for both targets, qemu-aarch64-static and aarch64-linux-gnu-gcc:
  rustup target add aarch64-unknown-linux-gnu wasm32-unknown-unknown
  apt-get install qemu-user-static gcc-aarch64-linux-gnu";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    for features in WASM_FEATURES {
        cmd!(shell, "cargo build --locked --lib -p mazekit --no-default-features --features {features}")
            .args(["--target", "wasm32-unknown-unknown"])
            .run()
            .context(NEEDS)?;
    }
    shell.set_var("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
    shell.set_var(
        "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
        "qemu-aarch64-static -L /usr/aarch64-linux-gnu",
    );
    cmd!(shell, "cargo check --locked -p mazekit --target aarch64-unknown-linux-gnu").run().context(NEEDS)?;
    // Outlines and words are drawn with floating-point numbers, and must still give the same mazes.
    cmd!(
        shell,
        "cargo test --locked -p mazekit --test library --target aarch64-unknown-linux-gnu keep_their_mazes"
    )
    .run()
    .context(NEEDS)?;
    cmd!(shell, "cargo test --release --locked --features mazekit-solver/stats {CORE...} --target aarch64-unknown-linux-gnu")
        .run()
        .context(NEEDS)
}
