//! Writing answers as a problem demands.

use mazekit_formats::{PathWriter, write_moves};
use mazekit_grid::Route;
use mazekit_solver::NoRoute;

use crate::Problem;
use crate::problem::{AnswerField, Output, Piece};

/// Writes a problem's answers, byte for byte. Make one for each thread, with [`Problem::answers`].
#[derive(Clone, Debug)]
pub struct Answers {
    output: Output,
    paths: PathWriter,
}

impl Problem {
    /// A writer of this problem's answers.
    pub fn answers(&self) -> Answers {
        let Output { position, separator, origin, .. } = &self.output;
        Answers { paths: PathWriter::new(position.texts(), separator, *origin), output: self.output.clone() }
    }
}

impl Answers {
    /// Appends one case's answer, and says whether it is one that the problem has words for.
    /// Where a problem promises a route and there is none, it writes `no path` and returns false.
    ///
    /// An answer always begins a line, but some problems' answers do not end one. So if `out`
    /// ends inside a line, a newline comes first; whoever joins two buffers does the same.
    #[inline]
    pub fn write(&mut self, found: Result<&Route, NoRoute>, out: &mut Vec<u8>) -> bool {
        if out.last().is_some_and(|&last| last != b'\n') {
            out.push(b'\n');
        }
        match (found, &self.output.no_route) {
            (Ok(route), _) => self.write_route(route, out),
            (Err(_), Some(words)) => out.extend_from_slice(words.as_bytes()),
            (Err(reason), None) => out.extend_from_slice(format!("{reason}\n").as_bytes()),
        }
        found.is_ok() || self.output.no_route.is_some()
    }

    #[inline]
    fn write_route(&mut self, route: &Route, out: &mut Vec<u8>) {
        const ENDLESS: &str = "a Vec takes every write";
        let mut digits = itoa::Buffer::new();
        for piece in &self.output.answer.0 {
            match piece {
                Piece::Text(text) => out.extend_from_slice(text.as_bytes()),
                Piece::Field(AnswerField::Steps) => out.extend(digits.format(route.steps()).bytes()),
                Piece::Field(AnswerField::Tiles) => out.extend(digits.format(route.steps() + 1).bytes()),
                Piece::Field(AnswerField::Moves) => write_moves(route, out).expect(ENDLESS),
                Piece::Field(AnswerField::Path) => self.paths.write(route, out).expect(ENDLESS),
            }
        }
    }
}
