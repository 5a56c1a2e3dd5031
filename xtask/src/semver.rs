//! `cargo xtask semver`.
//!
//! cargo-semver-checks compares rustdoc's JSON of two versions. Left to make that JSON itself, it
//! compiles the dependencies anew for each crate of each version, so we make it in our own `target`.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::flags::Semver;
use crate::tools;

/// When this variable is set, cargo has started us in place of rustdoc.
pub(crate) const AS_RUSTDOC: &str = "XTASK_AS_RUSTDOC";
/// These are the flags that cargo-semver-checks itself gives to rustdoc.
const JSON_FLAGS: &str = "-Z unstable-options --document-private-items --document-hidden-items --output-format=json --cap-lints=allow";

pub(crate) fn run(shell: &Shell, Semver { commit }: Semver) -> Result<()> {
    tools::provide(shell, tools::SEMVER_CHECKS)?;
    let revision = format!("{}^{{commit}}", commit.as_deref().unwrap_or("main"));
    let commit = cmd!(shell, "git rev-parse --verify --end-of-options {revision}").read()?;
    let folder = tools::target_dir(shell).join("semver");
    let (old_tree, old_json, new_json) = (folder.join("tree"), folder.join("old"), folder.join("new"));
    shell.remove_path(&folder)?;
    cmd!(shell, "git clone --quiet --shared --no-checkout . {old_tree}").run()?;
    cmd!(shell, "git -C {old_tree} checkout --quiet --detach {commit}").run()?;

    let packages = published_packages(shell, &old_tree)?;
    write_json(shell, &old_tree, &packages, &old_json)?;
    write_json(shell, &shell.current_dir(), &packages, &new_json)?;
    for package in &packages {
        let [old, new] = [&old_json, &new_json].map(|folder| folder.join(json_name(package)));
        // No release may break another, whatever the version numbers would allow.
        cmd!(
            shell,
            "cargo semver-checks --release-type minor --baseline-rustdoc {old} --current-rustdoc {new}"
        )
        .run()?;
    }
    Ok(())
}

/// Runs the real rustdoc with unstable flags allowed. Allowing them for all of cargo would make some
/// build scripts run again, and with them most of the dependencies.
pub(crate) fn run_rustdoc(args: &[OsString]) -> Result<ExitCode> {
    Ok(tools::exit_code(Command::new("rustdoc").args(args).env("RUSTC_BOOTSTRAP", "1").status()?))
}

fn published_packages(shell: &Shell, tree: &Path) -> Result<Vec<String>> {
    let mut packages = Vec::new();
    for folder in shell.read_dir(tree.join("crates"))? {
        let manifest = shell.read_file(folder.join("Cargo.toml"))?;
        let name = manifest.lines().find_map(|line| line.strip_prefix("name = \"")?.strip_suffix('"'));
        packages.extend(name.filter(|_| !manifest.contains("publish = false")).map(String::from));
    }
    ensure!(!packages.is_empty(), "that commit publishes no package");
    Ok(packages)
}

fn write_json(shell: &Shell, tree: &Path, packages: &[String], into: &Path) -> Result<()> {
    let (manifest, target) = (tree.join("Cargo.toml"), tools::target_dir(shell));
    let written = |package: &String| target.join("doc").join(json_name(package));
    // With the whole workspace and every feature, most dependencies are those that clippy has checked.
    let mut cargo = cmd!(shell, "cargo doc --locked --workspace --all-features --lib --no-deps");
    cargo = cargo.arg("--manifest-path").arg(manifest);
    for package in packages {
        // With no file from an earlier run, none can be mistaken for this one's.
        shell.remove_path(written(package))?;
        if tree != shell.current_dir() {
            // The two versions have the same names, so cargo needs some difference to keep them apart.
            cargo = cargo.args(["--config", &format!("profile.dev.package.{package}.codegen-units=1")]);
        }
    }
    let cargo = cargo.env("CARGO_TARGET_DIR", &target).env("RUSTDOCFLAGS", JSON_FLAGS);
    cargo.env("RUSTDOC", env::current_exe()?).env(AS_RUSTDOC, "1").run()?;
    shell.create_dir(into)?;
    packages.iter().try_for_each(|package| Ok(shell.copy_file(written(package), into)?))
}

fn json_name(package: &str) -> PathBuf {
    Path::new(&package.replace('-', "_")).with_extension("json")
}
