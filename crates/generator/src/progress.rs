//! Counts the places that an algorithm has finished, and reports on huge mazes.

/// The places between two reports. They take a few milliseconds, so reporting costs next to nothing.
const INTERVAL: usize = 1 << 18;

/// Counts finished places, and now and then tells a watcher what share of the maze they are.
pub(crate) struct CarveProgress<'a> {
    done: usize,
    /// The count at which the next report is made.
    due: usize,
    total: usize,
    watch: &'a dyn Fn(f64),
}

impl<'a> CarveProgress<'a> {
    pub(crate) fn new(total: usize, watch: &'a dyn Fn(f64)) -> Self {
        Self { done: 0, due: INTERVAL, total, watch }
    }

    pub(crate) fn unwatched() -> Self {
        Self::new(0, &|_| {})
    }

    /// The number of places to finish.
    #[inline]
    pub(crate) fn total(&self) -> usize {
        self.total
    }

    /// Reports whatever is done, for work that takes long over few places.
    #[inline]
    pub(crate) fn report_now(&self) {
        report(self.watch, self.done, self.total);
    }

    #[inline]
    pub(crate) fn is_finished(&self) -> bool {
        self.done == self.total
    }

    #[inline]
    pub(crate) fn advance(&mut self, places: usize) {
        self.done += places;
        if self.done >= self.due {
            self.due = self.done + INTERVAL;
            report(self.watch, self.done, self.total);
        }
    }
}

/// This is a cold function of its own to keep it out of the carving loops.
#[cold]
fn report(watch: &dyn Fn(f64), done: usize, total: usize) {
    watch(done as f64 / total as f64);
}
