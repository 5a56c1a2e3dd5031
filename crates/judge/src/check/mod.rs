//! Judging a program's output.

mod claim;
mod cursor;
mod review;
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
use review::Objection;
pub use review::Review;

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
        Ok(self.review(output, name)?.verdict)
    }

    /// As [`Test::check`], with the place of the fault.
    ///
    /// ```
    /// let problem = mazekit_judge::Problem::load("hj43")?;
    /// let test = problem.read_test("2 2\n0 1\n0 0\n".as_bytes(), "input")?;
    /// let review = test.review("(0,0)\n(0,1)\n(1,1)\n".as_bytes(), "output")?;
    /// assert_eq!((review.case, review.fault), (Some(0), Some((0, 1).into())));
    /// # Ok::<(), mazekit_formats::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// As [`Test::check`].
    pub fn review(&self, output: impl Read, name: &str) -> Result<Review, ReadError> {
        let (mut text, longest) = (Vec::new(), self.longest_output());
        let mut source = mazekit_formats::decode_text(output).take(longest as u64 + 1);
        source.read_to_end(&mut text).map_err(|error| ReadError::io(name, error))?;
        if text.len() > longest {
            let reason = format!("it is over {longest} bytes, more than any answer needs");
            return Ok(Review::of(Verdict::Malformed(reason)));
        }
        // Beside newlines, a carriage return is only trailing space.
        if !text.contains(&b'\n') {
            text.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
        let Err(fault) = self.first_fault(&text) else { return Ok(Review::of(Verdict::Accepted)) };
        // Compilers and consoles on Chinese Windows write GBK unless they are told not to.
        if !text.is_ascii() && self.first_fault(encoding_rs::GBK.decode(&text).0.as_bytes()).is_ok() {
            let advice =
                "the answer is right, but its encoding is GBK: save the source as UTF-8, and print that";
            return Ok(Review::of(Verdict::Malformed(advice.into())));
        }
        Ok(fault)
    }

    fn first_fault(&self, text: &[u8]) -> Result<(), Review> {
        let mut cursor = Cursor::new(text, self.problem.output.compare);
        for case in 0..self.levels.len() {
            // The case is judged even if the output has ended, because a route of no moves may print
            // as nothing.
            cursor = self.judge_case(case, cursor).map_err(|fault| match case {
                _ if !cursor.is_at_end() => fault,
                0 => malformed(case, "it is empty".into()),
                _ => malformed(case, format!("it ends after {case} of {} answers", self.levels.len())),
            })?;
        }
        if cursor.is_at_end() {
            return Ok(());
        }
        let (line, text) = cursor.next_text();
        Err(Review::of(Verdict::Malformed(format!("line {line}: {} follows the last answer", quoted(text)))))
    }

    /// Returns where the next answer begins.
    fn judge_case<'t>(&self, case: usize, cursor: Cursor<'t>) -> Result<Cursor<'t>, Review> {
        let (output, level) = (&self.problem.output, &self.levels[case]);
        let label = if self.levels.len() > 1 { format!("case {}, ", case + 1) } else { String::new() };
        let wrong = |reason: String| self.review_of(case, &label, Objection::from(reason));
        let next_start = self.levels.get(case + 1).map(|next| next.stacked().starts()[0]);
        let bounds = CaseBounds { index: case, level, next_start };
        let no_route = claim::read_no_route(output, case, cursor);
        let fault = match (&self.solutions[case], no_route) {
            (Err(_), Some(after)) => return Ok(after),
            (best, _) => match (best, claim::read(output, bounds, cursor)) {
                (Ok(best), Ok((claim, after))) => match walk::judge(output, bounds, best, &claim) {
                    Ok(()) => return Ok(after),
                    Err(objection) => self.review_of(case, &label, objection),
                },
                (Err(_), Ok(_)) if self.problem.input.target == Target::Everywhere => {
                    wrong("some floor is out of reach, but the answer says that none is".into())
                }
                (Err(_), Ok(_)) => wrong("there is no route, but the answer says there is".into()),
                (_, Err(mismatch)) => {
                    malformed(case, format!("{label}{}", mismatch.describe(output, case, cursor)))
                }
            },
        };
        Err(match (&self.solutions[case], no_route) {
            (Ok(best), Some(_)) => wrong(walk::denial(output, bounds, best)),
            _ => fault,
        })
    }
}

fn malformed(case: usize, reason: String) -> Review {
    Review { case: Some(case), ..Review::of(Verdict::Malformed(reason)) }
}
