//! Progress through some tasks, shown only once the work proves slow.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::console;

/// A bar drawn any sooner would flicker, and spoil what the next command in a pipe prints.
const PATIENCE: Duration = Duration::from_millis(500);
const TICKS_A_TASK: u64 = 1000;

pub(crate) struct Progress {
    activity: &'static str,
    total: u64,
    done: AtomicU64,
    began: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub(crate) fn new(activity: &'static str, tasks: u64) -> Self {
        let total = tasks.saturating_mul(TICKS_A_TASK);
        Self { activity, total, done: AtomicU64::new(0), began: Instant::now(), bar: OnceLock::new() }
    }

    /// Follows one task, and takes the share of it that is done. That share never falls back.
    pub(crate) fn watcher(&self) -> impl Fn(f64) {
        let counted = Cell::new(0);
        move |share| {
            let ticks = (share * TICKS_A_TASK as f64) as u64;
            if ticks > counted.get() {
                self.advance(ticks - counted.replace(ticks));
            }
        }
    }

    fn advance(&self, ticks: u64) {
        let done = self.done.fetch_add(ticks, Relaxed) + ticks;
        if self.began.elapsed() > PATIENCE {
            let new_bar = || {
                let bar = console::progress(self.activity, self.total).with_position(done);
                // Its estimate must not count the work before it as done in no time.
                bar.reset_eta();
                bar
            };
            self.bar.get_or_init(new_bar).set_position(done);
        }
    }

    /// Runs `print`, which may write to the same terminal, with the bar out of its way.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
