//! Makes a run of mazes on several threads, and hands them over in order, in constant memory.

use std::cell::Cell;
use std::fmt;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use mazekit_grid::Maze;
use mazekit_wishes::Series;

use crate::{Error, Result};

/// One job makes about this many places, to be worth handing to a thread.
const JOB_PLACES: u64 = 1 << 15;
/// A short run is still cut into this many jobs for each thread, so that they all end together.
const JOBS_A_THREAD: u64 = 32;
/// Beyond one job for each thread, this many may be unfinished, so that a slow maze holds up no other.
const SPARE_JOBS: u64 = 32;
/// Those spare jobs hold at most this many places between them.
const SPARE_PLACES: u64 = 1 << 22;
/// Threads stay idle rather than hold more places than this between them.
const MOST_PLACES: u64 = 1 << 28;
/// Progress is counted in these parts of a job.
const TICKS_A_JOB: u64 = 1000;

/// A run of a series' mazes, to be made on several threads and kept in order.
///
/// ```
/// use mazekit::{Batch, Spec};
///
/// let series = Spec::default().series()?;
/// let mazes = Batch::new(&series, 0..100).threads(4).collect()?;
/// assert_eq!(mazes[42], series.generate(42)?);
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Batch<'a> {
    series: &'a Series,
    indices: Range<u64>,
    threads: usize,
    one_by_one: bool,
    watch: &'a (dyn Fn(f64) + Sync),
}

impl<'a> Batch<'a> {
    /// The mazes with these numbers.
    pub fn new(series: &'a Series, indices: Range<u64>) -> Self {
        Self { series, indices, threads: 1, one_by_one: false, watch: &|_| {} }
    }

    /// How many threads make the mazes. Unless set, the calling thread does.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Whether each part of [`Batch::run`] holds one maze, as suits slow work such as drawing.
    /// Otherwise small mazes share a part.
    pub fn one_by_one(self, one_by_one: bool) -> Self {
        Self { one_by_one, ..self }
    }

    /// Tells `watch` now and then, from any thread, what share of the mazes is made, from 0 to 1.
    pub fn watch(self, watch: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { watch, ..self }
    }

    /// All the mazes.
    ///
    /// # Errors
    /// If one of them cannot be made.
    pub fn collect(&self) -> Result<Vec<Maze>> {
        let mut mazes = Vec::new();
        let add = |_, maze, part: &mut Vec<Maze>| {
            part.push(maze);
            Ok::<_, Error>(())
        };
        self.run(add, |part| {
            mazes.append(part);
            Ok(())
        })?;
        Ok(mazes)
    }

    /// Calls `add` with each maze and its number, on the thread that made it, to put what is wanted
    /// of the maze into a part. `keep` then gets the parts in order, and must empty each.
    ///
    /// # Errors
    /// The first failure in the order of the mazes. Those before it have been kept, and no later one.
    pub fn run<Part: Default + Send, E: From<Error> + Send>(
        &self,
        add: impl Fn(u64, Maze, &mut Part) -> Result<(), E> + Sync,
        mut keep: impl FnMut(&mut Part) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let (mazes_a_job, most_unfinished) = self.plan()?;
        let Range { start: first, end } = self.indices;
        let all_ticks = end.saturating_sub(first).div_ceil(mazes_a_job) as f64 * TICKS_A_JOB as f64;
        let done_ticks = AtomicU64::new(0);
        let work = |(indices, part): &mut (Range<u64>, Part)| {
            let counted = Cell::new(0);
            let watch_job = |share: f64| {
                let ticks = ((share * TICKS_A_JOB as f64) as u64).saturating_sub(counted.get());
                if ticks > 0 {
                    counted.set(counted.get() + ticks);
                    (self.watch)((done_ticks.fetch_add(ticks, Relaxed) + ticks) as f64 / all_ticks);
                }
            };
            // Only a job of one maze can be slow enough to follow from within.
            let watch_maze: &dyn Fn(f64) = if mazes_a_job == 1 { &watch_job } else { &|_| {} };
            for index in indices.clone() {
                let made = self.series.generate_watched(index, watch_maze);
                add(index, made.map_err(|error| Error::from(error).in_maze(index))?, part)?;
            }
            watch_job(1.0);
            Ok(())
        };
        mazekit_pipeline::run(
            self.threads,
            || work,
            |(_, part)| keep(part),
            |queue| {
                let mut job = (first..first, Part::default());
                (first..end).step_by(mazes_a_job as usize).all(|index| {
                    job.0 = index..index.saturating_add(mazes_a_job).min(end);
                    queue.submit(&mut job, most_unfinished)
                });
                Ok(())
            },
        )
    }

    /// How many mazes make a job, and how many jobs may be unfinished before the next is handed in.
    fn plan(&self) -> Result<(u64, usize)> {
        let places = self.series.generator().layout()?.place_count() as u64;
        let (count, threads) = (self.indices.end.saturating_sub(self.indices.start), self.threads as u64);
        // A maze that is picked from many candidates is work enough, however small.
        let mazes_a_job = match self.one_by_one || self.series.is_choosy() {
            true => 1,
            false => (JOB_PLACES / places).min(count / threads / JOBS_A_THREAD).max(1),
        };
        let jobs =
            threads.saturating_add((SPARE_PLACES / places).clamp(1, SPARE_JOBS)).min(MOST_PLACES / places);
        Ok((mazes_a_job, jobs.saturating_sub(1) as usize))
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("series", self.series)
            .field("indices", &self.indices)
            .finish_non_exhaustive()
    }
}
