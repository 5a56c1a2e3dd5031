//! Solves levels that the caller writes out one by one, on several threads and in order.

use std::ops::Range;

use mazekit_level::{Level, Rules, Trail};
use mazekit_solver::{LevelSolver, NoRoute};

use crate::Result;

/// Each thread gets about this many jobs, so that none is left working long after the others.
const JOBS_A_THREAD: usize = 8;

/// A cheapest route through each of `count` levels, in order, worked out on up to `threads` threads.
///
/// `fill` writes the level of an index over an earlier one, so the levels need never all be in memory.
///
/// ```
/// use mazekit::{Maze, Moves, Rules, TileGrid, solve_levels};
///
/// let trails = solve_levels(3, &Rules::with_moves(Moves::King), 2, |index, level| {
///     *level = Maze::new(TileGrid::open(2, 2 + index).unwrap()).into();
/// })?;
/// assert_eq!(Vec::from_iter(trails.iter().flatten().map(ToString::to_string)), ["X", "RX", "RRX"]);
/// # Ok::<(), mazekit::Error>(())
/// ```
///
/// # Errors
/// If [`Rules::check_in`] refuses one of the levels.
pub fn solve_levels(
    count: usize,
    rules: &Rules,
    threads: usize,
    fill: impl Fn(usize, &mut Level) + Sync,
) -> Result<Vec<Result<Trail, NoRoute>>> {
    type Job = (Range<usize>, Vec<Result<Trail, NoRoute>>);
    let new_worker = || {
        let (mut solver, mut level, fill) = (LevelSolver::default(), Level::default(), &fill);
        move |(indices, trails): &mut Job| {
            trails.reserve(indices.len());
            indices.try_for_each(|index| {
                fill(index, &mut level);
                solver.solve(&level, rules).map(|found| trails.push(found))
            })
        }
    };
    let mut all = Vec::with_capacity(count);
    let keep = |(_, trails): &mut Job| {
        all.append(trails);
        Ok(())
    };
    mazekit_pipeline::run(threads, new_worker, keep, |queue| {
        let len = count.div_ceil(threads.max(1).saturating_mul(JOBS_A_THREAD)).max(1);
        // Every result is kept anyway, so there is no reason to hold the jobs back.
        let mut jobs = (0..count).step_by(len).map(|first| first..count.min(first + len));
        jobs.all(|indices| queue.submit(&mut (indices, Vec::new()), usize::MAX));
        Ok(())
    })?;
    Ok(all)
}
