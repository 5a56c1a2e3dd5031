//! One answer, and its text in each style.

use std::io::{self, Write};

use mazekit_formats::{PathWriter, Unit, write_moves};
use mazekit_grid::{Maze, Pos, Route};
use mazekit_solver::NoRoute;

use crate::answer::settings::{AnswerSettings, Style};

/// A route or the reason that there is none, with what was asked.
///
/// ```
/// use mazekit::{Answer, Maze, Solver, TileGrid, Unit};
///
/// let maze = Maze::new(TileGrid::open(1, 2)?);
/// assert_eq!(
///     Answer::new(&maze, Unit::Tiles, Solver::new().solve(&maze)).to_json(),
///     r#"{"unit":"tiles","start":[0,0],"goal":[0,1],"steps":1,"moves":"R","path":[[0,0],[0,1]]}"#
/// );
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    unit: Unit,
    /// These ends are shown only if there is no route, since a route has its own.
    start: Pos,
    goal: Option<Pos>,
    route: Result<&'a Route, NoRoute>,
}

impl<'a> Answer<'a> {
    /// The answer to a maze whose positions count `unit`.
    #[inline]
    pub fn new(maze: &Maze, unit: Unit, route: Result<&'a Route, NoRoute>) -> Self {
        Self { unit, start: maze.starts()[0], goal: maze.goals().first().copied(), route }
    }

    /// The answer to one query on a grid.
    pub fn between(start: Pos, goal: Pos, unit: Unit, route: Result<&'a Route, NoRoute>) -> Self {
        Self { unit, start, goal: Some(goal), route }
    }

    /// The answer as one line of JSON, with no newline, as `docs/solving.md` describes.
    pub fn to_json(&self) -> String {
        let mut json = Vec::new();
        self.write_json(&mut json_paths(), &mut json).expect("writing to memory cannot fail");
        String::from_utf8(json).expect("the JSON is ASCII")
    }

    /// This streams by hand, because a path can run to gigabytes. Every string in it is one of ours
    /// and needs no escaping.
    fn write_json(&self, paths: &mut PathWriter, out: &mut impl Write) -> io::Result<()> {
        let (start, goal) =
            self.route.map_or((self.start, self.goal), |route| (route.start(), Some(route.goal())));
        write!(out, r#"{{"unit":"{}","start":[{},{}],"goal":"#, self.unit, start.row, start.col)?;
        match goal {
            Some(goal) => write!(out, "[{},{}]", goal.row, goal.col)?,
            None => write!(out, "null")?,
        }
        match self.route {
            Ok(route) => {
                write!(out, r#","steps":{},"moves":""#, route.steps())?;
                write_moves(route, out)?;
                write!(out, r#"","path":["#)?;
                paths.write(route, out)?;
                write!(out, "]}}")
            }
            Err(reason) => write!(out, r#","steps":null,"reason":"{reason}"}}"#),
        }
    }
}

fn json_paths() -> PathWriter {
    PathWriter::new(["[", ",", "]"], ",", 0)
}

/// Writes one answer after another. It keeps tables, so each thread makes one and reuses it.
pub(super) enum AnswerWriter {
    Styled(Style, PathWriter),
    #[cfg(feature = "judge")]
    Judged(Box<mazekit_judge::Answers>),
}

impl AnswerWriter {
    pub(super) fn new(settings: &AnswerSettings) -> Self {
        #[cfg(feature = "judge")]
        if let Some(problem) = settings.problem {
            return Self::Judged(problem.answers().into());
        }
        match settings.style {
            Style::Json => Self::Styled(Style::Json, json_paths()),
            style => Self::Styled(style, PathWriter::new(["(", ",", ")"], "\n", 0)),
        }
    }

    /// Whether an answer's text never depends on the answer before, so that threads can share the work.
    pub(super) fn answers_stand_alone(&self) -> bool {
        match self {
            Self::Styled(..) => true,
            #[cfg(feature = "judge")]
            Self::Judged(answers) => answers.ends_every_line(),
        }
    }

    /// Returns whether the maze counts as answered: it has a route, or the problem has words for none.
    #[inline]
    pub(super) fn write(&mut self, answer: Answer, out: &mut impl Write) -> io::Result<bool> {
        match (self, answer.route) {
            #[cfg(feature = "judge")]
            (Self::Judged(answers), route) => return answers.write(route, out),
            (Self::Styled(Style::Json, paths), _) => answer.write_json(paths, out)?,
            (Self::Styled(Style::Path, paths), Ok(route)) => paths.write(route, out)?,
            (Self::Styled(Style::Moves, _), Ok(route)) => write_moves(route, out)?,
            (_, route) => return write_steps(route.map(Route::steps), out),
        }
        out.write_all(b"\n").map(|()| answer.route.is_ok())
    }
}

/// Writes a line with the steps or the reason for none, and returns whether there were steps.
#[inline]
pub(super) fn write_steps(steps: Result<usize, NoRoute>, out: &mut impl Write) -> io::Result<bool> {
    // `write!` would take most of the time that a small maze needs.
    match steps {
        Ok(steps) => out.write_all(itoa::Buffer::new().format(steps).as_bytes())?,
        Err(reason) => out.write_all(reason.as_str().as_bytes())?,
    }
    out.write_all(b"\n").map(|()| steps.is_ok())
}
