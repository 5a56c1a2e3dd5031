//! Solves whole files, or many queries on one grid, and writes the answers in order.

use std::fmt;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use mazekit_error::ErrorKind;
use mazekit_formats::Unit;
use mazekit_grid::{Grid, Maze, Order, Pos};
use mazekit_level::{Level, Rules};
use mazekit_solver::{NoRoute, Puzzle, Router};

use crate::answer::job::{AnswerJob, AnswerWorker};
use crate::answer::puzzle_writer::{Notation, PuzzleWriter};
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
            rules: None,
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

    /// Solves under these rules. Answers in JSON then have a cost, as those of a level always do.
    pub fn rules(self, rules: Rules) -> Self {
        Self(AnswerSettings { rules: Some(rules), ..self.0 })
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
        // No thread waits for this lock: one writes only when its job is next or is being finished.
        let out = Mutex::new(out);
        let lock_out = || out.lock().unwrap_or_else(PoisonError::into_inner);
        let new_worker = || {
            let mut worker = AnswerWorker::new(&settings);
            move |job: &mut AnswerJob| {
                let answered = match job.is_next {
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
        if !self.0.are_classic() {
            return self.answer_level_queries(Maze::new(land.clone()).into(), water, unit, pairs, out);
        }
        let new_router = |grid| Router::with_order(grid, self.0.order());
        let (mut on_land, mut on_water) = (new_router(land), water.map(new_router));
        let is_wet = |pos| water.is_some_and(|water| water.is_floor(pos));
        let mut writer = AnswerWriter::new(&self.0);
        let (watch, mut all_answered) = (self.0.watch, true);
        for &(start, goal) in pairs {
            watch(Activity::Solving { places: 0 });
            let router = on_water.as_mut().filter(|_| is_wet(start)).unwrap_or(&mut on_land);
            let reason = |reason| across_terrain(reason, is_wet(goal) || land.is_floor(goal));
            // The router counts steps far faster than it writes a route out.
            all_answered &= if matches!(self.0.style, Style::Steps | Style::Cost) {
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

    /// As [`Answerer::answer_queries_with_water`], on a level. The pairs are positions in its
    /// [stacked](Level::stacked) maze.
    ///
    /// # Errors
    /// If the rules do not suit the level, the style is a table of distances, or `out` fails.
    pub fn answer_level_queries(
        &self,
        land: Level,
        water: Option<&Grid>,
        unit: Unit,
        pairs: &[(Pos, Pos)],
        mut out: impl Write,
    ) -> Result<bool> {
        if let Some(maze) = land.as_maze().filter(|_| self.0.are_classic()) {
            return self.answer_queries_with_water(maze.grid(), water, unit, pairs, out);
        } else if self.0.style == Style::Distances {
            return Err(Error::new(ErrorKind::BadSetting, "a table of distances answers no pair of ends"));
        }
        let mut on_land = Puzzle::new(land, self.0.rules())?;
        let mut on_water =
            water.map(|water| Puzzle::new(Maze::new(water.clone()), self.0.rules())).transpose()?;
        let is_wet = |pos| water.is_some_and(|water| water.is_floor(pos));
        let (mut writer, notation, mut all_answered) =
            (PuzzleWriter::new(&self.0), Notation::of(&on_land, unit), true);
        for &(start, goal) in pairs {
            let ends = [start, goal].map(|end| on_land.level().spot(end));
            let is_goal_floor = is_wet(goal) || on_land.level().is_floor(ends[1]);
            let puzzle = on_water.as_mut().filter(|_| is_wet(start)).unwrap_or(&mut on_land);
            let reason = |reason| across_terrain(reason, is_goal_floor);
            all_answered &= writer.answer_query(puzzle, ends, notation, reason, &mut out)?;
        }
        out.flush()?;
        Ok(all_answered)
    }
}

/// A search takes the other terrain for wall, but a goal that lies on it is only out of reach.
fn across_terrain(reason: NoRoute, is_goal_floor: bool) -> NoRoute {
    if reason == NoRoute::GoalIsWall && is_goal_floor { NoRoute::Unreachable } else { reason }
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
