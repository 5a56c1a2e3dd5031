//! The frontier search's byte for each place, unpacked from the walls' bits only when it gets near.
//!
//! A byte is as [`bands`](crate::bands) says until its place is reached. It then has no exits, a
//! [note](super::children::Note), and [`REACHED`].

use std::ops::Range;

use mazekit_grid::{Plane, Pos};

use crate::bands::{BAND_ROWS, BLOCK_BYTES, Bands, Walls};
use crate::cpu::Cpu;
use crate::scratch::Scratch;

/// The byte of a place that has not been unpacked yet.
pub(super) const PACKED: u8 = 0;
/// The byte of a goal, and also of a start while the route is traced back. Only this and `PACKED` are under
/// `UNPACKED`, so one comparison finds both rare cases.
pub(super) const END: u8 = 1;
pub(super) const REACHED: u8 = 0x80;

/// The bytes of some of a grid's bands.
#[derive(Debug, Default)]
pub(super) struct PlaceBytes {
    pub(super) bytes: Scratch<u8>,
    pub(super) bands: Bands,
    pub(super) cpu: Cpu,
    /// The rows that may be searched, as whole bands.
    rows: Range<usize>,
    /// The row that `bytes` begins at. Where the grid goes on, there is a spare band on each side, so that a
    /// step out of the rows lands on a `PACKED` byte and needs no test.
    first_row: usize,
    /// The blocks that this search has unpacked, which are all that `reset` must clear.
    unpacked: Vec<Range<usize>>,
}

impl PlaceBytes {
    /// Covers `rows` with `PACKED` bytes, in time proportional to the last search.
    pub(super) fn reset(&mut self, cpu: Cpu, plane: &Plane, rows: Range<usize>) {
        let bytes = &mut self.bytes[..];
        self.unpacked.drain(..).for_each(|block| bytes[block].fill(PACKED));
        (self.cpu, self.bands) = (cpu, Bands::new(plane.cols()));
        self.rows = rows.start / BAND_ROWS * BAND_ROWS..rows.end.next_multiple_of(BAND_ROWS);
        self.first_row = self.rows.start.saturating_sub(BAND_ROWS);
        self.bytes.reserve(self.bands.places(plane.rows().min(self.rows.end + BAND_ROWS) - self.first_row));
    }

    /// The place of a position, if it may be searched.
    #[inline(always)]
    pub(super) fn place(&self, pos: Pos) -> Option<usize> {
        self.rows.contains(&pos.row).then(|| self.bands.place(Pos::new(pos.row - self.first_row, pos.col)))
    }

    #[inline(always)]
    pub(super) fn pos(&self, place: usize) -> Pos {
        let Pos { row, col } = self.bands.pos(place);
        Pos::new(self.first_row + row, col)
    }

    /// The byte of a place, unpacking its block if need be. In a spare band it stays `PACKED`.
    #[inline(always)]
    pub(super) fn byte(&mut self, walls: Walls, place: usize) -> &mut u8 {
        if self.bytes[place] == PACKED {
            self.cpu.run(
                #[inline(always)]
                || self.unpack_block(walls, place),
            );
        }
        &mut self.bytes[place]
    }

    #[inline(always)]
    fn unpack_block(&mut self, walls: Walls, place: usize) {
        let Pos { row, col } = self.pos(place);
        let corner = Pos::new(row / BAND_ROWS * BAND_ROWS, col / 64 * 64);
        if let Some(first) = self.place(corner) {
            let block = first..first + BLOCK_BYTES.min(self.bands.band_bytes - corner.col * BAND_ROWS);
            walls.unpack(corner, &mut self.bytes[block.clone()]);
            self.unpacked.push(block);
        }
    }
}
