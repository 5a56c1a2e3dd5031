//! A priority queue that is quickest when each new length is a little more than the last one taken.
//!
//! Lengths are cut into narrow bands, and a ring holds a list for each of the next bands. A band is sorted
//! only when its turn comes, so the order is exact and most entries cost one comparison. A heap takes the
//! entries that fit nowhere else.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const BANDS: usize = 2048;
const END: u32 = u32::MAX;

/// An entry of the queue. Its own order must agree with that of its key.
pub(crate) trait Queued: Copy + Ord {
    /// The length, and anything else that the order depends on.
    fn key(self) -> impl Ord;

    /// It must never fall as the key rises.
    fn band(self) -> u64;
}

pub(crate) struct OpenList<Entry> {
    /// The band whose turn it is. Nothing in `sorted` lies after it, and everything in the ring does.
    band: u64,
    /// The least is last.
    sorted: Vec<Entry>,
    /// The first link of each band's list, and a bit for each list that is not empty.
    ring: Box<[u32; BANDS]>,
    filled: [u64; BANDS / 64],
    in_ring: usize,
    /// Entries, each with the next link of its list. The links not in use form a list too.
    links: Vec<(Entry, u32)>,
    unused: u32,
    heap: BinaryHeap<Reverse<Entry>>,
}

impl<Entry: Queued> Default for OpenList<Entry> {
    fn default() -> Self {
        let (sorted, links, heap, filled) = Default::default();
        Self { band: 0, sorted, ring: Box::new([END; BANDS]), filled, in_ring: 0, links, unused: END, heap }
    }
}

impl<Entry: Queued> OpenList<Entry> {
    pub(crate) fn clear(&mut self) {
        (self.band, self.filled, self.in_ring, self.unused) = (0, [0; _], 0, END);
        self.sorted.clear();
        self.links.clear();
        self.heap.clear();
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, entry: Entry) {
        let band = entry.band();
        if band.wrapping_sub(self.band + 1) < BANDS as u64 - 1 {
            let slot = band as usize % BANDS;
            let next = if self.filled[slot / 64] >> (slot % 64) & 1 != 0 { self.ring[slot] } else { END };
            if let Some(link) = self.links.get_mut(self.unused as usize) {
                (self.ring[slot], self.unused) = (self.unused, link.1);
                *link = (entry, next);
            } else {
                self.ring[slot] = self.links.len() as u32;
                self.links.push((entry, next));
            }
            self.filled[slot / 64] |= 1 << (slot % 64);
            self.in_ring += 1;
        } else if band <= self.band && self.sorted.last().is_none_or(|least| entry.key() <= least.key()) {
            self.sorted.push(entry);
        } else {
            self.heap.push(Reverse(entry));
        }
    }

    /// Takes an entry with the least length.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<Entry> {
        if self.sorted.is_empty() && self.in_ring > 0 {
            self.take_next_band();
        }
        match (self.sorted.last(), self.heap.peek()) {
            (Some(least), Some(Reverse(other))) if other.key() < least.key() => {
                self.heap.pop().map(|entry| entry.0)
            }
            (Some(_), _) => self.sorted.pop(),
            (None, _) => self.heap.pop().map(|entry| entry.0).inspect(|entry| self.band = entry.band()),
        }
    }

    #[inline(always)]
    fn take_next_band(&mut self) {
        let filled = &self.filled;
        let ahead = |band: u64| filled[band as usize % BANDS / 64] >> (band % 64);
        while ahead(self.band) == 0 {
            self.band = (self.band | 63) + 1;
        }
        self.band += u64::from(ahead(self.band).trailing_zeros());
        let slot = self.band as usize % BANDS;
        self.filled[slot / 64] ^= 1 << (slot % 64);
        let mut at = self.ring[slot];
        while let Some((entry, next)) = self.links.get_mut(at as usize) {
            self.sorted.push(*entry);
            (at, self.unused) = (std::mem::replace(next, self.unused), at);
        }
        self.in_ring -= self.sorted.len();
        if self.sorted.len() > 1 {
            // Of equal lengths the latest goes first, because it tends to be nearer the goal.
            self.sorted.reverse();
            self.sorted.sort_by_key(|&entry| Reverse(entry.key()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_come_out_as_from_a_binary_heap() {
        let mut ours = OpenList::<(u64, [u32; 2])>::default();
        for rises in mazekit_oracle::seeded::<[(u32, u8); 200]>(1).take(200) {
            let (mut theirs, mut last) = (BinaryHeap::new(), 0);
            ours.clear();
            for (rise, pick) in rises {
                let length = last + (u64::from(rise) << 6 >> (pick % 20));
                ours.push((length, [0; 2]));
                theirs.push(Reverse(length));
                if pick >= 140 {
                    last = theirs.pop().unwrap().0;
                    assert_eq!(ours.pop(), Some((last, [0; 2])));
                }
            }
            let rest = std::iter::from_fn(|| theirs.pop()).map(|Reverse(length)| (length, [0; 2]));
            assert!(rest.eq(std::iter::from_fn(|| ours.pop())));
        }
    }
}
