//! Judging a program's output.

mod claim;
mod cursor;
mod walk;

use std::fmt;
use std::io::Read;

use mazekit_formats::ReadError;
use mazekit_grid::{Maze, TileGrid};
use mazekit_level::Rules;

use crate::lines::quoted;
use crate::problem::Target;
use crate::{Problem, Test};
use claim::CaseBounds;
use cursor::Cursor;

/// What a checker says of an output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every answer is right.
    Accepted,
    /// An answer has the right form but is wrong, for this reason.
    Wrong(String),
    /// The output does not have the problem's form, for this reason.
    Malformed(String),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accepted => f.write_str("accepted"),
            Self::Wrong(reason) => write!(f, "wrong answer: {reason}"),
            Self::Malformed(reason) => write!(f, "malformed output: {reason}"),
        }
    }
}

impl Problem {
    /// Tries the output's form on routes of 0, 1 and 2 steps, each followed by another.
    pub(crate) fn accepts_its_own_answers(&self) -> bool {
        let mazes = [1, 2, 3, 1].into_iter().filter_map(|cols| TileGrid::open(1, cols).ok()).map(Maze::new);
        // The rules could leave these mazes no route, and make no difference to the form.
        let test = Test::under(Rules::default(), self, mazes.map(Into::into).collect(), "");
        test.is_ok_and(|test| test.first_fault(&test.answer()).is_ok())
    }
}

impl Test<'_> {
    /// Judges an output, up to its first fault. Any shortest route is right where the problem says
    /// so. A byte order mark, CRLF or CR, spaces at a line's end and final empty lines are forgiven.
    ///
    /// # Errors
    /// If the source, which `name` stands for, fails.
    pub fn check(&self, output: impl Read, name: &str) -> Result<Verdict, ReadError> {
        let (mut text, longest) = (Vec::new(), self.longest_output());
        let mut source = mazekit_formats::decode_text(output).take(longest as u64 + 1);
        source.read_to_end(&mut text).map_err(|error| ReadError::io(name, error))?;
        if text.len() > longest {
            return Ok(Verdict::Malformed(format!("it is over {longest} bytes, more than any answer needs")));
        }
        // Beside newlines, a carriage return is only trailing space.
        if !text.contains(&b'\n') {
            text.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
        let Err(fault) = self.first_fault(&text) else { return Ok(Verdict::Accepted) };
        // Compilers and consoles on Chinese Windows write GBK unless they are told not to.
        if !text.is_ascii() && self.first_fault(encoding_rs::GBK.decode(&text).0.as_bytes()).is_ok() {
            let advice =
                "the answer is right, but its encoding is GBK: save the source as UTF-8, and print that";
            return Ok(Verdict::Malformed(advice.into()));
        }
        Ok(fault)
    }

    fn first_fault(&self, text: &[u8]) -> Result<(), Verdict> {
        let mut cursor = Cursor::new(text, self.problem.output.compare);
        for case in 0..self.levels.len() {
            // The case is judged even if the output has ended, because a route of no moves may print
            // as nothing.
            cursor = self.judge_case(case, cursor).map_err(|fault| match case {
                _ if !cursor.is_at_end() => fault,
                0 => Verdict::Malformed("it is empty".into()),
                _ => Verdict::Malformed(format!("it ends after {case} of {} answers", self.levels.len())),
            })?;
        }
        if cursor.is_at_end() {
            return Ok(());
        }
        let (line, text) = cursor.next_text();
        Err(Verdict::Malformed(format!("line {line}: {} follows the last answer", quoted(text))))
    }

    /// Returns where the next answer begins.
    fn judge_case<'t>(&self, case: usize, cursor: Cursor<'t>) -> Result<Cursor<'t>, Verdict> {
        let (output, level) = (&self.problem.output, &self.levels[case]);
        let label = if self.levels.len() > 1 { format!("case {}, ", case + 1) } else { String::new() };
        let wrong = |reason: String| Verdict::Wrong(format!("{label}{reason}"));
        let next_start = self.levels.get(case + 1).map(|next| next.stacked().starts()[0]);
        let bounds = CaseBounds { index: case, level, next_start };
        let no_route = claim::read_no_route(output, case, cursor);
        let fault = match (&self.solutions[case], no_route) {
            (Err(_), Some(after)) => return Ok(after),
            (best, _) => match (best, claim::read(output, bounds, cursor)) {
                (Ok(best), Ok((claim, after))) => match walk::judge(output, bounds, best, &claim) {
                    Ok(()) => return Ok(after),
                    Err(reason) => wrong(reason),
                },
                (Err(_), Ok(_)) if self.problem.input.target == Target::Everywhere => {
                    wrong("some floor is out of reach, but the answer says that none is".into())
                }
                (Err(_), Ok(_)) => wrong("there is no route, but the answer says there is".into()),
                (_, Err(mismatch)) => {
                    Verdict::Malformed(format!("{label}{}", mismatch.describe(output, case, cursor)))
                }
            },
        };
        Err(match (&self.solutions[case], no_route) {
            (Ok(best), Some(_)) => wrong(walk::denial(output, bounds, best)),
            _ => fault,
        })
    }
}
