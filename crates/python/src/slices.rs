//! Cuts a long batch into slices of a moment each, so that Ctrl-C can stop it between two.

use std::ops::Range;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Slices grow until one takes this long, and shrink if one takes several times as long.
const MOMENT: Duration = Duration::from_millis(25);
/// A slice has no more items than this for each thread, in case the later ones are slower.
const MOST_A_THREAD: usize = 4096;

/// Gives `work` all of `0..count`, in order.
pub(crate) fn in_slices(
    py: Python,
    count: usize,
    threads: usize,
    mut work: impl FnMut(Range<usize>) -> PyResult<()>,
) -> PyResult<()> {
    let (mut done, mut a_thread) = (0, 1);
    while done < count {
        let (began, end) = (Instant::now(), count.min(done + a_thread * threads));
        work(std::mem::replace(&mut done, end)..end)?;
        py.check_signals()?;
        a_thread = match began.elapsed() {
            taken if taken < MOMENT => (4 * a_thread).min(MOST_A_THREAD),
            taken if taken > 8 * MOMENT => a_thread.div_ceil(4),
            _ => a_thread,
        };
    }
    Ok(())
}
