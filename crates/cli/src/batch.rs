//! Makes a run of mazes on every core, and saves them in order, in constant memory.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Error, Result};
use mazekit_grid::Maze;
use rayon::prelude::*;

use crate::maze_flags::Recipe;
use crate::progress::Progress;
use crate::save::{Encoded, Encoder, Saver};

/// One job makes about this many places, to be worth handing to a thread.
const JOB_PLACES: u64 = 1 << 13;
/// Enough that the threads finish a round at much the same time.
const JOBS_A_THREAD: u64 = 32;
/// A round gives each thread this many places at most, or else one maze. A maze that large is
/// written as it is encoded, since its text is many times its size.
const THREAD_PLACES: u64 = 1 << 21;
/// Threads stay idle rather than hold more places than this between them.
const ROUND_PLACES: u64 = 1 << 28;

struct Batch<'a> {
    recipe: &'a Recipe,
    indices: Range<u64>,
    encoder: Option<Encoder>,
    mazes_a_job: u64,
    progress: Progress,
    /// No maze after this one will be saved, so none need be made.
    first_failure: AtomicU64,
}

/// What one job made before it ended or failed.
#[derive(Default)]
struct Made {
    encoded: Encoded,
    mazes: Vec<Maze>,
    failure: Option<Error>,
}

/// Saves the mazes at `indices`. If one cannot be made, those before it are still handed to `saver`.
pub(crate) fn make(recipe: &Recipe, indices: Range<u64>, saver: &mut Saver) -> Result<()> {
    let places = recipe.series.generator().layout()?.place_count() as u64;
    let (count, threads) = (indices.end - indices.start, rayon::current_num_threads() as u64);
    let encoder = saver.encoder().filter(|_| places <= THREAD_PLACES);
    // A maze that is picked from many, drawn or given a file is work enough, however small.
    let is_quick = encoder.is_some() && !recipe.series.is_choosy();
    let mazes_a_job =
        if is_quick { (JOB_PLACES / places).min(count / (threads * JOBS_A_THREAD)).max(1) } else { 1 };
    let jobs = threads * (THREAD_PLACES / places).clamp(1, JOBS_A_THREAD);
    let mazes_a_round = mazes_a_job * jobs.min(ROUND_PLACES / places).max(1);
    let batch = Batch {
        recipe,
        indices: indices.clone(),
        encoder,
        mazes_a_job,
        progress: Progress::new("generating", count.div_ceil(mazes_a_job)),
        first_failure: AtomicU64::new(u64::MAX),
    };

    // Each round is saved while the next is made.
    let mut ready = Vec::new();
    for round in runs(indices, mazes_a_round) {
        let mut next = Vec::new();
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| next = batch.round(round));
            batch.save(ready, saver).inspect_err(|_| batch.first_failure.store(0, Relaxed))
        })?;
        ready = next;
    }
    batch.save(ready, saver)
}

impl Batch<'_> {
    fn round(&self, indices: Range<u64>) -> Vec<Made> {
        let jobs: Vec<_> = runs(indices, self.mazes_a_job).collect();
        jobs.into_par_iter().with_max_len(1).map(|job| self.job(job)).collect()
    }

    fn job(&self, indices: Range<u64>) -> Made {
        let (mut made, watch) = (Made::default(), self.progress.watcher());
        for index in indices.take_while(|&index| index <= self.first_failure.load(Relaxed)) {
            // Only a job of one maze can be slow enough to follow from within.
            let watch_maze: &dyn Fn(f64) = if self.mazes_a_job == 1 { &watch } else { &|_| {} };
            if let Err(failure) = self.add(index, watch_maze, &mut made) {
                self.first_failure.fetch_min(index, Relaxed);
                made.failure = Some(failure);
            }
        }
        watch(1.0);
        made
    }

    fn add(&self, index: u64, watch: &dyn Fn(f64), made: &mut Made) -> Result<()> {
        let maze = self.recipe.series.generate_watched(index, watch).map_err(|error| match index {
            0 => Error::new(error),
            _ => Error::new(error).context(format!("maze {}", index + 1)),
        })?;
        match self.encoder {
            Some(encoder) => encoder.encode(&maze, index - self.indices.start, &mut made.encoded)?,
            None => made.mazes.push(maze),
        }
        Ok(())
    }

    fn save(&self, round: Vec<Made>, saver: &mut Saver) -> Result<()> {
        let shares_screen = saver.writes_to_terminal();
        let save_all = || {
            let (mut mazes, mut outcome) = (Vec::new(), Ok(()));
            for made in round {
                saver.append(&made.encoded)?;
                mazes.extend(made.mazes);
                if let Some(failure) = made.failure {
                    outcome = Err(failure);
                    break;
                }
            }
            saver.save_all(&mazes, |number| self.recipe.command_for(number - 1)).and(outcome)
        };
        if shares_screen { self.progress.aside(save_all) } else { save_all() }
    }
}

/// Cuts a range into runs of `len`. The last may be shorter.
fn runs(range: Range<u64>, len: u64) -> impl Iterator<Item = Range<u64>> {
    range.clone().step_by(len as usize).map(move |first| first..first.saturating_add(len).min(range.end))
}
