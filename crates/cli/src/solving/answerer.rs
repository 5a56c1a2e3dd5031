//! One thread's share of the work: solving a maze and printing its answer.

use std::io::{self, Write};

use mazekit_formats::Unit;
use mazekit_grid::Maze;
use mazekit_judge::Answers;
use mazekit_solver::Solver;

use super::style::{Printer, Question};
use super::timings::Stage;
use super::{Desk, Job, Timings};
use crate::console;
use crate::output::Output;
use crate::status::Status;

/// From this many places, solving takes long enough to show a spinner.
pub(super) const HUGE: usize = 1 << 26;

#[derive(Debug)]
pub(super) struct Answerer {
    solver: Solver,
    printer: Printer,
    judged: Option<Answers>,
    pub(super) timings: Timings,
    pub(super) status: Status,
}

impl Answerer {
    pub(super) fn new(job: &Job, timings: Timings) -> Self {
        let (solver, printer) = (Solver::with_order(job.order), Printer::new(job.style));
        Self {
            solver,
            printer,
            judged: job.problem.map(|problem| problem.answers()),
            timings,
            status: Status::DONE,
        }
    }

    #[inline]
    pub(super) fn answer(&mut self, maze: &Maze, unit: Unit, out: &mut impl Write) -> io::Result<()> {
        self.timings.lap(Stage::Read);
        let spinner = (size(maze) >= HUGE).then(|| console::spinner("solving"));
        let answer = self.solver.solve(maze);
        drop(spinner);
        self.timings.lap(Stage::Solve);
        let is_answered = if let Some(judged) = &mut self.judged {
            judged.write(answer, out)?
        } else {
            let question = Question { unit, start: maze.starts()[0], goal: maze.goals().first().copied() };
            self.printer.print(question, answer, out)?;
            answer.is_ok()
        };
        self.status.note_answer(is_answered);
        self.timings.lap(Stage::Write);
        Ok(())
    }
}

#[inline]
pub(super) fn size(maze: &Maze) -> usize {
    maze.layout().rows() * maze.layout().cols()
}

/// Answers each maze at once, on the thread that read it.
pub(super) struct Solo {
    pub(super) answerer: Answerer,
    pub(super) out: Output,
}

impl Desk for Solo {
    #[inline]
    fn take(&mut self, maze: &mut Maze, unit: Unit) -> io::Result<()> {
        self.answerer.answer(maze, unit, &mut self.out)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.answerer.timings.lap(Stage::Read);
        self.out.flush()?;
        self.answerer.timings.lap(Stage::Write);
        Ok(())
    }
}
