//! The clock behind `--timings`.

use std::fmt;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stage {
    Read,
    Solve,
    Write,
}

/// Shares out all the time since it began. Switched off, it never reads the clock.
#[derive(Clone, Debug)]
pub(crate) struct Timings {
    last_lap: Option<Instant>,
    spent: [Duration; 3],
}

impl Timings {
    pub(crate) fn new(enabled: bool) -> Self {
        Self { last_lap: enabled.then(Instant::now), spent: Default::default() }
    }

    pub(crate) fn is_enabled(&self) -> bool {
        self.last_lap.is_some()
    }

    /// Gives the time since the last lap to the stage that has just ended.
    #[inline]
    pub(crate) fn lap(&mut self, ended: Stage) {
        if let Some(last_lap) = &mut self.last_lap {
            let now = Instant::now();
            self.spent[ended as usize] += now - std::mem::replace(last_lap, now);
        }
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [read, solve, write] = self.spent.map(|spent| spent.as_secs_f64() * 1e3);
        write!(f, "read {read:.2} ms, solve {solve:.2} ms, write {write:.2} ms")
    }
}
