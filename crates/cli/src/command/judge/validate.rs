//! `maze judge validate`: a verdict on an input.

use std::path::Path;

use anyhow::Result;

use crate::command::input::InputFile;
use crate::command::judge::results::{counted, report};
use crate::command::status::Status;
use crate::command::{console, wording};
use crate::{ErrorKind, Problem};

pub(super) fn validate(problem: &Problem, input: &Path, is_strict: bool) -> Result<Status> {
    let InputFile { name, source } = InputFile::open(input)?;
    let valid = match problem.validate(source, &name) {
        Ok(valid) => valid,
        Err(error) if error.kind() == ErrorKind::Io => return Err(error.into()),
        Err(fault) => {
            return report(format!("not valid: {}\n", wording::with_flags(&fault.message())), Status::NO);
        }
    };
    if let Some((line, what)) = valid.untidy_line.zip(valid.untidiness) {
        let fault = format!("{name}:{line}: {what}, which a strict program may trip over");
        if is_strict {
            return report(format_args!("not valid: {fault}\n"), Status::NO);
        }
        console::warning(fault);
    }
    report(format_args!("valid: {}\n", counted(valid.cases, "case")), Status::DONE)
}
