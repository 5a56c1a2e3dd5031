//! `cargo xtask generate` with no flags: a new maze and its route, from the library alone.

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use mazekit::render::ColorDepth;
use mazekit::{Drawing, Size, Spec, Terminal, solve};

pub(crate) fn run() -> Result<()> {
    let (size, mut spec) = (Size::new(8, 16), Spec::default());
    // The standard library seeds its hashes from the system, which spares a dependency.
    (spec.cells, spec.seed) = (Some(size), u64::from(RandomState::new().hash_one(()) as u32));
    let maze = spec.generate(0)?;
    let route = solve(&maze)?;

    let (mut out, mut terminal) = (io::stdout(), Terminal::default());
    if out.is_terminal() && !cfg!(windows) && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) {
        terminal.colors = ColorDepth::Indexed;
    }
    let [plain, solved] = [Drawing::new(&maze), Drawing::new(&maze).with_route(&route)];
    let [plain, solved] = [plain, solved].map(|drawing| drawing.to_text(terminal));
    writeln!(out, "A maze:\n{plain}\nIts shortest route:\n{solved}{route}")?;
    eprintln!("note: to make this maze again, add --cells {size} --seed {}", spec.seed);
    Ok(())
}
