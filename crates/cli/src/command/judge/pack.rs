//! `maze judge pack`: a folder of numbered tests.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::Problem;
use crate::command::console;
use crate::command::judge::results::{counted, report, save, size_in_words};
use crate::command::output::Output;
use crate::command::status::Status;

pub(super) fn pack(problem: &Problem, count: usize, seed: u64, folder: &Path, force: bool) -> Result<Status> {
    ensure!(folder != Path::new("-"), "a pack is a folder of files and cannot go to stdout; use -o DIR");
    let digits = count.to_string().len().max(2);
    let name = |nth: usize, extension: &str| format!("{:0digits$}.{extension}", nth + 1);
    let path = |nth: usize, extension: &str| folder.join(name(nth, extension));
    let mut paths = (0..count).flat_map(|nth| [path(nth, "in"), path(nth, "out")]);
    if let Some(taken) = paths.find(|path| !force && path.symlink_metadata().is_ok()) {
        bail!("{} exists: choose another folder, or add --force to replace its tests", taken.display());
    }

    let spinner = console::spinner("making tests");
    let tests = problem.pack(count, seed)?;
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let mut table = String::new();
    for (nth, test) in tests.iter().enumerate() {
        let file = |extension| Output::create(Some(&path(nth, extension)));
        save([(file("in")?, test.input()), (file("out")?, test.answer())])?;
        table += &format!("{}  {:<11}{}\n", name(nth, "in"), size_in_words(test), test.aim());
    }
    drop(spinner);

    if tests.len() < count {
        console::warning(format_args!(
            "found only {} for this problem",
            counted(tests.len(), "different input")
        ));
    }
    let ours: Vec<String> = (0..tests.len()).map(|nth| name(nth, "in")).collect();
    let names = fs::read_dir(folder)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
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
