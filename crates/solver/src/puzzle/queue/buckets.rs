//! The queue for small whole costs: a ring of buckets, one for each distance.

use super::cells::Taken;
use super::children::QueuedMove;
use super::work::{BATCH, Entries, Purpose, Work};

/// Searches from the `current` entries, and returns the goal that is cheapest to reach. A place's weight is its
/// cost, and an entry's bucket is the distance of the place that it leaves.
#[inline(always)]
pub(super) fn run<const WIDTH: usize>(
    current: &mut Entries,
    ring: &mut Vec<Entries>,
    dearest: u8,
    work: &mut Work<WIDTH, impl Purpose>,
) -> Option<usize> {
    // No two distances that are queued together share a bucket, and a ring no larger than that stays in cache.
    ring.resize_with(usize::from(dearest) + 1, Entries::default);
    ring.iter_mut().for_each(|bucket| bucket.len = 0);
    let (ring, mut own_bucket, mut distance, mut best) = (&mut ring[..], 0, 0, None);
    let count = ring.len();
    let wrapped = |bucket: usize| bucket.min(bucket.wrapping_sub(count));
    let (mut all_taken, mut firsts) = ([Taken::default(); BATCH], [QueuedMove::default(); BATCH]);
    // Goals differ in cost, so a later entry may still be the cheaper.
    while distance <= work.limit && best.is_none_or(|(total, _)| distance < total) {
        let total = |taken: Taken| distance + u32::from(taken.weight());
        for batch in current.all[..current.len].chunks(BATCH) {
            // About half the entries come too late, and are dropped before any more is spent on them.
            let kept = work.keep_waiting(batch, &mut firsts);
            kept.iter().zip(&mut all_taken).for_each(|(&entry, taken)| *taken = work.take(entry, total));
            for (&entry, &taken) in kept.iter().zip(&all_taken) {
                if taken.is_goal() {
                    best = best
                        .filter(|&(least, _)| least <= total(taken))
                        .or(Some((total(taken), entry.place())));
                }
                let bucket = &mut ring[wrapped(own_bucket + usize::from(taken.weight()))];
                bucket.make_room(WIDTH);
                bucket.len +=
                    work.write_children(entry, taken, 0, &mut bucket.all[bucket.len..bucket.len + WIDTH]);
            }
        }
        // A place that costs nothing fills this distance's bucket again.
        let Some(ahead) = (0..count).find(|ahead| ring[wrapped(own_bucket + ahead)].len > 0) else { break };
        (distance, own_bucket, current.len) = (distance + ahead as u32, wrapped(own_bucket + ahead), 0);
        std::mem::swap(current, &mut ring[own_bucket]);
    }
    best.map(|(_, goal)| goal)
}
