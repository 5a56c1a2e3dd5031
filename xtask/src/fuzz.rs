//! `cargo xtask fuzz`.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::tools;

/// Fuzz one target, or each in turn, on stable Rust
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A file of fuzz/targets, without `.rs` [default: all]
    target: Option<String>,
    /// How long to run each target
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Build with AddressSanitizer, for the targets that reach `unsafe`
    #[arg(long)]
    sanitize: bool,
}

pub(crate) fn run(shell: &Shell, args: Args) -> Result<()> {
    tools::provide(shell, "fuzz", "^0.13")?;
    let all = cmd!(shell, "cargo fuzz list").read()?;
    let chosen: Vec<_> =
        all.lines().filter(|&name| args.target.as_deref().is_none_or(|target| target == name)).collect();
    ensure!(!chosen.is_empty(), "the targets are: {}", all.replace('\n', ", "));
    let sanitizer = if args.sanitize { "address" } else { "none" };
    if args.sanitize {
        // The stable compiler has the sanitizers, behind the switch for unstable flags.
        shell.set_var("RUSTC_BOOTSTRAP", "1");
    }
    let seconds = args.seconds.to_string();
    for target in chosen {
        // libFuzzer adds what it finds to the first folder, and only reads the second.
        let corpus = shell.create_dir(format!("fuzz/corpus/{target}"))?;
        cmd!(
            shell,
            "cargo fuzz run --codegen-units 16 --sanitizer {sanitizer} --target-dir target/fuzz-{sanitizer}"
        )
        .args([target.as_ref(), corpus.as_os_str(), format!("fuzz/kept/{target}").as_ref()])
        .args([
            "--",
            &format!("-max_total_time={seconds}"),
            "-timeout=30",
            "-verbosity=0",
            "-print_final_stats=1",
        ])
        .run()
        .with_context(|| {
            format!("`{target}` failed: fix the fault, then keep its input in fuzz/kept/{target}")
        })?;
    }
    Ok(())
}
