//! A problem: one small TOML file, read and checked.

mod built_in;
mod file;
mod rules;
mod template;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use mazekit_error::ErrorKind;
use mazekit_formats::ReadError;
use mazekit_grid::Order;
use mazekit_level::{Level, Rules};

use crate::error::in_file;
use built_in::BUILT_IN;
pub(crate) use rules::{
    Accept, AllowedRange, CaseFraming, Comparison, EndsRule, InputRules, Limits, OutputRules, Promises,
    Routes, SizeLine, Spacing, Target, TerrainSymbols,
};
pub(crate) use template::{AnswerField, Template, TemplatePart};

/// No real problem file comes near this many bytes.
const LONGEST_FILE: u64 = 1 << 16;
/// How long a run may take where the problem does not say.
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(5);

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
    pub(crate) version: u8,
    one_case_problem: Option<String>,
    /// The cases of each input that packs begin with.
    pub(crate) samples: Vec<Vec<Level>>,
    pub(crate) input: InputRules,
    pub(crate) rules: Rules,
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

    /// How a route may move, in that order.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How long a program may take on one test, if the problem says.
    pub fn time_limit(&self) -> Option<Duration> {
        self.limits.seconds.map(Duration::from_secs_f64)
    }

    pub(crate) fn time_limit_or_usual(&self) -> Duration {
        self.time_limit().unwrap_or(USUAL_TIME_LIMIT)
    }

    /// The name of a problem that is like this one, but whose input holds a single case.
    pub fn one_case_problem(&self) -> Option<&str> {
        self.one_case_problem.as_deref()
    }

    /// Whether each case is a plain maze, and its answer follows from its shortest route. Only then do
    /// [`Cases::read_into`](crate::Cases::read_into) and [`Answers::write`](crate::Answers::write) serve.
    pub fn is_classic(&self) -> bool {
        let InputRules { size, target, terrain, .. } = &self.input;
        let is_flat = *size != SizeLine::Layers && *terrain == TerrainSymbols::default();
        is_flat && *target == Target::Goal && self.rules.are_classic() && !self.output.pays_for_start
    }

    /// Whether it is classic, with one start and one goal.
    pub(crate) fn is_one_plain_route(&self) -> bool {
        self.is_classic() && [self.limits.starts, self.limits.goals] == [AllowedRange::ONE; 2]
    }

    /// Adds an input for [packs](Problem::pack) and [stress](crate::Stress) to begin with, after the problem's own
    /// samples. `name` stands for the source in messages.
    ///
    /// # Errors
    /// As [`Problem::validate`].
    pub fn add_sample(&mut self, source: impl Read, name: &str) -> Result<(), ReadError> {
        let levels = self.validated(source, name)?.0.levels;
        if !self.samples.contains(&levels) {
            self.samples.push(levels);
        }
        Ok(())
    }
}
