//! Answers mazes on the thread that read them.

use std::io::{self, Write};

use mazekit_formats::Unit;
use mazekit_grid::Maze;
use mazekit_solver::Lanes;

use super::Desk;
use super::answerer::Answerer;
use super::batch::{Batch, LEAST_SIZE};
use super::timings::Stage;
use crate::output::Output;

/// Enough small mazes to fill the lanes a few times, and few enough to stay in the nearest cache.
const BATCH_SIZE: usize = 4 * Lanes::COUNT * LEAST_SIZE;

pub(super) struct Solo {
    pub(super) answerer: Answerer,
    waiting: Batch,
    out: Output,
}

impl Solo {
    pub(super) fn new(answerer: Answerer, out: Output) -> Self {
        Self { answerer, waiting: Batch::default(), out }
    }
}

impl Desk for Solo {
    #[inline]
    fn take(&mut self, maze: &mut Maze, unit: Unit) -> io::Result<()> {
        self.waiting.push(maze, unit);
        if self.waiting.size < BATCH_SIZE {
            return Ok(());
        }
        self.waiting.answer(&mut self.answerer, &mut self.out)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.waiting.answer(&mut self.answerer, &mut self.out)?;
        self.out.flush()?;
        self.answerer.timings.lap(Stage::Write);
        Ok(())
    }
}
