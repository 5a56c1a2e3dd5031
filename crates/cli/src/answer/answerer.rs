//! Solves whole files, or many queries on one grid, and writes the answers in order.

use std::fmt;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use mazekit_formats::Unit;
use mazekit_grid::{Grid, Order, Pos};
use mazekit_solver::{NoRoute, Router};

use crate::answer::job::{AnswerJob, AnswerWorker};
use crate::answer::settings::{Activity, AnswerSettings, Style};
use crate::answer::stream::Stream;
use crate::answer::writer::{Answer, AnswerWriter, write_steps};
use crate::{Error, Result};

/// Solves mazes as they are read and writes the answers in order, in constant memory.
///
/// The text is the same for any number of threads. Give it a buffered destination.
///
/// ```
/// use mazekit::{Answerer, ReadOptions, Style};
///
/// let (cases, mut out) = ("2 2\n0 1\n0 0\n2 2\n0 1\n1 0\n".as_bytes(), Vec::new());
/// let all_have_routes = Answerer::new(Style::Moves).threads(2).answer_files(&mut out, |stream| {
///     stream.read(cases, "cases.in", ReadOptions::default(), |note| eprintln!("{note}"))
/// })?;
/// assert_eq!((all_have_routes, &out[..]), (false, &b"DR\nno path\n"[..]));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Answerer<'a>(AnswerSettings<'a>);

impl<'a> Answerer<'a> {
    /// Writes answers in this style.
    pub fn new(style: Style) -> Self {
        Self(AnswerSettings {
            style,
            order: None,
            #[cfg(feature = "judge")]
            problem: None,
            threads: 1,
            watch: &|_| {},
        })
    }

    /// Reads, breaks ties and writes as a judge's problem demands.
    #[cfg(feature = "judge")]
    pub fn for_problem(problem: &'a mazekit_judge::Problem) -> Self {
        Self(AnswerSettings { problem: Some(problem), ..Self::new(Style::default()).0 })
    }

    /// Which moves are preferred among equally short routes.
    pub fn order(self, order: Order) -> Self {
        Self(AnswerSettings { order: Some(order), ..self.0 })
    }

    /// How many threads solve the mazes of files. Unless set, the calling thread does.
    pub fn threads(self, threads: usize) -> Self {
        Self(AnswerSettings { threads, ..self.0 })
    }

    /// Tells `watch` what each thread is about to do, for a clock or a sign of progress.
    pub fn watch(self, watch: &'a (dyn Fn(Activity) + Sync)) -> Self {
        Self(AnswerSettings { watch, ..self.0 })
    }

    /// Answers every maze of the files that `feed` gives to the [`Stream`].
    ///
    /// Returns whether all were answered, which means with a route unless a problem has words for none.
    ///
    /// # Errors
    /// If `out` fails, or else as `feed` does. The mazes before a bad one are still answered.
    pub fn answer_files<E: From<Error> + Send>(
        &self,
        out: impl Write + Send,
        feed: impl FnOnce(&mut Stream) -> Result<(), E>,
    ) -> Result<bool, E> {
        let mut writer = AnswerWriter::new(&self.0);
        let threads = if writer.answers_stand_alone() { self.0.threads } else { 1 };
        let settings = AnswerSettings { threads, ..self.0 };
        // No thread waits for this lock: one writes only when its job is alone or is being finished.
        let out = Mutex::new(out);
        let lock_out = || out.lock().unwrap_or_else(PoisonError::into_inner);
        let new_worker = || {
            let mut worker = AnswerWorker::new(&settings);
            move |job: &mut AnswerJob| {
                let answered = match job.is_alone {
                    true => worker.answer_now(job, &mut *lock_out()),
                    false => worker.answer_ahead(job),
                };
                Ok(answered.map_err(Error::from)?)
            }
        };
        let mut all_answered = true;
        let finish = |job: &mut AnswerJob| {
            all_answered &= job.finish(&mut writer, &mut *lock_out()).map_err(Error::from)?;
            Ok(())
        };
        mazekit_pipeline::run(threads, new_worker, finish, |queue| feed(&mut Stream::new(settings, queue)))?;
        Ok(all_answered)
    }

    /// Answers each pair of a start and a goal on one grid, whose positions count `unit`.
    ///
    /// Returns whether all were answered, as [`Answerer::answer_files`] does.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn answer_queries(
        &self,
        grid: &Grid,
        unit: Unit,
        pairs: &[(Pos, Pos)],
        out: impl Write,
    ) -> Result<bool> {
        self.answer_queries_with_water(grid, None, unit, pairs, out)
    }

    /// As [`Answerer::answer_queries`], on a map that may also have the water that
    /// [`Reader::take_water`](mazekit_formats::Reader::take_water) gives. No route leaves the terrain
    /// that it starts on.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn answer_queries_with_water(
        &self,
        land: &Grid,
        water: Option<&Grid>,
        unit: Unit,
        pairs: &[(Pos, Pos)],
        mut out: impl Write,
    ) -> Result<bool> {
        let new_router = |grid| Router::with_order(grid, self.0.order());
        let (mut on_land, mut on_water) = (new_router(land), water.map(new_router));
        let is_wet = |pos| water.is_some_and(|water| water.is_floor(pos));
        let mut writer = AnswerWriter::new(&self.0);
        let (watch, mut all_answered) = (self.0.watch, true);
        for &(start, goal) in pairs {
            watch(Activity::Solving { places: 0 });
            let router = on_water.as_mut().filter(|_| is_wet(start)).unwrap_or(&mut on_land);
            // To a router, the other terrain is wall.
            let reason = |reason| match reason {
                NoRoute::GoalIsWall if is_wet(goal) || land.is_floor(goal) => NoRoute::Unreachable,
                reason => reason,
            };
            // The router counts steps far faster than it writes a route out.
            all_answered &= if self.0.style == Style::Steps {
                let steps = router.steps(start, goal).map_err(reason);
                watch(Activity::Writing);
                write_steps(steps, &mut out)?
            } else {
                let route = router.route(start, goal).map_err(reason);
                watch(Activity::Writing);
                writer.write(Answer::between(start, goal, unit, route), &mut out)?
            };
        }
        out.flush()?;
        Ok(all_answered)
    }
}

impl fmt::Debug for Answerer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let AnswerSettings { style, order, threads, .. } = &self.0;
        f.debug_struct("Answerer")
            .field("style", style)
            .field("order", order)
            .field("threads", threads)
            .finish()
    }
}
