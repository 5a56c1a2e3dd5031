//! The files and reports of `maze judge`.

mod pack;
#[cfg(target_os = "linux")]
mod strays;
mod stress;

use std::error::Error as _;
use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use mazekit_judge::{Problem, Test, Verdict};

use crate::console;
use crate::input::Input;
use crate::output::{Output, is_closed_pipe};
use crate::status::Status;
pub(crate) use pack::pack;
pub(crate) use stress::stress;

/// testlib's status for a presentation error.
const MALFORMED: Status = Status(2);

pub(crate) fn list() -> Result<Status> {
    let lines = Problem::built_in().map(|problem| format!("{:<15}{}\n", problem.name(), problem.title()));
    report(lines.collect::<String>(), Status::DONE)
}

pub(crate) fn show(problem: &Problem) -> Result<Status> {
    report(problem.text(), Status::DONE)
}

pub(crate) fn check(problem: &Problem, input: &Path, output: &Path, answer: Option<&Path>) -> Result<Status> {
    let from_stdin = [input, output].into_iter().chain(answer).filter(|path| *path == Path::new("-"));
    ensure!(from_stdin.count() <= 1, "only one of the files can be `-`");
    let Input { name, source } = Input::open(input)?;
    let test = problem.read_test(source, &name)?;
    if let Some(answer) = answer {
        let Input { name, source } = Input::open(answer)?;
        let verdict = test.check(source, &name)?;
        ensure!(verdict == Verdict::Accepted, "{name}: the setter's own answer is refused: {verdict}");
    }
    let Input { name, source } = Input::open(output)?;
    let verdict = test.check(source, &name)?;
    let status = match verdict {
        Verdict::Accepted => Status::DONE,
        Verdict::Malformed(_) => MALFORMED,
        _ => Status::NO,
    };
    report(format_args!("{verdict}\n"), status)
}

pub(crate) fn validate(problem: &Problem, input: &Path) -> Result<Status> {
    let Input { name, source } = Input::open(input)?;
    let valid = match problem.validate(source, &name) {
        Ok(valid) => valid,
        Err(error) if error.source().is_some() => return Err(error.into()),
        Err(reason) => return report(format_args!("not valid: {reason}\n"), Status::NO),
    };
    if let Some(line) = valid.untidy_line {
        console::warning(format_args!(
            "{name}:{line}: a strict program may trip over a byte order mark, CRLF, a spare space, an empty line or a missing newline here"
        ));
    }
    report(format_args!("valid: {}\n", counted(valid.cases, "case")), Status::DONE)
}

/// Prints a result. Its status stands even if nobody reads it, or a closed pipe would accept anything.
fn report(text: impl Display, status: Status) -> Result<Status> {
    let mut out = Output::stdout();
    match write!(out, "{text}").map_err(Into::into).and_then(|()| out.finish()) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(status),
    }
}

/// Replaces no file before all are written, so that a full disk cannot part an input from its answer.
fn save<const N: usize>(mut files: [(Output, Vec<u8>); N]) -> Result<()> {
    files.iter_mut().try_for_each(|(file, content)| file.write_all(content).and_then(|()| file.flush()))?;
    files.into_iter().try_for_each(|(file, _)| file.finish())
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// A test's size: `4x5`, or `3 cases`.
fn size_of(test: &Test) -> String {
    match test.mazes() {
        [maze] => format!("{}x{}", maze.layout().rows(), maze.layout().cols()),
        mazes => counted(mazes.len(), "case"),
    }
}
