//! A priority queue for searches whose keys never fall below the last one taken.
//!
//! Entries are filed by the highest bit in which their key differs from that one. Only the nearest
//! file is ever looked into, and its entries move to nearer ones, so each moves a few times at most.

const FILES: usize = u32::BITS as usize + 1;

#[derive(Debug)]
pub(super) struct RadixHeap<T> {
    last: u32,
    files: [Vec<(u32, T)>; FILES],
}

impl<T> Default for RadixHeap<T> {
    fn default() -> Self {
        Self { last: 0, files: [const { Vec::new() }; FILES] }
    }
}

impl<T> RadixHeap<T> {
    pub(super) fn clear(&mut self) {
        self.last = 0;
        self.files.iter_mut().for_each(Vec::clear);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, key: u32, value: T) {
        debug_assert!(key >= self.last);
        self.files[file_of(key, self.last)].push((key, value));
    }

    /// An entry with the least key: of several, the latest.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u32, T)> {
        if self.files[0].is_empty() {
            let nearest = self.files.iter().position(|file| !file.is_empty())?;
            let (nearer, [file, ..]) = self.files.split_at_mut(nearest) else { return None };
            self.last = file.iter().map(|entry| entry.0).min()?;
            for entry in file.drain(..) {
                nearer[file_of(entry.0, self.last)].push(entry);
            }
        }
        self.files[0].pop()
    }
}

#[inline(always)]
fn file_of(key: u32, last: u32) -> usize {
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
