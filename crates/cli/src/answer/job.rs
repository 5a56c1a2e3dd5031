//! Mazes that are answered together, in memory that is used again and again.

use std::io::{self, Write};
use std::mem;

use mazekit_formats::Unit;
use mazekit_grid::{Maze, Route};
use mazekit_solver::{Puzzle, Solver};

use crate::answer::puzzle_writer::PuzzleWriter;
use crate::answer::settings::{Activity, AnswerSettings};
use crate::answer::writer::{Answer, AnswerWriter};
use crate::solve_many::{JOB_PLACES, job_places};

/// After a larger job its mazes are freed, or every slot could come to keep the largest maze's memory.
const MOST_PLACES_KEPT: usize = 2 * JOB_PLACES;
/// A longer route is not turned into text ahead of its turn, since the text is ten times its size.
const MOST_STEPS_AHEAD: usize = JOB_PLACES;

#[derive(Default)]
pub(super) struct AnswerJob {
    /// Those past `units.len()` are already answered, and are kept for their memory.
    mazes: Vec<Maze>,
    units: Vec<Unit>,
    /// These are answered after the mazes.
    pub(super) puzzles: Vec<(Puzzle, Unit)>,
    pub(super) places: usize,
    /// Whether no earlier job is unfinished, so that these answers can go straight to the output.
    pub(super) is_next: bool,
    /// Whether the output is to be flushed after these answers.
    pub(super) flushes: bool,
    /// Answers that were written ahead, and wait for the job's turn.
    text: Vec<u8>,
    /// The last maze's route, if it was too long for `text`. No earlier one can be that long.
    long_route: Option<Route>,
    lacks_answer: bool,
}

/// What one thread keeps from job to job.
pub(super) struct AnswerWorker<'a> {
    solver: Solver,
    threads: usize,
    writer: AnswerWriter,
    puzzle_writer: PuzzleWriter<'a>,
    watch: &'a (dyn Fn(Activity) + Sync),
}

impl AnswerJob {
    /// Takes a maze, and leaves an answered one in its place.
    #[inline]
    pub(super) fn push(&mut self, maze: &mut Maze, unit: Unit) {
        self.places += job_places(maze);
        if self.units.len() == self.mazes.len() {
            self.mazes.push(Maze::default());
        }
        mem::swap(&mut self.mazes[self.units.len()], maze);
        self.units.push(unit);
    }

    /// Writes what waited for the job's turn, and empties the job. Returns whether all were answered.
    pub(super) fn finish(&mut self, writer: &mut AnswerWriter, out: &mut impl Write) -> io::Result<bool> {
        out.write_all(&self.text)?;
        if let (Some(route), Some(&unit)) = (self.long_route.take(), self.units.last()) {
            writer.write(Answer::between(route.start(), route.goal(), unit, Ok(&route)), out)?;
        }
        if self.flushes {
            out.flush()?;
        }
        self.text.clear();
        self.units.clear();
        if mem::take(&mut self.places) > MOST_PLACES_KEPT {
            self.mazes.clear();
        }
        Ok(!mem::take(&mut self.lacks_answer))
    }
}

impl<'a> AnswerWorker<'a> {
    pub(super) fn new(settings: &AnswerSettings<'a>) -> Self {
        let (solver, writer) = (Solver::with_order(settings.order()), AnswerWriter::new(settings));
        Self {
            solver,
            threads: settings.threads,
            writer,
            puzzle_writer: PuzzleWriter::new(settings),
            watch: settings.watch,
        }
    }

    /// Answers a job that is next, straight to the output. It is often the only one, so it gets all the threads.
    pub(super) fn answer_now(&mut self, job: &mut AnswerJob, out: &mut impl Write) -> io::Result<()> {
        self.solver.set_threads(self.threads);
        self.answer(job, usize::MAX, out)
    }

    /// Answers a job that may have to wait for its turn, and leaves the answers in it.
    pub(super) fn answer_ahead(&mut self, job: &mut AnswerJob) -> io::Result<()> {
        let mut text = mem::take(&mut job.text);
        self.solver.set_threads(1);
        self.answer(job, MOST_STEPS_AHEAD, &mut text)?;
        job.text = text;
        Ok(())
    }

    fn answer(&mut self, job: &mut AnswerJob, most_steps: usize, out: &mut impl Write) -> io::Result<()> {
        let mazes = &job.mazes[..job.units.len()];
        (self.watch)(Activity::Solving { places: job.places });
        let routes = self.solver.solve_all(mazes);
        (self.watch)(Activity::Writing);
        for ((maze, &unit), route) in mazes.iter().zip(&job.units).zip(routes) {
            match route {
                Ok(route) if route.steps() > most_steps => job.long_route = Some(route.clone()),
                _ => job.lacks_answer |= !self.writer.write(Answer::new(maze, unit, route), out)?,
            }
        }
        for (mut puzzle, unit) in job.puzzles.drain(..) {
            job.lacks_answer |= !match &mut self.writer {
                #[cfg(feature = "judge")]
                AnswerWriter::Judged(answers) => answers.write_puzzle(&mut puzzle, out)?,
                AnswerWriter::Styled(..) => self.puzzle_writer.answer(&mut puzzle, unit, out)?,
            };
        }
        Ok(())
    }
}
