//! A problem and its tests, as the files that an online judge imports.

mod program;
mod statement;

use crate::problem::{Accept, AnswerField, Comparison, Routes};
use crate::{Problem, Test};
use statement::{Markup, statement};

/// The memory that a program may use, in MiB.
const MEMORY: usize = 512;
/// Kattis lets a program print this many MiB unless it is told otherwise.
const USUAL_OUTPUT: usize = 8;
/// A statement shows at most this many samples, though a setter may have added a whole folder of tests.
const MOST_SHOWN: usize = 3;

/// An online judge that imports problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Platform {
    /// The `legacy` problem package format, which Kattis and DOMjudge share.
    Kattis,
    /// Hydro's own format.
    Hydro,
}

impl Platform {
    /// Every platform.
    pub const ALL: &[Platform] = &[Self::Kattis, Self::Hydro];

    /// The lower-case name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Kattis => "kattis",
            Self::Hydro => "hydro",
        }
    }
}

/// A path with `/` between its parts, and what the file holds.
type PackageFile = (String, Vec<u8>);

impl Problem {
    /// The files of a package with these tests: each path within it, and the content.
    ///
    /// The samples among the tests are shown in the statement. With none, the first test is. Every program in the
    /// package is one C++ file that needs only the standard library.
    ///
    /// ```
    /// use mazekit_judge::{Platform, Problem};
    ///
    /// let problem = Problem::load("hj43")?;
    /// let files = problem.package(Platform::Kattis, &problem.pack(10, 1)?);
    /// assert!(files.iter().any(|(path, _)| path == "data/sample/01.ans"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn package(&self, platform: Platform, tests: &[Test]) -> Vec<(String, Vec<u8>)> {
        let digits = tests.len().to_string().len().max(2);
        let shown = tests.iter().take_while(|test| test.is_sample()).count().clamp(1, MOST_SHOWN);
        let packed = |(nth, test): (usize, &Test)| {
            let mut answer = test.answer();
            answer.extend((!answer.ends_with(b"\n")).then_some(b'\n'));
            PackedTest {
                name: format!("{:0digits$}", nth + 1),
                input: test.input(),
                answer,
                is_shown: nth < shown,
            }
        };
        let tests = Vec::from_iter(tests.iter().enumerate().map(packed));
        let title =
            if self.title().trim().is_empty() { "Maze" } else { self.title() }.replace(char::is_control, " ");
        match platform {
            Platform::Kattis => self.for_kattis(&title, tests),
            Platform::Hydro => self.for_hydro(&title, tests),
        }
    }

    /// Whether a right output can differ from ours in more than its white space.
    fn has_several_answers(&self) -> bool {
        let is_unique = match self.output.accept {
            Accept::Canonical => true,
            Accept::AnyShortest => self.promises.route >= Routes::OneShortest,
            Accept::AnyRoute => false,
        };
        !is_unique && self.output.answer.has_any(&[AnswerField::Moves, AnswerField::Path])
    }

    fn for_kattis(&self, title: &str, tests: Vec<PackedTest>) -> Vec<PackageFile> {
        let longest = tests.iter().map(|test| test.answer.len()).max().unwrap_or_default();
        let validation =
            if self.has_several_answers() { "validation: custom" } else { "validator_flags: case_sensitive" };
        let limits = format!(
            "limits:\n  memory: {MEMORY}\n  output: {}",
            (2 * longest).div_ceil(1 << 20).max(USUAL_OUTPUT)
        );
        let markup = Markup {
            code: |text| format!("\\texttt{{{}}}", tex(text)),
            heading: |text| format!("\\section*{{{text}}}"),
        };
        let mut files = vec![
            ("problem.yaml", format!("name: {}\n{validation}\n{limits}\n", yaml(title))),
            (".timelimit", format!("{}\n", self.time_limit_or_usual().as_secs_f64())),
            (
                "problem_statement/problem.en.tex",
                format!("\\problemname{{{}}}\n\n{}", tex(title), statement(self, markup)),
            ),
            ("input_validators/validator.cc", program::source(self, program::VALIDATOR)),
            ("submissions/accepted/solution.cc", program::source(self, program::SOLUTION)),
        ];
        if self.has_several_answers() {
            files.push((
                "output_validators/checker/checker.cc",
                program::source(self, program::KATTIS_CHECKER),
            ));
        }
        // There must be a secret test, even if that repeats a sample.
        let is_all_shown = tests.iter().all(|test| test.is_shown);
        let secret = tests
            .iter()
            .filter(|test| is_all_shown || !test.is_shown)
            .flat_map(|test| test.files("data/secret", "ans"));
        let samples =
            tests.iter().filter(|test| test.is_shown).flat_map(|test| test.files("data/sample", "ans"));
        files
            .into_iter()
            .map(|(path, text)| (path.into(), text.into()))
            .chain(samples)
            .chain(secret)
            .collect()
    }

    fn for_hydro(&self, title: &str, tests: Vec<PackedTest>) -> Vec<PackageFile> {
        let markup = Markup {
            code: |text| format!("{0} {text} {0}", backticks(text, 1)),
            heading: |text| format!("## {text}"),
        };
        let mut text = statement(self, markup);
        for (number, test) in (1..).zip(tests.iter().filter(|test| test.is_shown)) {
            for (kind, content) in [("input", &test.input), ("output", &test.answer)] {
                let content = String::from_utf8_lossy(content);
                text += &format!("\n{0}{kind}{number}\n{content}{0}\n", backticks(&content, 3));
            }
        }
        // Hydro's own comparison minds the spaces inside a line.
        let needs_checker = self.has_several_answers() || self.output.compare == Comparison::Tokens;
        let checker = if needs_checker { "checker_type: hustoj\nchecker: checker.cc\n" } else { "" };
        let mut config = format!(
            "type: default\ntime: {}ms\nmemory: {MEMORY}m\n{checker}",
            self.time_limit_or_usual().as_millis().max(1)
        );
        config += "subtasks:\n  - score: 100\n    type: sum\n    cases:\n";
        config.extend(
            tests.iter().map(|test| format!("      - input: {0}.in\n        output: {0}.out\n", test.name)),
        );
        let mut files = vec![
            ("problem.yaml", format!("title: {}\n", yaml(title))),
            ("problem.md", text),
            ("testdata/config.yaml", config),
        ];
        files.extend(
            needs_checker.then(|| ("testdata/checker.cc", program::source(self, program::HYDRO_CHECKER))),
        );
        let data = tests.iter().flat_map(|test| test.files("testdata", "out"));
        files.into_iter().map(|(path, text)| (path.into(), text.into())).chain(data).collect()
    }
}

struct PackedTest {
    name: String,
    input: Vec<u8>,
    answer: Vec<u8>,
    is_shown: bool,
}

impl PackedTest {
    fn files(&self, folder: &str, answer_extension: &str) -> [PackageFile; 2] {
        [("in", &self.input), (answer_extension, &self.answer)]
            .map(|(extension, content)| (format!("{folder}/{}.{extension}", self.name), content.clone()))
    }
}

/// A quoted string of YAML, for text with no control characters.
fn yaml(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

fn tex(text: &str) -> String {
    let escaped = text.chars().map(|symbol| match symbol {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        _ => symbol.into(),
    });
    escaped.collect()
}

/// A run of backticks that nothing in the text can close.
fn backticks(text: &str, least: usize) -> String {
    "`".repeat(text.split(|symbol| symbol != '`').map(|run| run.len() + 1).fold(least, usize::max))
}
