//! `maze judge pack`: a folder of numbered tests, or a package with them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::Problem;
use crate::command::console;
use crate::command::judge::pack_files::save_all;
use crate::command::judge::package;
use crate::command::judge::results::{counted, report, size_in_words};
use crate::command::status::Status;
use crate::judge::{Platform, Test};

pub(super) fn pack(
    problem: &Problem,
    count: usize,
    seed: u64,
    platform: Option<Platform>,
    folder: &Path,
    force: bool,
) -> Result<Status> {
    ensure!(folder != Path::new("-"), "a pack is a folder of files and cannot go to stdout; use -o DIR");
    let digits = count.to_string().len().max(2);
    let name = |nth: usize, extension: &str| format!("{:0digits$}.{extension}", nth + 1);
    let path = |nth: usize, extension: &str| folder.join(name(nth, extension));
    let mut paths = (0..count).flat_map(|nth| [path(nth, "in"), path(nth, "out")]);
    if platform.is_some() {
        package::check_room(folder, force)?;
    } else if let Some(taken) = paths.find(|path| !force && path.symlink_metadata().is_ok()) {
        bail!("{} exists: choose another folder, or add --force to replace its tests", taken.display());
    }

    let spinner = console::spinner("making tests");
    let tests = problem.pack(count, seed)?;
    if let Some(platform) = platform {
        package::save(problem.package(platform, &tests), platform, folder)?;
    } else {
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let pair = |(nth, test): (usize, &Test)| {
            [(path(nth, "out"), test.answer()), (path(nth, "in"), test.input())]
        };
        // The largest test goes first. If its text does not fit in memory, no hidden file is left behind.
        save_all(tests.iter().enumerate().rev().flat_map(pair))?;
    }
    let mut table = String::new();
    for (nth, test) in tests.iter().enumerate() {
        table += &format!("{}  {:<10} {}\n", name(nth, "in"), size_in_words(test), test.aim());
    }
    drop(spinner);

    if tests.len() < count {
        console::warning(format_args!(
            "found only {} for this problem",
            counted(tests.len(), "different input")
        ));
    }
    let ours: Vec<String> = (0..tests.len()).map(|nth| name(nth, "in")).collect();
    let names = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    if let Some(stale) =
        names.filter(|name| is_numbered_input(name) && ours.binary_search(name).is_err()).min()
    {
        console::warning(format_args!(
            "{} is not from this pack, and was left as it is",
            folder.join(stale).display()
        ));
    }
    report(table, Status::DONE)
}

fn is_numbered_input(name: &str) -> bool {
    name.strip_suffix(".in").is_some_and(|number| number.parse::<u32>().is_ok())
}
