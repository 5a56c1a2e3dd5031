//! A maze being carved: a byte a cell, for any shape.

mod list;
mod sides;
mod topology;

use mazekit_grid::{CellGrid, Pos};

pub(crate) use self::list::CellList;
use self::sides::Sides;
pub(crate) use self::topology::{Hexagons, Rings, Squares, Topology, Triangles};
use crate::{progress::Progress, region::Region, stream::Stream};

/// A cell that is not part of the maze yet. Its low bits are the algorithm's to use.
pub(crate) const FREE: u8 = 1 << 7;
/// A cell that is part of the maze. Its low bits are the passages it holds.
pub(crate) const JOINED: u8 = 1 << 6;

pub(crate) struct Board<'a, T> {
    pub(crate) topology: T,
    /// [`FREE`] or [`JOINED`] for each cell, and 0 for the numbers that are not cells.
    pub(crate) states: Vec<u8>,
    pub(crate) progress: Progress<'a>,
    region: &'a Region,
}

impl<'a, T: Topology> Board<'a, T> {
    /// Every cell of the region, free.
    pub(crate) fn new(region: &'a Region, progress: Progress<'a>) -> Self {
        let layout = region.layout;
        let topology = T::new(layout);
        // The row after the last is looked at, and `pack` reads eight cells at a time.
        let mut states = vec![0; topology.row_start(layout.rows()) + layout.cols() + 8];
        for row in 0..layout.rows() {
            let cells = &mut states[topology.row_start(row)..][..layout.row_len(row)];
            cells.fill(FREE);
            if region.is_masked() {
                for (col, state) in cells.iter_mut().enumerate() {
                    *state *= u8::from(region.contains(Pos::new(row, col)));
                }
            }
        }
        Self { topology, states, progress, region }
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.region.place_count
    }

    /// Whether a cell has any of these states.
    #[inline]
    pub(crate) fn is(&self, cell: usize, states: u8) -> bool {
        self.states[cell] & states != 0
    }

    #[inline]
    pub(crate) fn neighbour(&self, cell: usize, side: usize) -> usize {
        self.topology.neighbour(cell, side)
    }

    /// The neighbour on one side, or the cell itself if it has none there. Standing still changes
    /// the odds of no random walk's tree.
    #[inline]
    pub(crate) fn wander(&self, cell: usize, side: usize) -> usize {
        let next = self.neighbour(cell, side);
        if self.is(next, FREE | JOINED) { next } else { cell }
    }

    /// The sides of a cell whose neighbours are [`FREE`], or [`JOINED`].
    #[inline]
    pub(crate) fn sides(&self, cell: usize, state: u8) -> Sides {
        Sides::from_fn(T::SIDES, |side| self.is(self.neighbour(cell, side), state))
    }

    /// Joins a random cell, from which the maze can grow.
    pub(crate) fn plant(&mut self, stream: &mut Stream) -> usize {
        let pos = self.region.random_place(stream);
        let cell = self.topology.row_start(pos.row) + pos.col;
        self.states[cell] = JOINED;
        cell
    }

    /// Joins the free neighbour on one side of a joined cell, and returns it.
    #[inline]
    pub(crate) fn grow(&mut self, cell: usize, side: usize) -> usize {
        let (next, [here, there]) = (self.neighbour(cell, side), self.topology.passage(cell, side));
        self.states[cell] |= here;
        self.states[next] = JOINED | there;
        self.progress.advance(1);
        next
    }

    /// Joins a cell to its neighbour on one side, and returns that neighbour.
    #[inline]
    pub(crate) fn attach(&mut self, cell: usize, side: usize) -> usize {
        let (next, [here, there]) = (self.neighbour(cell, side), self.topology.passage(cell, side));
        self.states[cell] = JOINED | here;
        self.states[next] |= there;
        self.progress.advance(1);
        next
    }

    /// The finished maze.
    pub(crate) fn pack(self) -> CellGrid {
        let layout = self.region.layout;
        let mut cells = self.region.walled_cells();
        for (plane, passages) in cells.passages_mut().iter_mut().enumerate() {
            passages.fill_with(|row, nth| {
                let len = layout.row_len(row).saturating_sub(64 * nth).min(64);
                if len == 0 {
                    return 0;
                }
                let states = &self.states[self.topology.row_start(row) + 64 * nth..];
                let eights = states.as_chunks().0[..len.div_ceil(8)].iter().rev();
                let bits = eights.fold(0, |bits, &eight| bits << 8 | gather(eight, plane));
                bits & u64::MAX >> (64 - len)
            });
        }
        cells
    }
}

/// The same bit of eight bytes, the first byte's lowest.
#[inline]
fn gather(bytes: [u8; 8], bit: usize) -> u64 {
    (u64::from_le_bytes(bytes) >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
