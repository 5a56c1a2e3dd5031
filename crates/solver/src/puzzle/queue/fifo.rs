//! The queue for moves that all cost the same: first in, first out.

use super::cells::{Arrival, Cells, QueuedMove};

/// The most entries that are taken before room is made for more children.
const BATCH: usize = 256;

/// Searches from the entries of `queue`, and returns the first that enters a goal.
#[inline(always)]
pub(super) fn run<const WIDTH: usize>(
    queue: &mut Vec<QueuedMove>,
    mut cells: Cells<WIDTH, impl FnMut(Arrival) -> bool>,
    limit: u32,
    gain: impl Fn(u8) -> u64,
) -> Option<QueuedMove> {
    let (mut head, mut tail) = (0, queue.len());
    while head < tail && queue[head].distance_before() <= limit {
        if tail + WIDTH * BATCH > queue.len() {
            queue.copy_within(head..tail, 0);
            (head, tail) = (0, tail - head);
            queue.resize(queue.len().max(2 * (tail + WIDTH * BATCH)), QueuedMove::default());
        }
        let (queue, last) = (&mut queue[..], head + BATCH);
        while head < tail && head < last {
            let entry = queue[head];
            head += 1;
            match cells.take(entry, &gain) {
                Some(taken) => tail += cells.write_children(taken, &mut queue[tail..tail + WIDTH]),
                None if cells.admits(entry, entry.distance_before() + 1) => return Some(entry),
                None => {}
            }
        }
    }
    None
}
