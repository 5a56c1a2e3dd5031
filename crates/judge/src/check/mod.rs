//! Judging a program's output.

mod claim;
mod cursor;
mod walk;

use std::fmt;
use std::io::Read;

use mazekit_formats::ReadError;
use mazekit_grid::{Maze, TileGrid};

use crate::lines::quoted;
use crate::{Problem, Test};
use claim::PathBounds;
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
        let test = Test::new(self, mazes.collect(), "");
        test.first_fault(Cursor::new(&test.answer())).is_ok()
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
        Ok(self.first_fault(Cursor::new(&text)).err().unwrap_or(Verdict::Accepted))
    }

    fn first_fault(&self, mut cursor: Cursor) -> Result<(), Verdict> {
        for case in 0..self.mazes.len() {
            // The case is judged even if the output has ended, because a route of no moves may print
            // as nothing.
            cursor = self.judge_case(case, cursor).map_err(|fault| match case {
                _ if !cursor.is_at_end() => fault,
                0 => Verdict::Malformed("it is empty".into()),
                _ => Verdict::Malformed(format!("it ends after {case} of {} answers", self.mazes.len())),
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
        let (output, maze) = (&self.problem.output, &self.mazes[case]);
        let label = if self.mazes.len() > 1 { format!("case {}, ", case + 1) } else { String::new() };
        let wrong = |reason: String| Verdict::Wrong(format!("{label}{reason}"));
        let ends = PathBounds {
            goal: maze.goals()[0],
            next_start: self.mazes.get(case + 1).map(|next| next.starts()[0]),
        };
        let no_route = claim::read_no_route(output, cursor);
        let fault = match (&self.routes[case], no_route) {
            (Err(_), Some(after)) => return Ok(after),
            (best, _) => match (best, claim::read(output, ends, cursor)) {
                (Ok(best), Ok((claim, after))) => match walk::judge(output, maze, best, &claim) {
                    Ok(()) => return Ok(after),
                    Err(reason) => wrong(reason),
                },
                (Err(_), Ok(_)) => wrong("there is no route, but the answer says there is".into()),
                (_, Err(mismatch)) => {
                    Verdict::Malformed(format!("{label}{}", mismatch.describe(output, cursor)))
                }
            },
        };
        Err(match (&self.routes[case], no_route) {
            (Ok(best), Some(_)) => wrong(format!(
                "the answer says there is no route, but one takes {}",
                walk::steps(best.steps())
            )),
            _ => fault,
        })
    }
}
