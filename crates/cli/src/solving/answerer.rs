//! One thread's share of the work: solving a maze and printing its answer.

use std::io::{self, Write};

use mazekit_formats::Unit;
use mazekit_grid::{Maze, Order};
use mazekit_solver::Solver;

use super::style::Question;
use super::{Desk, Printer, Stage, Timings};
use crate::console;
use crate::output::Output;
use crate::status::Status;

/// From this many places, solving takes long enough to show a spinner.
pub(super) const HUGE: usize = 1 << 26;

#[derive(Debug)]
pub(crate) struct Answerer {
    solver: Solver,
    printer: Printer,
    pub(crate) timings: Timings,
    pub(crate) status: Status,
}

impl Answerer {
    pub(crate) fn new(order: Order, printer: Printer, timings: Timings) -> Self {
        Self { solver: Solver::with_order(order), printer, timings, status: Status::DONE }
    }

    #[inline]
    pub(super) fn answer(&mut self, maze: &Maze, unit: Unit, out: &mut impl Write) -> io::Result<()> {
        self.timings.lap(Stage::Read);
        let spinner = (size(maze) >= HUGE).then(|| console::spinner("solving"));
        let answer = self.solver.solve(maze);
        drop(spinner);
        self.timings.lap(Stage::Solve);
        self.status = self.status.max(Status::of_answer(&answer));
        let question = Question { unit, start: maze.starts()[0], goal: maze.goals().first().copied() };
        self.printer.print(question, answer, out)?;
        self.timings.lap(Stage::Write);
        Ok(())
    }
}

#[inline]
pub(super) fn size(maze: &Maze) -> usize {
    maze.layout().rows() * maze.layout().cols()
}

/// Answers each maze at once, on the thread that read it.
pub(crate) struct Solo {
    pub(crate) answerer: Answerer,
    pub(crate) out: Output,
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
