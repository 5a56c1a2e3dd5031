//! How `maze solve` gets from input to answers: `feed` reads mazes and hands them to a `Desk`,
//! which is one thread or a crew of them, each with an `Answerer`.

mod answerer;
mod batch;
mod crew;
mod feed;
mod queries;
mod solo;
mod style;
mod timings;

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use mazekit_formats::Unit;
use mazekit_grid::{Maze, Order};
use mazekit_judge::Problem;

use crate::input::InputArgs;
use crate::output::Output;
use crate::status::Status;
use answerer::Answerer;
use solo::Solo;
pub(crate) use style::Style;
pub(crate) use timings::Timings;

/// What to solve, and how to read and print it.
pub(crate) struct Job<'a> {
    pub(crate) files: &'a [PathBuf],
    pub(crate) input: &'a InputArgs,
    /// With a problem, its layouts replace the detection of formats and the style.
    pub(crate) problem: Option<&'a Problem>,
    pub(crate) order: Order,
    pub(crate) style: Style,
}

impl Job<'_> {
    pub(crate) fn answer_mazes(&self, timings: &mut Timings) -> Result<Status> {
        let (answerer, threads) = (|| Answerer::new(self, timings.clone()), rayon::current_num_threads());
        // An answer that leaves its line open depends on the next, so one thread must write both.
        let stand_alone = self.problem.is_none_or(|problem| problem.answers().ends_every_line());
        if threads > 1 && stand_alone && !timings.is_enabled() {
            let answerers = std::iter::repeat_with(answerer).take(threads).collect();
            return crew::with_crew(answerers, Output::stdout(), |crew| self.feed(crew));
        }
        let mut solo = Solo::new(answerer(), Output::stdout());
        let fed = self.feed(&mut solo);
        solo.flush()?;
        timings.clone_from(&solo.answerer.timings);
        fed.map(|()| solo.answerer.status())
    }
}

/// Where mazes are handed in to be answered, in order.
trait Desk {
    /// Takes a maze, and may leave another in its place for its memory to be reused.
    fn take(&mut self, maze: &mut Maze, unit: Unit) -> io::Result<()>;

    /// Makes sure that every maze taken so far is answered with no further call.
    fn flush(&mut self) -> io::Result<()>;
}
