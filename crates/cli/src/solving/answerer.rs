//! One thread's share of the work: solving mazes and printing their answers.

use std::io::{self, Write};

use mazekit_formats::Unit;
use mazekit_grid::{Maze, Route};
use mazekit_judge::Answers;
use mazekit_solver::{Lanes, NoRoute, Solver};

use super::style::{Printer, Question};
use super::timings::Stage;
use super::{Job, Timings};
use crate::console;
use crate::status::Status;

/// From this many places, solving takes long enough to show a spinner.
pub(super) const HUGE: usize = 1 << 26;

#[derive(Debug)]
pub(super) struct Answerer {
    solver: Solver,
    lanes: Lanes,
    scribe: Scribe,
    pub(super) timings: Timings,
}

#[derive(Debug)]
struct Scribe {
    printer: Printer,
    judged: Option<Answers>,
    status: Status,
}

impl Answerer {
    pub(super) fn new(job: &Job, timings: Timings) -> Self {
        let (printer, judged) = (Printer::new(job.style), job.problem.map(|problem| problem.answers()));
        let scribe = Scribe { printer, judged, status: Status::DONE };
        Self { solver: Solver::with_order(job.order), lanes: Lanes::new(job.order), scribe, timings }
    }

    pub(super) fn status(&self) -> Status {
        self.scribe.status
    }

    pub(super) fn answer_all(&mut self, mazes: &[(Maze, Unit)], out: &mut impl Write) -> io::Result<()> {
        self.timings.lap(Stage::Read);
        let (groups, rest) = mazes.as_chunks::<{ Lanes::COUNT }>();
        for group in groups {
            let Some(answers) = self.lanes.solve(group.each_ref().map(|(maze, _)| maze)) else {
                self.answer_singly(group, out)?;
                continue;
            };
            self.timings.lap(Stage::Solve);
            for ((maze, unit), answer) in group.iter().zip(answers) {
                self.scribe.write(maze, *unit, answer, out)?;
            }
            self.timings.lap(Stage::Write);
        }
        self.answer_singly(rest, out)
    }

    fn answer_singly(&mut self, mazes: &[(Maze, Unit)], out: &mut impl Write) -> io::Result<()> {
        for (maze, unit) in mazes {
            let spinner = (size(maze) >= HUGE).then(|| console::spinner("solving"));
            let answer = self.solver.solve(maze);
            drop(spinner);
            self.timings.lap(Stage::Solve);
            self.scribe.write(maze, *unit, answer, out)?;
            self.timings.lap(Stage::Write);
        }
        Ok(())
    }
}

impl Scribe {
    #[inline]
    fn write(
        &mut self,
        maze: &Maze,
        unit: Unit,
        answer: Result<&Route, NoRoute>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let is_answered = if let Some(judged) = &mut self.judged {
            judged.write(answer, out)?
        } else {
            let question = Question { unit, start: maze.starts()[0], goal: maze.goals().first().copied() };
            self.printer.print(question, answer, out)?;
            answer.is_ok()
        };
        self.status.note_answer(is_answered);
        Ok(())
    }
}

#[inline]
pub(super) fn size(maze: &Maze) -> usize {
    maze.layout().rows() * maze.layout().cols()
}
