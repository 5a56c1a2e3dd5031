//! A progress bar that shows only once the work proves slow.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::command::console;

/// A bar drawn any sooner would flicker, and spoil what the next command in a pipe prints.
const DELAY: Duration = Duration::from_millis(500);
const BAR_LENGTH: u64 = 1_000_000;

pub(crate) struct Progress {
    activity: &'static str,
    state: Mutex<BarState>,
}

enum BarState {
    WaitingSince(Instant),
    Shown(ProgressBar),
    /// Something else is being printed on the same terminal.
    Hidden,
}

impl Progress {
    pub(crate) fn new(activity: &'static str) -> Self {
        Self { activity, state: Mutex::new(BarState::WaitingSince(Instant::now())) }
    }

    /// Takes the share of the work that is done, from any thread. The bar never moves back.
    pub(crate) fn show(&self, share: f64) {
        let (position, state) = ((share * BAR_LENGTH as f64) as u64, &mut *self.lock());
        match state {
            BarState::WaitingSince(began) if began.elapsed() > DELAY => {
                let bar = console::progress(self.activity, BAR_LENGTH).with_position(position);
                // Its estimate must not count the work before it as done in no time.
                bar.reset_eta();
                bar.tick();
                *state = BarState::Shown(bar);
            }
            BarState::Shown(bar) => bar.set_position(position.max(bar.position())),
            _ => {}
        }
    }

    /// Runs `print`, which writes to the same terminal, with the bar out of its way.
    pub(crate) fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        *self.lock() = BarState::Hidden;
        let printed = print();
        *self.lock() = BarState::WaitingSince(Instant::now());
        printed
    }

    fn lock(&self) -> MutexGuard<'_, BarState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
