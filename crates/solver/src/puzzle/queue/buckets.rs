//! The queue for small whole costs: a ring of buckets, one for each distance.

use super::cells::{Arrival, Cells, ONE_STEP, QueuedMove};

/// One more than the dearest cost, so no two distances that are queued together share a bucket.
const RING: usize = 256;

/// The first `len` entries are waiting. The rest is room to write into.
#[derive(Default)]
struct Bucket {
    entries: Vec<QueuedMove>,
    len: usize,
}

pub(super) struct Buckets(Box<[Bucket; RING]>);

impl Default for Buckets {
    fn default() -> Self {
        Self(Box::new(std::array::from_fn(|_| Bucket::default())))
    }
}

impl Buckets {
    /// Searches from the `first` entries, and returns the one that enters a goal most cheaply.
    #[inline(always)]
    pub(super) fn run<const WIDTH: usize>(
        &mut self,
        first: &[QueuedMove],
        mut cells: Cells<WIDTH, impl FnMut(Arrival) -> bool>,
        limit: u32,
        costs: &[u8],
    ) -> Option<QueuedMove> {
        let ring = &mut *self.0;
        ring.iter_mut().for_each(|bucket| bucket.len = 0);
        let (mut current, mut best) = (Bucket { entries: first.into(), len: first.len() }, None);
        let mut distance = 0;
        // Goals differ in cost, so a later entry may still be the cheaper.
        while distance <= limit && best.is_none_or(|(total, _)| distance < total) {
            for &entry in &current.entries[..current.len] {
                let Some(taken) = cells.take(entry, |cost| u64::from(cost) * ONE_STEP) else {
                    let total = distance + u32::from(costs[entry.place()]);
                    if best.is_none_or(|(least, _)| total < least) {
                        best = Some((total, entry));
                    }
                    continue;
                };
                let bucket = &mut ring[taken.distance() as usize % RING];
                if bucket.len + WIDTH > bucket.entries.len() {
                    grow(&mut bucket.entries);
                }
                bucket.len += cells.write_children(taken, &mut bucket.entries[bucket.len..]);
            }
            // A place that costs nothing fills this distance's bucket again.
            let is_filled = |ahead: &u32| ring[(distance + ahead) as usize % RING].len > 0;
            let Some(ahead) = (0..RING as u32).find(is_filled) else { break };
            (distance, current.len) = (distance + ahead, 0);
            std::mem::swap(&mut current, &mut ring[distance as usize % RING]);
        }
        best.map(|(_, entry)| entry)
    }
}

#[cold]
fn grow(entries: &mut Vec<QueuedMove>) {
    entries.resize(2 * entries.len() + 16, QueuedMove::default());
}
