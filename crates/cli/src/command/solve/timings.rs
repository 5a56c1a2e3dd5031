//! The clock behind `--timings`.

use std::mem;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::Activity;

/// Shares out all the time since it started among reading, solving and writing.
pub(super) struct Timings(Mutex<Laps>);

struct Laps {
    current: Activity,
    since: Instant,
    /// The time spent reading, solving and writing.
    spent: [Duration; 3],
}

impl Timings {
    pub(super) fn start() -> Self {
        Self(Mutex::new(Laps {
            current: Activity::Reading,
            since: Instant::now(),
            spent: Default::default(),
        }))
    }

    /// Gives the time since the last call to the activity that has just ended.
    pub(super) fn begin(&self, next: Activity) {
        let (now, laps) = (Instant::now(), &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        let ended = match mem::replace(&mut laps.current, next) {
            Activity::Reading => 0,
            Activity::Solving { .. } => 1,
            Activity::Writing => 2,
        };
        laps.spent[ended] += now - mem::replace(&mut laps.since, now);
    }

    /// The line for the user.
    pub(super) fn stop(self) -> String {
        self.begin(Activity::Reading);
        let laps = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        let [read, solve, write] = laps.spent.map(|spent| spent.as_secs_f64() * 1e3);
        format!("read {read:.2} ms, solve {solve:.2} ms, write {write:.2} ms")
    }
}
