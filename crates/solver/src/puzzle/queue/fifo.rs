//! The queue for moves that all cost the same: first in, first out.

use std::hint::select_unpredictable;

use super::cells::Taken;
use super::children::QueuedMove;
use super::work::{BATCH, Entries, Purpose, Work};

/// With fewer entries than this in a wave, the ends of two short loops cost more than overlapping saves.
const WIDE_WAVE: usize = 24;

/// Searches from the queue's entries, and returns the first goal that is reached. A place's weight times
/// `copy` is added to its children.
#[inline(always)]
pub(super) fn run<const WIDTH: usize>(
    queue: &mut Entries,
    work: &mut Work<WIDTH, impl Purpose>,
    copy: usize,
) -> Option<usize> {
    // The entries from `head` up to `wave_end` are at `distance`, and the rest one further.
    let (mut head, mut wave_end, mut distance, mut all_taken) = (0, queue.len, 1, [Taken::default(); BATCH]);
    let shift = |taken: Taken| usize::from(taken.weight()) * copy;
    while head < queue.len && distance <= work.limit {
        if queue.len + WIDTH * BATCH > queue.all.len() {
            queue.all.copy_within(head..queue.len, 0);
            (head, wave_end, queue.len) = (0, wave_end - head, queue.len - head);
            queue.make_room(queue.len + 4 * WIDTH * BATCH);
        }
        let (entries, mut tail): (&mut [QueuedMove], _) = (&mut queue.all, queue.len);
        if tail - head >= WIDE_WAVE {
            let (waiting, room) = entries.split_at_mut(tail);
            let batch = &waiting[head..wave_end.min(head + BATCH)];
            work.fetch(batch);
            for (&entry, taken) in batch.iter().zip(&mut all_taken) {
                *taken = work.take(entry, |_| distance);
                if taken.is_goal() {
                    return Some(entry.place());
                }
            }
            let mut added = 0;
            for (&entry, &taken) in batch.iter().zip(&all_taken) {
                added += work.write_children(entry, taken, shift(taken), &mut room[added..added + WIDTH]);
            }
            (head, tail) = (head + batch.len(), tail + added);
            (distance, wave_end) = if head == wave_end { (distance + 1, tail) } else { (distance, wave_end) };
        } else {
            let last = head + BATCH;
            while head < tail && head < last {
                let entry = entries[head];
                work.fetch_ahead(entry);
                let taken = work.take(entry, |_| distance);
                if taken.is_goal() {
                    return Some(entry.place());
                }
                tail += work.write_children(entry, taken, shift(taken), &mut entries[tail..tail + WIDTH]);
                head += 1;
                distance += u32::from(head == wave_end);
                wave_end = select_unpredictable(head == wave_end, tail, wave_end);
            }
        }
        queue.len = tail;
    }
    None
}
