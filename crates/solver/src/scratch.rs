//! Zeroed memory for a search, which is cheap to touch for the first time.
//!
//! The system maps new memory one small page at a time, and on a first query that can take longer than the
//! search. So on Linux a large buffer asks for huge pages. Either way, only what is touched takes up memory.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

#[derive(Debug)]
pub(crate) struct Scratch<T>(Memory, PhantomData<T>);

#[derive(Debug)]
enum Memory {
    Heap(Vec<u64>),
    /// A mapping, and the offset of its first whole huge page.
    #[cfg(target_os = "linux")]
    Huge(memmap2::MmapMut, usize),
}

impl<T> Default for Scratch<T> {
    fn default() -> Self {
        Self(Memory::Heap(Vec::new()), PhantomData)
    }
}

impl<T: Pod> Scratch<T> {
    /// Makes room for at least `len` values. If it has to grow, they are all zero afterwards.
    pub(crate) fn reserve(&mut self, len: usize) {
        if self.len() < len {
            // Free the old buffer first, so that the two are never held together.
            *self = Self::default();
            // The extra 64th lets a slightly larger request reuse this buffer.
            self.0 = Memory::zeroed((size_of::<T>() * (len + len / 64)).next_multiple_of(64));
        }
    }
}

impl Memory {
    fn zeroed(bytes: usize) -> Self {
        #[cfg(target_os = "linux")]
        {
            const HUGE_PAGE: usize = 2 << 20;
            // The last part gets a huge page only if that wastes little.
            let huge = (bytes + bytes / 16).min(bytes.next_multiple_of(HUGE_PAGE)) / HUGE_PAGE * HUGE_PAGE;
            if huge > 0
                && let Ok(map) = memmap2::MmapMut::map_anon(bytes.max(huge) + HUGE_PAGE)
            {
                let first = map.as_ptr().align_offset(HUGE_PAGE);
                // A system without huge pages refuses, and the memory works all the same.
                _ = map.advise_range(memmap2::Advice::HugePage, first, huge);
                return Self::Huge(map, first);
            }
        }
        Self::Heap(vec![0; bytes / 8])
    }
}

impl<T: Pod> Deref for Scratch<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        match &self.0 {
            Memory::Heap(words) => bytemuck::cast_slice(words),
            #[cfg(target_os = "linux")]
            Memory::Huge(map, first) => bytemuck::cast_slice(&map[*first..]),
        }
    }
}

impl<T: Pod> DerefMut for Scratch<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        match &mut self.0 {
            Memory::Heap(words) => bytemuck::cast_slice_mut(words),
            #[cfg(target_os = "linux")]
            Memory::Huge(map, first) => bytemuck::cast_slice_mut(&mut map[*first..]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buffer_of_any_size_is_zero_when_new_and_keeps_its_values_until_it_grows() {
        let mut scratch = Scratch::<[u64; 2]>::default();
        for len in [1, 1000, 125_000, 140_000, 400_000] {
            scratch.reserve(len);
            assert!(scratch.len() >= len && scratch.iter().all(|&value| value == [0; 2]));
            scratch[len - 1] = [1, 2];
            scratch.reserve(len);
            assert_eq!(scratch[len - 1], [1, 2]);
            scratch = if len < 100_000 { scratch } else { Scratch::default() };
        }
    }
}
