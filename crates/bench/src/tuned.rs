//! The baseline: a flat BFS tuned as far as it goes. A padded byte grid, a `u32` ring queue, no
//! bounds checks, and four variants, of which the benchmark takes the fastest.
//!
//! Its safe twin is the solver's plain search, and every run compares their routes.
#![allow(unsafe_code)]

use mazekit_grid::{Move, Pos, TileGrid};

const WALL: u8 = 0;
const FLOOR: u8 = 1;
/// A reached tile holds this plus the rank of the move into it.
const REACHED: u8 = 2;
/// Far more than any workload's frontier. An overflow would show as a wrong route.
pub(crate) const RING: usize = 1 << 16;
pub(crate) const LOOK_AHEAD: usize = 8;

pub(crate) const VARIANTS: usize = 4;

pub(crate) struct TunedBfs {
    tiles: Vec<u8>,
    ring: Box<[u32; RING]>,
    bits_to_bytes: [[u8; 8]; 256],
    moves: Vec<Move>,
}

impl TunedBfs {
    pub(crate) fn new() -> Self {
        let bits_to_bytes = std::array::from_fn(|bits| std::array::from_fn(|bit| (bits >> bit & 1) as u8));
        Self { tiles: Vec::new(), ring: Box::new([0; RING]), bits_to_bytes, moves: Vec::new() }
    }

    /// `moves` go to the nearest neighbours, and has the most preferred first.
    pub(crate) fn solve<const MOVES: usize>(
        &mut self,
        variant: usize,
        grid: &TileGrid,
        ends: [Pos; 2],
        moves: [Move; MOVES],
    ) -> Option<&[Move]> {
        if !ends.iter().all(|&end| grid.is_floor(end)) {
            return None;
        }
        let floor = grid.floor();
        self.tiles.resize(64 * floor.words().len(), WALL);
        for (bytes, bits) in self
            .tiles
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(floor.words().iter().flat_map(|word| word.to_le_bytes()))
        {
            *bytes = self.bits_to_bytes[usize::from(bits)];
        }
        let stride = floor.stride() as isize;
        let offsets =
            moves.map(|step| step.offset().map_or(0, |[_, rows, cols]| (rows * stride + cols) as u32));
        let [start, goal] = ends.map(|end| floor.index(end) as u32);
        let search = [
            Self::search::<false, false, MOVES>,
            Self::search::<false, true, MOVES>,
            Self::search::<true, false, MOVES>,
            Self::search::<true, true, MOVES>,
        ];
        if !search[variant](self, start, goal, offsets) {
            return None;
        }
        self.moves.clear();
        let mut at = goal;
        while at != start {
            let rank = usize::from(self.tiles[at as usize] - REACHED) % MOVES;
            self.moves.push(moves[rank]);
            at = at.wrapping_sub(offsets[rank]);
        }
        self.moves.reverse();
        Some(&self.moves)
    }

    fn search<const BRANCHLESS: bool, const PREFETCH: bool, const MOVES: usize>(
        &mut self,
        start: u32,
        goal: u32,
        offsets: [u32; MOVES],
    ) -> bool {
        let (tiles, ring) = (&mut self.tiles[..], &mut *self.ring);
        let stride = offsets.iter().map(|&offset| offset as i32).max().unwrap_or(0) as usize;
        tiles[start as usize] = REACHED;
        ring[0] = start;
        let (mut head, mut tail) = (0, 1);
        while head != tail {
            let at = ring[head % RING];
            if at == goal {
                return true;
            }
            if PREFETCH {
                let soon = tiles.as_ptr().wrapping_add(ring[(head + LOOK_AHEAD) % RING] as usize);
                prefetch(soon.wrapping_sub(stride));
                prefetch(soon.wrapping_add(stride));
            }
            head += 1;
            for (mark, offset) in (REACHED..).zip(offsets) {
                let next = at.wrapping_add(offset);
                // SAFETY: only floor is queued, and the grid's frame keeps its neighbours inside.
                let tile = unsafe { tiles.get_unchecked_mut(next as usize) };
                let is_new = *tile == FLOOR;
                if BRANCHLESS {
                    *tile = std::hint::select_unpredictable(is_new, mark, *tile);
                    ring[tail % RING] = next;
                    tail += usize::from(is_new);
                } else if is_new {
                    *tile = mark;
                    ring[tail % RING] = next;
                    tail += 1;
                }
            }
        }
        false
    }
}

#[inline(always)]
pub(crate) fn prefetch(_address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing and accepts any address; SSE is part of x86-64.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}
