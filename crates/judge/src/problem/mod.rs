//! A problem: one small TOML file, read and checked.

mod built_in;
mod file;
mod rules;
mod template;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use mazekit_error::ErrorKind;
use mazekit_formats::ReadError;
use mazekit_grid::Order;

use crate::error::in_file;
use built_in::BUILT_IN;
pub(crate) use rules::{
    Accept, AllowedRange, CaseFraming, EndsRule, InputRules, Limits, OutputRules, Promises, Routes, SizeLine,
    Spacing,
};
pub(crate) use template::{AnswerField, TemplatePart};

/// No real problem file comes near this many bytes.
const LONGEST_FILE: u64 = 1 << 16;

/// A maze problem: its input's layout, limits and promises, and the form of its answers.
///
/// ```
/// use mazekit_judge::Problem;
///
/// let classic = Problem::load("hj43")?;
/// let edited = classic.text().replace("[2, 10]", "[2, 50]");
/// assert_eq!(Problem::read(edited.as_bytes(), "larger.toml")?.order(), classic.order());
/// # Ok::<(), mazekit_formats::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Problem {
    name: String,
    title: String,
    text: String,
    pub(crate) input: InputRules,
    pub(crate) limits: Limits,
    pub(crate) promises: Promises,
    pub(crate) output: OutputRules,
}

impl Problem {
    /// The built-in problem of this name, in either case, or else the problem file at this path.
    ///
    /// # Errors
    /// If it is neither, or as [`Problem::read`].
    pub fn load(name_or_path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = name_or_path.as_ref();
        let name = path.display().to_string();
        if let Some((name, text)) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            return file::parse(text, name);
        }
        match File::open(path) {
            Ok(file) => Self::read(file, &name),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let names = BUILT_IN.map(|(name, _)| name).join(", ");
                let cause = format!("no such file or problem; the built-in ones are {names}");
                Err(in_file(ErrorKind::Io, &name, cause))
            }
            Err(error) => Err(ReadError::io(&name, error)),
        }
    }

    /// Reads a problem file. `name` stands for it in messages.
    ///
    /// # Errors
    /// If the source fails or the file has a mistake, which is named with its line.
    pub fn read(source: impl Read, name: &str) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        let mut source = mazekit_formats::decode_text(source).take(LONGEST_FILE + 1);
        source.read_to_end(&mut bytes).map_err(|error| ReadError::io(name, error))?;
        if bytes.len() as u64 > LONGEST_FILE {
            let cause = "this is not a problem file: it is longer than 64 KiB";
            return Err(in_file(ErrorKind::TooLarge, name, cause));
        }
        match str::from_utf8(&bytes) {
            Ok(text) => file::parse(text, name),
            Err(error) => {
                let cause = "save this file as UTF-8";
                Err(crate::lines::fault(ErrorKind::Unsupported, &bytes, name, error.valid_up_to(), cause))
            }
        }
    }

    /// Every built-in problem.
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.into_iter().map(|(name, text)| file::parse(text, name).expect("the tests read each one"))
    }

    /// The built-in name, or what the file was called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The problem in one line.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The problem's file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The tie-break that the problem's answers follow.
    pub fn order(&self) -> Order {
        self.output.order
    }
}
