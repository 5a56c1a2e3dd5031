//! The `--print` styles.

use std::io::{self, Write};

use clap::ValueEnum;
use mazekit_formats::{PathWriter, Unit, write_moves};
use mazekit_grid::{Pos, Route};
use mazekit_solver::NoRoute;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Style {
    #[default]
    Path,
    Moves,
    Steps,
    Json,
}

/// What was asked, for the style that repeats it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Question {
    pub(crate) unit: Unit,
    pub(crate) start: Pos,
    pub(crate) goal: Option<Pos>,
}

#[derive(Clone, Debug)]
pub(crate) struct Printer {
    style: Style,
    path: PathWriter,
}

impl Printer {
    pub(crate) fn new(style: Style) -> Self {
        let path = match style {
            Style::Json => PathWriter::new(["[", ",", "]"], ",", 0),
            _ => PathWriter::new(["(", ",", ")"], "\n", 0),
        };
        Self { style, path }
    }

    #[inline]
    pub(crate) fn print(
        &mut self,
        question: Question,
        answer: Result<&Route, NoRoute>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        match (self.style, answer) {
            (Style::Json, _) => self.print_json(question, answer, out)?,
            (Style::Path, Ok(route)) => self.path.write(route, out)?,
            (Style::Moves, Ok(route)) => write_moves(route, out)?,
            _ => return print_steps(answer.map(Route::steps), out),
        }
        out.write_all(b"\n")
    }

    /// Streams, because a path can run to gigabytes. Every string here is one of ours, in ASCII.
    fn print_json(
        &mut self,
        question: Question,
        answer: Result<&Route, NoRoute>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (start, goal) =
            answer.map_or((question.start, question.goal), |route| (route.start(), Some(route.goal())));
        write!(out, r#"{{"unit":"{}","start":[{},{}],"goal":"#, question.unit, start.row, start.col)?;
        match goal {
            Some(goal) => write!(out, "[{},{}]", goal.row, goal.col)?,
            None => write!(out, "null")?,
        }
        match answer {
            Ok(route) => {
                write!(out, r#","steps":{},"moves":""#, route.steps())?;
                write_moves(route, out)?;
                write!(out, r#"","path":["#)?;
                self.path.write(route, out)?;
                write!(out, "]}}")
            }
            Err(reason) => write!(out, r#","steps":null,"reason":"{reason}"}}"#),
        }
    }
}

#[inline]
pub(crate) fn print_steps(steps: Result<usize, NoRoute>, out: &mut impl Write) -> io::Result<()> {
    match steps {
        Ok(steps) => out.write_all(itoa::Buffer::new().format(steps).as_bytes())?,
        // Not `write!`, which would be most of the time that a small maze with no route takes.
        Err(reason) => out.write_all(reason.as_str().as_bytes())?,
    }
    out.write_all(b"\n")
}
