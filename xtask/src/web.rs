//! `cargo xtask web`: builds the web page, and checks it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::flags::Web;
use crate::tools;

const PACKAGE: &str = "crates/web";
const TARGET: &str = "wasm32-unknown-unknown";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub(crate) fn run(shell: &Shell, Web { check, bench, pictures }: Web) -> Result<()> {
    // Rust from a package manager may have the target only in a second installation.
    let rustc = shell.var_os("WASM_RUSTC").unwrap_or("rustc".into());
    let library = cmd!(shell, "{rustc} --print target-libdir --target {TARGET}").quiet().read()?;
    ensure!(
        Path::new(&library).is_dir(),
        "the page needs Rust's standard library for WebAssembly: run `rustup target add {TARGET}`, or with \
         conda-forge's Rust install rust-std-{TARGET}"
    );
    cmd!(shell, "{NPM} --version")
        .quiet()
        .read()
        .context("the page needs Node.js 20.19 or later, with npm: see https://nodejs.org")?;

    let target = tools::target_dir(shell);
    let module = target.join(TARGET).join("wasm/mazekit_web.wasm");
    cmd!(shell, "cargo build --locked -p mazekit-web --target {TARGET} --profile wasm")
        .env("RUSTC", &rustc)
        .run()?;
    cmd!(
        shell,
        "cargo run --locked -p xtask --features web --bin xtask-bindgen -- {module} {PACKAGE}/bindings"
    )
    .run()?;
    if check {
        // The tests compare the page with the command.
        cmd!(shell, "cargo build --locked -p mazekit").run()?;
    }

    let _there = shell.push_dir(PACKAGE);
    shell.set_var("MAZEKIT_TARGET", &target);
    cmd!(shell, "{NPM} ci --ignore-scripts --no-audit --no-fund --loglevel error").run()?;
    let scripts =
        [("build", true), ("lint", check), ("test", check), ("bench", bench), ("pictures", pictures)];
    for (script, _) in scripts.into_iter().filter(|&(_, is_wanted)| is_wanted) {
        cmd!(shell, "{NPM} run --silent {script}").run()?;
    }
    Ok(())
}
