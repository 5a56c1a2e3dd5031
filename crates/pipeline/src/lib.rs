//! Works on jobs on several threads, and finishes them in order.
//!
//! Solving a stream, generating a series and writing a dataset all go through [`run`]. That is why
//! the number of threads never changes their output.
//!
//! ```
//! use std::convert::Infallible;
//!
//! let mut squares = Vec::new();
//! let square = |number: &mut u64| Ok::<_, Infallible>(*number *= *number);
//! mazekit_pipeline::run(4, || square, |square| Ok(squares.push(*square)), |queue| {
//!     (1..=5).all(|mut number| queue.submit(&mut number, 8));
//!     Ok(())
//! })?;
//! assert_eq!(squares, [1, 4, 9, 16, 25]);
//! # Ok::<(), Infallible>(())
//! ```

mod shared;

use std::{fmt, thread};

use shared::Shared;

/// Takes jobs from `feed`, works on them on up to `threads` threads, and finishes them in order.
///
/// - `feed` runs on the calling thread, and hands each job to the [`Queue`].
/// - `new_worker` is called once on each thread. The worker that it returns does the slow part of a
///   job, in any order, and leaves the result in the job.
/// - `finish` gets the jobs one at a time, in the order they were handed in. It runs on the workers'
///   threads, so jobs are finished even while `feed` waits for its input.
///
/// With `threads` at 0 or 1, everything runs on the calling thread. So it does on a platform that
/// cannot start threads, such as a web page.
///
/// # Errors
/// The first failure in the order of the jobs, or else that of `feed`. A job whose worker fails is
/// still finished, so that what it made before failing is kept. No later job is.
pub fn run<Job, Worker, E>(
    threads: usize,
    new_worker: impl Fn() -> Worker + Sync,
    finish: impl FnMut(&mut Job) -> Result<(), E> + Send,
    feed: impl FnOnce(&mut Queue<'_, Job>) -> Result<(), E>,
) -> Result<(), E>
where
    Job: Default + Send,
    Worker: FnMut(&mut Job) -> Result<(), E>,
    E: Send,
{
    let shared = Shared::new(finish);
    let fed = thread::scope(|scope| {
        let _close = shared.close_on_drop();
        let (mut started, mut own_worker) = (0, None);
        let mut most_threads = if threads > 1 { threads } else { 0 };
        feed(&mut Queue(&mut |job, most_unfinished| {
            // Threads start only as jobs need them, so a single small maze starts just one.
            if started < most_threads && shared.lacks_idle_thread() {
                match thread::Builder::new().spawn_scoped(scope, || shared.work(new_worker())) {
                    Ok(_) => started += 1,
                    Err(_) => most_threads = started,
                }
            }
            match started {
                0 => shared.do_now(job, own_worker.get_or_insert_with(&new_worker)),
                _ => shared.submit(job, most_unfinished),
            }
        }))
    });
    shared.into_failure().map_or(fed, Err)
}

/// Where the feeder of [`run`] hands in jobs.
pub struct Queue<'a, Job>(&'a mut dyn FnMut(&mut Job, usize) -> bool);

impl<Job> Queue<'_, Job> {
    /// Hands in a job, and waits until at most `most_unfinished` jobs are not finished. That number
    /// is what bounds the memory in use.
    ///
    /// A finished job or a default one takes the place of `job`, so that buffers are used again.
    /// Returns false once a job has failed, and the feeder should then stop.
    #[must_use]
    pub fn submit(&mut self, job: &mut Job, most_unfinished: usize) -> bool {
        (self.0)(job, most_unfinished)
    }
}

impl<Job> fmt::Debug for Queue<'_, Job> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Queue").finish_non_exhaustive()
    }
}
