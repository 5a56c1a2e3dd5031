//! Writes answers in the form that a problem demands.

use std::io::{self, Write};

use mazekit_formats::{PathWriter, write_moves};
use mazekit_grid::Route;
use mazekit_level::Level;
use mazekit_solver::{DistanceMap, NoRoute, Puzzle};

use crate::Problem;
use crate::problem::{AnswerField, OutputRules, TemplatePart};
use crate::solution::Solution;

/// Writes the answers to one input, byte for byte. It comes from [`Problem::answers`].
#[derive(Clone, Debug)]
pub struct Answers {
    output: OutputRules,
    paths: PathWriter,
    /// Whether the answer with a route, and the one without, leave their last line open.
    leaves_open: [bool; 2],
    owes_newline: bool,
    /// How many answers have been written.
    count: usize,
}

impl Problem {
    /// A writer of this problem's answers.
    pub fn answers(&self) -> Answers {
        let OutputRules { answer, no_route, position, separator, origin, .. } = &self.output;
        Answers {
            output: self.output.clone(),
            paths: PathWriter::new(position.texts(), separator, *origin),
            leaves_open: [!answer.ends_line(), no_route.as_ref().is_some_and(|words| !words.ends_line())],
            owes_newline: false,
            count: 0,
        }
    }
}

impl Answers {
    /// Writes the answer to a [classic](Problem::is_classic) problem's next case, and says whether it is one that the problem has words for.
    /// Where a problem promises a route and there is none, it writes `no path` and returns false.
    ///
    /// An answer that does not end its last line gets a newline only if another follows.
    ///
    /// # Errors
    /// If `out` fails.
    #[inline]
    pub fn write(&mut self, found: Result<&Route, NoRoute>, out: &mut impl Write) -> io::Result<bool> {
        self.write_with(found, out, |this, field, route, out| match field {
            AnswerField::Moves | AnswerField::Path => this.write_route(field, route, out),
            _ => write_number(route.steps() + usize::from(field == AnswerField::Tiles), out),
        })
    }

    /// As [`Answers::write`], for any problem. It solves a case, which must be under the problem's
    /// [rules](Problem::rules).
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_puzzle(&mut self, puzzle: &mut Puzzle, out: &mut impl Write) -> io::Result<bool> {
        let found = self.output.solve(puzzle);
        self.write_solution(puzzle.level(), &found, out)
    }

    /// Whether every answer of this problem ends with a newline, and has no case number in it.
    ///
    /// If so, no answer depends on the one before it, so clones of this writer may answer different
    /// cases on different threads, and their output may be joined in order.
    pub fn ends_every_line(&self) -> bool {
        let mut templates = self.output.no_route.iter().chain([&self.output.answer]);
        self.leaves_open == [false; 2] && !templates.any(|template| template.has_any(&[AnswerField::Case]))
    }

    pub(crate) fn write_solution(
        &mut self,
        level: &Level,
        found: &Result<Solution, NoRoute>,
        out: &mut impl Write,
    ) -> io::Result<bool> {
        self.write_with(found.as_ref().map_err(|&reason| reason), out, |this, field, solution, out| {
            match (field, solution) {
                (AnswerField::Distances, Solution::Map(map)) => this.write_table(level, map, out),
                (AnswerField::Moves | AnswerField::Path, Solution::Route(trail)) => {
                    let route =
                        Route::new(level.stacked().layout(), trail.start().pos(), trail.moves().into());
                    this.write_route(field, &route.ok_or(io::ErrorKind::InvalidInput)?, out)
                }
                _ => write_number(this.output.number(field, level, solution), out),
            }
        })
    }

    /// `write_field` writes each field but the case's number.
    #[inline]
    fn write_with<T: Copy, W: Write>(
        &mut self,
        found: Result<T, NoRoute>,
        out: &mut W,
        write_field: impl Fn(&mut Self, AnswerField, T, &mut W) -> io::Result<()>,
    ) -> io::Result<bool> {
        if std::mem::replace(&mut self.owes_newline, self.leaves_open[usize::from(found.is_err())]) {
            out.write_all(b"\n")?;
        }
        self.count += 1;
        let found = match (found, &self.output.no_route) {
            (Ok(found), _) => found,
            (Err(_), Some(words)) => {
                return out.write_all(words.for_case(self.count - 1).as_bytes()).map(|()| true);
            }
            (Err(reason), None) => return writeln!(out, "{reason}").map(|()| false),
        };
        for nth in 0..self.output.answer.0.len() {
            match self.output.answer.0[nth] {
                TemplatePart::Text(ref text) => out.write_all(text.as_bytes())?,
                TemplatePart::Field(AnswerField::Case) => write_number(self.count, out)?,
                TemplatePart::Field(field) => write_field(self, field, found, out)?,
            }
        }
        Ok(true)
    }

    #[inline]
    fn write_route(&mut self, field: AnswerField, route: &Route, out: &mut impl Write) -> io::Result<()> {
        if field == AnswerField::Moves { write_moves(route, out) } else { self.paths.write(route, out) }
    }

    /// The last row's line is left for the template to end.
    fn write_table(&self, level: &Level, map: &DistanceMap, out: &mut impl Write) -> io::Result<()> {
        let (mut digits, width) = (itoa::Buffer::new(), self.output.width);
        level.spots().try_for_each(|spot| {
            out.write_all(if spot.col == 0 && spot.row > 0 { b"\n" } else { b"" })?;
            let number = digits.format(self.output.entry(level, map, spot));
            let spaces = width.saturating_sub(number.len()).max(usize::from(spot.col + 1 < level.cols()));
            out.write_all(number.as_bytes())?;
            out.write_all(&[b' '; 256][..spaces])
        })
    }
}

#[inline]
fn write_number(number: impl itoa::Integer, out: &mut impl Write) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(number).as_bytes())
}
