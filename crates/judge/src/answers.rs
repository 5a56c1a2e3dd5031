//! Writes answers in the form that a problem demands.

use std::io::{self, Write};

use mazekit_formats::{PathWriter, write_moves};
use mazekit_grid::Route;
use mazekit_solver::NoRoute;

use crate::Problem;
use crate::problem::{AnswerField, OutputRules, TemplatePart};

/// Writes the answers to one input, byte for byte. It comes from [`Problem::answers`].
#[derive(Clone, Debug)]
pub struct Answers {
    output: OutputRules,
    paths: PathWriter,
    /// Whether the answer with a route, and the one without, leave their last line open.
    leaves_open: [bool; 2],
    owes_newline: bool,
}

impl Problem {
    /// A writer of this problem's answers.
    pub fn answers(&self) -> Answers {
        let OutputRules { answer, no_route, position, separator, origin, .. } = &self.output;
        Answers {
            output: self.output.clone(),
            paths: PathWriter::new(position.texts(), separator, *origin),
            leaves_open: [!answer.ends_line(), no_route.as_ref().is_some_and(|words| !words.ends_with('\n'))],
            owes_newline: false,
        }
    }
}

impl Answers {
    /// Writes the next case's answer, and says whether it is one that the problem has words for.
    /// Where a problem promises a route and there is none, it writes `no path` and returns false.
    ///
    /// An answer that does not end its last line gets a newline only if another follows.
    ///
    /// # Errors
    /// If `out` fails.
    #[inline]
    pub fn write(&mut self, found: Result<&Route, NoRoute>, out: &mut impl Write) -> io::Result<bool> {
        if std::mem::replace(&mut self.owes_newline, self.leaves_open[usize::from(found.is_err())]) {
            out.write_all(b"\n")?;
        }
        match (found, &self.output.no_route) {
            (Ok(route), _) => self.write_route(route, out).map(|()| true),
            (Err(_), Some(words)) => out.write_all(words.as_bytes()).map(|()| true),
            (Err(reason), None) => writeln!(out, "{reason}").map(|()| false),
        }
    }

    /// Whether every answer of this problem ends with a newline.
    ///
    /// If so, no answer depends on the one before it, so clones of this writer may answer different
    /// cases on different threads, and their output may be joined in order.
    pub fn ends_every_line(&self) -> bool {
        self.leaves_open == [false; 2]
    }

    #[inline]
    fn write_route(&mut self, route: &Route, out: &mut impl Write) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        self.output.answer.0.iter().try_for_each(|piece| match piece {
            TemplatePart::Text(text) => out.write_all(text.as_bytes()),
            TemplatePart::Field(AnswerField::Steps) => out.write_all(digits.format(route.steps()).as_bytes()),
            TemplatePart::Field(AnswerField::Tiles) => {
                out.write_all(digits.format(route.steps() + 1).as_bytes())
            }
            TemplatePart::Field(AnswerField::Moves) => write_moves(route, out),
            TemplatePart::Field(AnswerField::Path) => self.paths.write(route, out),
        })
    }
}
