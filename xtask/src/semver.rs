//! `cargo xtask semver`.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools;

/// Check that every public Rust item of a commit is still there and still fits its users
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The commit, branch or tag to compare with
    #[arg(default_value = "main")]
    commit: String,
}

pub(crate) fn run(shell: &Shell, Args { commit }: Args) -> Result<()> {
    tools::provide(shell, "semver-checks", ">=0.45")?;
    // No release may break another, whatever the version numbers would allow.
    Ok(cmd!(
        shell,
        "cargo semver-checks --workspace --all-features --release-type minor --baseline-rev {commit}"
    )
    .run()?)
}
