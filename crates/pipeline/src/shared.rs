//! What the feeder and the workers share, and the steps that they take under its lock.
//!
//! A job moves from `waiting` to a worker, then to `worked`, then through `finish` to `spare`.
//! A worker never waits for its job's turn. It leaves the job in `worked`, and whichever worker
//! completes the oldest job finishes every job that is ready.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::{mem, thread};

pub(crate) struct Shared<Job, Finish, E> {
    state: Mutex<State<Job, Finish, E>>,
    /// Wakes a worker that has nothing to do.
    job_submitted: Condvar,
    /// Wakes a feeder that is too far ahead.
    job_finished: Condvar,
}

struct State<Job, Finish, E> {
    /// Jobs that no worker has taken, each with its number.
    waiting: VecDeque<(u64, Job)>,
    /// Jobs that wait for their turn to be finished, each with its number and its worker's result.
    /// The oldest is in front.
    worked: VecDeque<(u64, Job, Result<(), E>)>,
    /// Finished jobs, kept for their buffers.
    spare: Vec<Job>,
    /// A thread takes this while it finishes a job, so that no two do so at once.
    finish: Option<Finish>,
    submitted: u64,
    finished: u64,
    idle_threads: usize,
    /// Whether no more jobs are accepted, because the feeder has ended or a job has failed.
    is_closed: bool,
    failure: Option<E>,
}

impl<Job: Default, Finish: FnMut(&mut Job) -> Result<(), E>, E> Shared<Job, Finish, E> {
    pub(crate) fn new(finish: Finish) -> Self {
        let state = State {
            waiting: VecDeque::new(),
            worked: VecDeque::new(),
            spare: Vec::new(),
            finish: Some(finish),
            submitted: 0,
            finished: 0,
            idle_threads: 0,
            is_closed: false,
            failure: None,
        };
        Self { state: Mutex::new(state), job_submitted: Condvar::new(), job_finished: Condvar::new() }
    }

    /// Whether a new job would find every thread busy.
    pub(crate) fn lacks_idle_thread(&self) -> bool {
        let state = self.lock();
        state.waiting.len() >= state.idle_threads
    }

    /// The feeder's step when there are threads. It returns false once the queue is closed.
    pub(crate) fn submit(&self, job: &mut Job, most_unfinished: usize) -> bool {
        let mut state = self.lock();
        if state.is_closed {
            return false;
        }
        let number = state.submitted;
        state.submitted += 1;
        state.waiting.push_back((number, mem::take(job)));
        self.job_submitted.notify_one();
        while !state.is_closed && state.submitted - state.finished > most_unfinished as u64 {
            state = self.job_finished.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        *job = state.spare.pop().unwrap_or_default();
        !state.is_closed
    }

    /// The feeder's step when there are no threads. It returns false once a job has failed.
    pub(crate) fn do_now(&self, job: &mut Job, worker: &mut impl FnMut(&mut Job) -> Result<(), E>) -> bool {
        let state = &mut *self.lock();
        if let (None, Some(finish)) = (&state.failure, &mut state.finish) {
            let worked = worker(job);
            state.failure = finish(job).and(worked).err();
        }
        state.failure.is_none()
    }

    /// One thread's whole life.
    pub(crate) fn work(&self, mut worker: impl FnMut(&mut Job) -> Result<(), E>) {
        let _close = self.close_on_drop();
        while let Some((number, mut job)) = self.next_job() {
            let worked = worker(&mut job);
            let mut state = self.lock();
            if worked.is_err() {
                // Jobs are taken in order, so all that still wait come after the failure.
                self.abandon_waiting(&mut state);
            }
            let position = state.worked.partition_point(|&(other, ..)| other < number);
            state.worked.insert(position, (number, job, worked));
            self.finish_ready_jobs(state);
        }
    }

    fn next_job(&self) -> Option<(u64, Job)> {
        let mut state = self.lock();
        state.idle_threads += 1;
        while state.waiting.is_empty() && !state.is_closed {
            state = self.job_submitted.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        state.idle_threads -= 1;
        state.waiting.pop_front()
    }

    fn finish_ready_jobs<'a>(&'a self, mut state: MutexGuard<'a, State<Job, Finish, E>>) {
        // If another thread has it, that thread will also see the job that was just added.
        let Some(mut finish) = state.finish.take() else { return };
        let mut next = state.finished;
        while state.worked.front().is_some_and(|&(number, ..)| number == next)
            && let Some((_, mut job, worked)) = state.worked.pop_front()
        {
            drop(state);
            let outcome = finish(&mut job).and(worked);
            state = self.lock();
            if let Err(failure) = outcome {
                // `finish` is not put back, so no later job is finished.
                state.failure = Some(failure);
                return self.abandon_waiting(&mut state);
            }
            next += 1;
            state.finished = next;
            state.spare.push(job);
            self.job_finished.notify_one();
        }
        state.finish = Some(finish);
    }

    pub(crate) fn into_failure(self) -> Option<E> {
        self.state.into_inner().unwrap_or_else(PoisonError::into_inner).failure
    }
}

impl<Job, Finish, E> Shared<Job, Finish, E> {
    /// A thread holds this while it runs. However it ends, no other is left waiting for it.
    pub(crate) fn close_on_drop(&self) -> impl Drop {
        CloseOnDrop(self)
    }

    fn close(&self, state: &mut State<Job, Finish, E>) {
        state.is_closed = true;
        self.job_submitted.notify_all();
        self.job_finished.notify_all();
    }

    fn abandon_waiting(&self, state: &mut State<Job, Finish, E>) {
        state.waiting.clear();
        self.close(state);
    }

    /// A panic is passed on when the threads are joined, so a poisoned lock needs no second one.
    fn lock(&self) -> MutexGuard<'_, State<Job, Finish, E>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct CloseOnDrop<'a, Job, Finish, E>(&'a Shared<Job, Finish, E>);

impl<Job, Finish, E> Drop for CloseOnDrop<'_, Job, Finish, E> {
    fn drop(&mut self) {
        let state = &mut self.0.lock();
        if thread::panicking() { self.0.abandon_waiting(state) } else { self.0.close(state) }
    }
}
