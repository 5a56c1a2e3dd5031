//! From bit planes to a board's bytes and back, eight places at a time.

use mazekit_grid::{CellGrid, Grid, Layout, Plane};

use super::{Board, FREE, PASSAGES, Topology};
use crate::progress::Progress;

const LOW_BITS: u64 = 0x0101_0101_0101_0101;

impl<T: Topology> Board<'_, T> {
    /// Free cells with every wall standing: those `inside`, or else all of the layout's.
    pub(crate) fn walled(layout: Layout, inside: Option<&Plane>) -> Self {
        let mut board = Self::empty(layout);
        match inside {
            Some(inside) => board.flip(inside, FREE),
            None => (0..layout.rows()).for_each(|row| {
                board.states[board.topology.row_start(row)..][..layout.row_len(row)].fill(FREE);
            }),
        }
        board
    }

    /// Free cells that are open on every side, as floor tiles are.
    pub(crate) fn open(layout: Layout, floor: &Plane) -> Self {
        let mut board = Self::empty(layout);
        board.flip(floor, FREE | PASSAGES);
        board
    }

    /// A maze's floor as free cells, with its passages.
    pub(crate) fn of_grid(grid: &Grid) -> Self {
        match grid {
            Grid::Tiles(tiles) => Self::open(tiles.layout(), tiles.floor()),
            Grid::Cells(cells) => Self::of_cells(cells),
        }
    }

    pub(crate) fn of_cells(cells: &CellGrid) -> Self {
        let mut board = Self::walled(cells.layout(), None);
        cells.removed().into_iter().for_each(|removed| board.flip(removed, FREE));
        cells.passages().iter().enumerate().for_each(|(nth, plane)| board.flip(plane, 1 << nth));
        board
    }

    fn empty(layout: Layout) -> Self {
        let topology = T::new(layout);
        // The row after the last is looked at, and the last eight places may be fewer.
        let states = vec![0; topology.row_start(layout.rows()) + layout.cols() + 8];
        Self { layout, topology, states, progress: Progress::unwatched() }
    }

    /// Flips these states of every place that is set in `plane`.
    fn flip(&mut self, plane: &Plane, states: u8) {
        for row in 0..plane.rows() {
            let len = self.layout.row_len(row).div_ceil(8);
            let eights = &mut self.states[self.topology.row_start(row)..].as_chunks_mut().0[..len];
            for (nth, eights) in eights.chunks_mut(8).enumerate() {
                for (eight, bits) in eights.iter_mut().zip(plane.row_word(row, nth).to_le_bytes()) {
                    *eight = (u64::from_le_bytes(*eight) ^ (scatter(bits) * u64::from(states))).to_le_bytes();
                }
            }
        }
    }

    /// Makes `plane` the places that have one state.
    pub(crate) fn pack(&self, state: u8, plane: &mut Plane) {
        plane.fill_with(|row, nth| {
            let len = self.layout.row_len(row).saturating_sub(64 * nth).min(64);
            let states = &self.states[self.topology.row_start(row) + 64 * nth..];
            let eights = states.as_chunks().0[..len.div_ceil(8)].iter().rev();
            let gathered = eights.map(|&eight| gather(u64::from_le_bytes(eight) >> state.trailing_zeros()));
            gathered.fold(0, |bits, eight| bits << 8 | eight) & u64::MAX.unbounded_shr(64 - len as u32)
        });
    }

    pub(crate) fn pack_passages(&self, cells: &mut CellGrid) {
        cells.passages_mut().iter_mut().enumerate().for_each(|(nth, plane)| self.pack(1 << nth, plane));
    }
}

/// The lowest bits of eight bytes, as one byte.
#[inline]
fn gather(bytes: u64) -> u64 {
    (bytes & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// The reverse of [`gather`].
#[inline]
fn scatter(bits: u8) -> u64 {
    let one_each = (u64::from(bits) * LOW_BITS) & 0x8040_2010_0804_0201;
    (one_each + 0x7f * LOW_BITS) >> 7 & LOW_BITS
}
