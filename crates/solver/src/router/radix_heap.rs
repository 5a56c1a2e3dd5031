//! A priority queue for searches whose keys never fall below the last one taken.
//!
//! An entry's bucket is the highest bit in which its key differs from that last key, and bucket 0 holds
//! the keys equal to it. When bucket 0 runs out, the lowest bucket in use supplies the new least key, and
//! its entries all move to lower buckets. An entry only ever moves down, so it moves a few times at most.

const BUCKETS: usize = u32::BITS as usize + 1;

#[derive(Debug)]
pub(super) struct RadixHeap<T> {
    last: u32,
    buckets: [Vec<(u32, T)>; BUCKETS],
}

impl<T> Default for RadixHeap<T> {
    fn default() -> Self {
        Self { last: 0, buckets: [const { Vec::new() }; BUCKETS] }
    }
}

impl<T> RadixHeap<T> {
    pub(super) fn clear(&mut self) {
        self.last = 0;
        self.buckets.iter_mut().for_each(Vec::clear);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, key: u32, value: T) {
        debug_assert!(key >= self.last);
        self.buckets[bucket_of(key, self.last)].push((key, value));
    }

    /// Takes an entry with the least key. Of several, it takes the latest.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u32, T)> {
        if self.buckets[0].is_empty() {
            let nearest = self.buckets.iter().position(|bucket| !bucket.is_empty())?;
            let (nearer, [bucket, ..]) = self.buckets.split_at_mut(nearest) else { return None };
            self.last = bucket.iter().map(|entry| entry.0).min()?;
            for entry in bucket.drain(..) {
                nearer[bucket_of(entry.0, self.last)].push(entry);
            }
        }
        self.buckets[0].pop()
    }
}

#[inline(always)]
fn bucket_of(key: u32, last: u32) -> usize {
    (u32::BITS - (key ^ last).leading_zeros()) as usize
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    use super::*;

    #[test]
    fn keys_come_out_as_from_a_binary_heap() {
        let mut ours = RadixHeap::default();
        for rises in mazekit_oracle::seeded::<[(u32, u8); 40]>(1).take(200) {
            let (mut theirs, mut last) = (BinaryHeap::new(), 0_u32);
            ours.clear();
            for (rise, pick) in rises {
                let key = last.saturating_add(rise >> (pick % 32));
                ours.push(key, !key);
                theirs.push(Reverse(key));
                if pick >= 160 {
                    last = theirs.pop().unwrap().0;
                    assert_eq!(ours.pop(), Some((last, !last)));
                }
            }
            while let Some(Reverse(key)) = theirs.pop() {
                assert_eq!(ours.pop(), Some((key, !key)));
            }
            assert_eq!(ours.pop(), None);
        }
    }
}
