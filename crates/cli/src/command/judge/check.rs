//! `maze judge check` and `maze judge validate`: verdicts on an output and on an input.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::command::input::InputFile;
use crate::command::judge::results::{counted, report};
use crate::command::status::Status;
use crate::command::{console, wording};
use crate::{ErrorKind, Problem, Verdict};

/// testlib's status for a presentation error.
const MALFORMED: Status = Status(2);

pub(super) fn check(problem: &Problem, input: &Path, output: &Path, answer: Option<&Path>) -> Result<Status> {
    let from_stdin = [input, output].into_iter().chain(answer).filter(|path| *path == Path::new("-"));
    ensure!(from_stdin.count() <= 1, "only one of the files can be `-`");
    let InputFile { name, source } = InputFile::open(input)?;
    let test = problem.read_test(source, &name)?;
    if let Some(answer) = answer {
        let InputFile { name, source } = InputFile::open(answer)?;
        let verdict = test.check(source, &name)?;
        ensure!(verdict == Verdict::Accepted, "{name}: the setter's own answer is refused: {verdict}");
    }
    let InputFile { name, source } = InputFile::open(output)?;
    let verdict = test.check(source, &name)?;
    let status = match verdict {
        Verdict::Accepted => Status::DONE,
        Verdict::Malformed(_) => MALFORMED,
        _ => Status::NO,
    };
    report(format_args!("{verdict}\n"), status)
}

pub(super) fn validate(problem: &Problem, input: &Path) -> Result<Status> {
    let InputFile { name, source } = InputFile::open(input)?;
    let valid = match problem.validate(source, &name) {
        Ok(valid) => valid,
        Err(error) if error.kind() == ErrorKind::Io => return Err(error.into()),
        Err(fault) => {
            return report(format!("not valid: {}\n", wording::with_flags(&fault.message())), Status::NO);
        }
    };
    if let Some(line) = valid.untidy_line {
        console::warning(format_args!(
            "{name}:{line}: a strict program may trip over a byte order mark, CRLF, a spare space, an empty line or a missing newline here"
        ));
    }
    report(format_args!("valid: {}\n", counted(valid.cases, "case")), Status::DONE)
}
