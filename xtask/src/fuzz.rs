//! `cargo xtask fuzz`.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::flags::Fuzz;
use crate::tools;

const USUAL_SECONDS: u32 = 60;

pub(crate) fn run(shell: &Shell, args: Fuzz) -> Result<()> {
    tools::provide(shell, tools::FUZZ)?;
    let all = cmd!(shell, "cargo fuzz list").read()?;
    let chosen: Vec<_> =
        all.lines().filter(|&name| args.target.as_deref().is_none_or(|target| target == name)).collect();
    ensure!(!chosen.is_empty(), "the targets are: {}", all.replace('\n', ", "));
    let sanitizer = if args.sanitize { "address" } else { "none" };
    if args.sanitize {
        // The stable compiler has the sanitizers, behind the switch for unstable flags.
        shell.set_var("RUSTC_BOOTSTRAP", "1");
    }
    let seconds = args.seconds.map_or(USUAL_SECONDS, u32::from);
    for target in chosen {
        // libFuzzer adds what it finds to the first folder, and only reads the second. What earlier
        // runs found would change the course of a seeded one.
        let empty = shell.create_temp_dir()?;
        let corpus = match args.seed {
            Some(_) => empty.path().into(),
            None => shell.create_dir(format!("fuzz/corpus/{target}"))?,
        };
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
        .args(args.seed.map(|seed| format!("-seed={seed}")))
        .run()
        .with_context(|| {
            format!("`{target}` failed: fix the fault, then keep its input in fuzz/kept/{target}")
        })?;
    }
    Ok(())
}
