//! Flat searches that fill a whole map of distances, on padded grids that they keep between runs.
//!
//! Their safe twin is the solver, and every run compares their distances.
#![allow(unsafe_code)]

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

use mazekit_grid::{Pos, TileGrid};

use crate::tuned::{LOOK_AHEAD, RING, prefetch};

/// A wall's distance, which no step can lower.
const WALL: u32 = 0;

pub(super) struct FlatMap {
    /// One more than each distance, or `u32::MAX`, at each tile's bit in the grid's plane.
    distances: Vec<u32>,
    ring: Box<[u32; RING]>,
    heap: BinaryHeap<Reverse<u64>>,
}

impl FlatMap {
    pub(super) fn new() -> Self {
        Self { distances: Vec::new(), ring: Box::new([0; RING]), heap: BinaryHeap::new() }
    }

    pub(super) fn get(&self, tiles: &TileGrid, pos: Pos) -> Option<u32> {
        Some(self.distances[tiles.floor().index(pos)])
            .filter(|&it| it != WALL && it != u32::MAX)
            .map(|it| it - 1)
    }

    /// Starts at the top left, and returns its index and the offsets of the four sides.
    fn begin(&mut self, tiles: &TileGrid) -> (u32, [u32; 4]) {
        let floor = tiles.floor();
        self.distances.resize(64 * floor.words().len(), WALL);
        let bytes = floor.words().iter().flat_map(|word| word.to_le_bytes());
        for (eight, bits) in self.distances.as_chunks_mut::<8>().0.iter_mut().zip(bytes) {
            *eight = std::array::from_fn(|bit| if u32::from(bits) & 1 << bit == 0 { WALL } else { u32::MAX });
        }
        let (start, stride) = (floor.index(Pos::default()), floor.stride() as u32);
        self.distances[start] = 1;
        (start as u32, [stride.wrapping_neg(), stride, u32::MAX, 1])
    }

    /// The tuned BFS in one of its [variants](crate::tuned::VARIANTS).
    pub(super) fn fill(&mut self, variant: usize, tiles: &TileGrid) {
        let variants = [
            Self::bfs::<false, false>,
            Self::bfs::<false, true>,
            Self::bfs::<true, false>,
            Self::bfs::<true, true>,
        ];
        variants[variant](self, tiles);
    }

    fn bfs<const BRANCHLESS: bool, const PREFETCH: bool>(&mut self, tiles: &TileGrid) {
        let (start, offsets) = self.begin(tiles);
        let (distances, ring, stride) = (&mut self.distances[..], &mut *self.ring, offsets[1] as usize);
        ring[0] = start;
        let (mut head, mut tail) = (0, 1);
        while head != tail {
            if PREFETCH {
                let soon = distances.as_ptr().wrapping_add(ring[(head + LOOK_AHEAD) % RING] as usize);
                prefetch(soon.wrapping_sub(stride).cast());
                prefetch(soon.wrapping_add(stride).cast());
            }
            let at = ring[head % RING];
            let further = distances[at as usize] + 1;
            head += 1;
            for next in offsets.map(|offset| at.wrapping_add(offset)) {
                // SAFETY: only floor is queued, and the grid's frame keeps its neighbours inside.
                let distance = unsafe { distances.get_unchecked_mut(next as usize) };
                let is_new = *distance == u32::MAX;
                if BRANCHLESS {
                    *distance = select_unpredictable(is_new, further, *distance);
                    ring[tail % RING] = next;
                    tail += usize::from(is_new);
                } else if is_new {
                    (*distance, ring[tail % RING]) = (further, next);
                    tail += 1;
                }
            }
        }
    }

    /// Dijkstra's search with a binary heap, as far as any `goal`. `costs` is padded as the distances are.
    pub(super) fn dijkstra(&mut self, tiles: &TileGrid, costs: &[u8], goal: Option<Pos>) {
        let (start, offsets) = self.begin(tiles);
        let goal = goal.map(|goal| tiles.floor().index(goal) as u32);
        self.heap.clear();
        self.heap.push(Reverse(1 << 32 | u64::from(start)));
        // Every move into a tile costs the same, so no tile is queued twice.
        while let Some(Reverse(entry)) = self.heap.pop().filter(|entry| Some(entry.0 as u32) != goal) {
            for next in offsets.map(|offset| (entry as u32).wrapping_add(offset)) {
                if self.distances[next as usize] == u32::MAX {
                    let further = (entry >> 32) as u32 + u32::from(costs[next as usize]);
                    self.distances[next as usize] = further;
                    self.heap.push(Reverse(u64::from(further) << 32 | u64::from(next)));
                }
            }
        }
    }
}
