//! Converts between a maze's bit planes and a [`ByteGrid`]'s bytes, eight places at a time.

use mazekit_grid::{CellGrid, Grid, Layout, Plane};

use super::{ByteGrid, FREE, PASSAGES, Topology};
use crate::progress::CarveProgress;

/// The lowest bit of each of eight bytes.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

impl<T: Topology> ByteGrid<'_, T> {
    /// A grid of free cells with every wall standing. The cells are those `inside`, or else all of the
    /// layout's.
    pub(crate) fn walled(layout: Layout, inside: Option<&Plane>) -> Self {
        let mut grid = Self::empty(layout);
        match inside {
            Some(inside) => grid.flip(inside, FREE),
            None => (0..layout.rows()).for_each(|row| {
                grid.states[grid.topology.row_start(row)..][..layout.row_len(row)].fill(FREE);
            }),
        }
        grid
    }

    /// A grid of free cells that are open on every side, as floor tiles are.
    pub(crate) fn open(layout: Layout, floor: &Plane) -> Self {
        let mut grid = Self::empty(layout);
        grid.flip(floor, FREE | PASSAGES);
        grid
    }

    /// A copy of a maze, in which every place of the floor is free.
    pub(crate) fn of_grid(grid: &Grid) -> Self {
        match grid {
            Grid::Tiles(tiles) => Self::open(tiles.layout(), tiles.floor()),
            Grid::Cells(cells) => Self::of_cells(cells),
        }
    }

    pub(crate) fn of_cells(cells: &CellGrid) -> Self {
        let mut grid = Self::walled(cells.layout(), None);
        cells.removed().into_iter().for_each(|removed| grid.flip(removed, FREE));
        cells.passages().iter().enumerate().for_each(|(nth, plane)| grid.flip(plane, 1 << nth));
        grid
    }

    fn empty(layout: Layout) -> Self {
        let topology = T::new(layout);
        // There is a spare row, so that the last row's neighbours can be read, and eight spare bytes, so
        // that the end of a row can be read as a whole word.
        let states = vec![0; topology.row_start(layout.rows()) + layout.cols() + 8];
        Self { layout, topology, states, progress: CarveProgress::unwatched() }
    }

    /// Flips these state bits in every place that is set in `plane`.
    fn flip(&mut self, plane: &Plane, states: u8) {
        for row in 0..plane.rows() {
            let len = self.layout.row_len(row).div_ceil(8);
            let eights = &mut self.states[self.topology.row_start(row)..].as_chunks_mut().0[..len];
            for (nth, eights) in eights.chunks_mut(8).enumerate() {
                for (eight, bits) in eights.iter_mut().zip(plane.row_word(row, nth).to_le_bytes()) {
                    // Each spread byte is 0 or 1, so the product has `states` in just the chosen bytes.
                    *eight = (u64::from_le_bytes(*eight) ^ (spread(bits) * u64::from(states))).to_le_bytes();
                }
            }
        }
    }

    /// Sets `plane` to the places that have `state`, which must be a single bit.
    pub(crate) fn pack(&self, state: u8, plane: &mut Plane) {
        plane.fill_with(|row, nth| {
            let len = self.layout.row_len(row).saturating_sub(64 * nth).min(64);
            let states = &self.states[self.topology.row_start(row) + 64 * nth..];
            let eights = states.as_chunks().0[..len.div_ceil(8)].iter().rev();
            let gathered = eights.map(|&eight| gather(u64::from_le_bytes(eight) >> state.trailing_zeros()));
            // The last eight bytes may reach into the next row, whose bits the mask removes.
            gathered.fold(0, |bits, eight| bits << 8 | eight) & u64::MAX.unbounded_shr(64 - len as u32)
        });
    }

    pub(crate) fn pack_passages(&self, cells: &mut CellGrid) {
        cells.passages_mut().iter_mut().enumerate().for_each(|(nth, plane)| self.pack(1 << nth, plane));
    }
}

/// Collects the lowest bits of eight bytes into one byte.
///
/// The multiplication adds up eight shifted copies of the word. They are placed so that the bit of
/// byte `i` lands on bit `56 + i`, and so that no two bits meet and carry.
#[inline]
fn gather(bytes: u64) -> u64 {
    (bytes & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// The reverse of [`gather`]: byte `i` of the result is bit `i` of `bits`.
#[inline]
fn spread(bits: u8) -> u64 {
    // Copy the bits into every byte, and keep only bit `i` in byte `i`.
    let one_each = (u64::from(bits) * LOW_BITS) & 0x8040_2010_0804_0201;
    // Adding 0x7f sets the top bit of each byte that is not zero. That bit is then moved to the bottom.
    (one_each + 0x7f * LOW_BITS) >> 7 & LOW_BITS
}
