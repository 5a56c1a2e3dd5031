//! Solves mazes that are already in memory, on several threads and in order.

use std::convert::Infallible;

use mazekit_grid::{Maze, Order, Route};
use mazekit_solver::{NoRoute, Solver};

/// A job holds about this many places, to be worth handing to a thread.
pub(crate) const JOB_PLACES: usize = 1 << 18;
/// Every maze counts as at least this many places, since even the smallest has to be handled.
pub(crate) const LEAST_PLACES: usize = 128;

/// What a maze adds to the size of a job.
#[inline]
pub(crate) fn job_places(maze: &Maze) -> usize {
    (maze.layout().rows() * maze.layout().cols()).max(LEAST_PLACES)
}

/// The canonical route through each maze, in order, worked out on up to `threads` threads.
///
/// ```
/// use mazekit::{Maze, NoRoute, Order, TileGrid, solve_many};
///
/// let mazes = [[[0, 0], [1, 0]], [[0, 1], [1, 0]]].map(|rows| Maze::new(TileGrid::from_matrix(&rows).unwrap()));
/// let routes = solve_many(&mazes, Order::default(), 2);
/// assert_eq!(routes[0].as_ref().unwrap().to_string(), "RD");
/// assert_eq!(routes[1], Err(NoRoute::Unreachable));
/// ```
pub fn solve_many(mazes: &[Maze], order: Order, threads: usize) -> Vec<Result<Route, NoRoute>> {
    type Job<'a> = (&'a [Maze], Vec<Result<Route, NoRoute>>);
    let new_worker = || {
        let mut solver = Solver::with_order(order);
        move |(mazes, routes): &mut Job| {
            routes.extend(solver.solve_all(mazes).map(Result::<&Route, _>::cloned));
            Ok::<_, Infallible>(())
        }
    };
    let mut all = Vec::with_capacity(mazes.len());
    let keep = |(_, routes): &mut Job| {
        all.append(routes);
        Ok(())
    };
    let Ok(()) = mazekit_pipeline::run(threads, new_worker, keep, |queue| {
        let mut places = 0;
        let ends_job = |maze: &Maze| {
            places = if places >= JOB_PLACES { 0 } else { places } + job_places(maze);
            places >= JOB_PLACES
        };
        // Every route is kept anyway, so there is no reason to hold the jobs back.
        mazes.split_inclusive(ends_job).all(|mazes| queue.submit(&mut (mazes, Vec::new()), usize::MAX));
        Ok(())
    });
    all
}
