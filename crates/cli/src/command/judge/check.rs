//! `maze judge check`: a verdict on an output, asked for and given as a testlib checker's is.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::command::input::InputFile;
use crate::command::judge::results::report;
use crate::command::output::Output;
use crate::command::status::Status;
use crate::command::wording;
use crate::{Problem, Verdict};

/// testlib's status for a presentation error.
const MALFORMED: Status = Status(2);

#[derive(Debug, clap::Args)]
pub(super) struct CheckFiles {
    /// The input that the program was given
    input: PathBuf,
    /// What the program printed; `-` is stdin
    output: PathBuf,
    /// The setter's own output, which must be right too
    answer: Option<PathBuf>,
    /// A file that also gets the verdict
    report: Option<PathBuf>,
    /// Write that file as testlib's XML
    #[arg(value_name = "-appes", allow_hyphen_values = true, value_parser = ["-appes"])]
    #[arg(ignore_case = true, hide_possible_values = true)]
    xml: Option<String>,
    /// Ignored; judges pass it to every testlib checker
    #[arg(long, value_name = "NAME")]
    testset: Option<String>,
    /// Ignored too
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
}

pub(super) fn check(problem: &Path, files: &CheckFiles) -> Result<Status> {
    let verdict = files.verdict(problem);
    let (status, outcome) = match &verdict {
        Ok(Verdict::Accepted) => (Status::DONE, "accepted"),
        Ok(Verdict::Malformed(_)) => (MALFORMED, "presentation-error"),
        Ok(_) => (Status::NO, "wrong-answer"),
        Err(_) => (Status::NO, "fail"),
    };
    if let Some(path) = &files.report {
        let words = verdict.as_ref().map_or_else(wording::describe, Verdict::to_string);
        let mut file = Output::create(Some(path))?;
        file.write_all(&if files.xml.is_some() {
            xml_report(outcome, &words)
        } else {
            (words + "\n").into()
        })?;
        file.finish()?;
    }
    report(format_args!("{}\n", verdict?), status)
}

impl CheckFiles {
    fn verdict(&self, problem: &Path) -> Result<Verdict> {
        let (problem, stdin) = (Problem::load(problem)?, Path::new("-"));
        let read = [&self.input, &self.output].into_iter().chain(&self.answer);
        ensure!(read.filter(|path| *path == stdin).count() <= 1, "only one of the files can be `-`");
        let InputFile { name, source } = InputFile::open(&self.input)?;
        let test = problem.read_test(source, &name)?;
        if let Some(answer) = &self.answer {
            let InputFile { name, source } = InputFile::open(answer)?;
            let verdict = test.check(source, &name)?;
            ensure!(verdict == Verdict::Accepted, "{name}: the setter's own answer is refused: {verdict}");
        }
        // A program that writes no file is at fault, and the judge is not.
        if self.output != stdin && self.output.try_exists().is_ok_and(|exists| !exists) {
            return Ok(Verdict::Malformed(format!("there is no file {}", self.output.display())));
        }
        let InputFile { name, source } = InputFile::open(&self.output)?;
        Ok(test.check(source, &name)?)
    }
}

/// The encoding is the one that testlib declares. A character outside it becomes a numeric reference.
fn xml_report(outcome: &str, words: &str) -> Vec<u8> {
    let words = words.replace(|it: char| it.is_control() || matches!(it, '\u{FFFE}' | '\u{FFFF}'), " ");
    let result = format!(r#"<result outcome = "{outcome}">{}</result>"#, html_escape::encode_text(&words));
    let xml = format!("<?xml version=\"1.0\" encoding=\"windows-1251\"?>{result}\n");
    encoding_rs::WINDOWS_1251.encode(&xml).0.into()
}
