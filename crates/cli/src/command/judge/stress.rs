//! `maze judge stress` at the terminal: its progress, Ctrl-C and its report.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail};

use crate::command::console;
use crate::command::judge::results::{counted, report, size_in_words};
use crate::command::output::Output;
use crate::command::status::Status;
use crate::judge::{Error, Failure, Outcome, Problem, Stage, Stress};

/// The most lines of one text that a report shows.
const SHOWN_LINES: usize = 40;
/// The most characters of one line that it shows.
const SHOWN_CHARACTERS: usize = 120;

static STOP: AtomicBool = AtomicBool::new(false);

pub(super) fn stress(
    problem: &Problem,
    stress: &Stress,
    count: usize,
    path: Option<&Path>,
) -> Result<Status> {
    let file = path.map(|path| Output::create(Some(path))).transpose()?;
    // The program has a process group of its own, so the terminal's signal reaches only us.
    ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed)).context("cannot listen for Ctrl-C")?;
    let (testing, mut shrinking) = (console::progress("testing", count as u64), None);
    #[cfg(target_os = "linux")]
    let orphans = crate::command::judge::orphans::Orphans::adopt();
    let outcome = stress.run_watched(problem, &STOP, |stage| {
        #[cfg(target_os = "linux")]
        orphans.end();
        match stage {
            Stage::Testing(passed) => testing.set_position(passed as u64),
            Stage::Shrinking(tiles) => {
                testing.finish_and_clear();
                let spinner = shrinking.get_or_insert_with(|| console::spinner("shrinking"));
                spinner.set_message(format!("shrinking a failing input, now {}", counted(tiles, "tile")));
            }
            _ => {}
        }
    });
    #[cfg(target_os = "linux")]
    orphans.end();
    drop((testing, shrinking));
    match outcome {
        Ok(Outcome { passed, failure: None, .. }) => {
            report(format_args!("passed {}\n", counted(passed, "test")), Status::DONE)
        }
        Ok(Outcome { passed, failure: Some(failure), .. }) => {
            let status = report(describe(problem, passed, &failure), Status::NO);
            let input = failure.test.input();
            match file {
                Some(mut file) => {
                    file.write_all(&input)?;
                    file.finish()?;
                }
                None if excerpt(&input).contains('…') => {
                    console::note("add -o FILE to save the whole input")
                }
                None => {}
            }
            status
        }
        Err(Error::Interrupted) => Ok(Status::INTERRUPTED),
        Err(Error::Run(program, error)) if program.contains(' ') && error.kind() == ErrorKind::NotFound => {
            bail!("there is no program called `{program}`: no shell is used, so give each word on its own")
        }
        Err(error) => Err(error.into()),
    }
}

fn describe(problem: &Problem, passed: usize, failure: &Failure) -> String {
    let Failure { test, fault, stdout, stderr, is_minimal, reads_one_case, .. } = failure;
    let shrunk = if *is_minimal { "shrunk" } else { "partly shrunk" };
    let mut text = format!("Test {} failed: {}.\n", passed + 1, test.aim());
    text += &format!("\nInput, {shrunk} to {}:\n{}", size_in_words(test), excerpt(&test.input()));
    text += &format!("\nA right answer:\n{}", excerpt(&test.answer()));
    text += &format!("\nThe program's answer:\n{}", excerpt(stdout));
    if !stderr.is_empty() {
        text += &format!("\nIts stderr:\n{}", both_ends(stderr));
    }
    if *reads_one_case {
        text += "\nThe program stops after the first case, and fails in no other way. This input may hold several.\n";
        if let Some(other) = problem.one_case_problem() {
            text += &format!("If your statement has only one, the problem to use is {other}.\n");
        }
    }
    text + &format!("\n{fault}\n")
}

/// As `excerpt`, but the lines that are left out are the middle ones.
fn both_ends(text: &[u8]) -> String {
    let (lines, kept) = (Vec::from_iter(text.split_inclusive(|&byte| byte == b'\n')), SHOWN_LINES / 4);
    if lines.len() <= 2 * kept + 1 {
        return excerpt(text);
    }
    [&lines[..kept], &lines[lines.len() - kept..]].map(|end| excerpt(&end.concat())).join("…\n")
}

/// The start of a text that may be huge or hold anything, safe for a terminal.
fn excerpt(text: &[u8]) -> String {
    if text.is_empty() {
        return "(nothing)\n".into();
    }
    let (text, mut shown) = (String::from_utf8_lossy(text), String::new());
    let mut lines = text.lines();
    for line in lines.by_ref().take(SHOWN_LINES) {
        let harmless = |symbol: char| if symbol.is_control() && symbol != '\t' { '\u{FFFD}' } else { symbol };
        shown.extend(
            line.chars()
                .take(SHOWN_CHARACTERS)
                .map(harmless)
                .chain(line.chars().nth(SHOWN_CHARACTERS).map(|_| '…')),
        );
        shown.push('\n');
    }
    match lines.count() {
        0 => shown,
        more => shown + &format!("… and {}\n", counted(more, "more line")),
    }
}
