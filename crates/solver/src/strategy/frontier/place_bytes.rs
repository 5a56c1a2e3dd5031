//! The frontier search's byte for each place, unpacked from the walls' bits only when it gets near.
//!
//! The rows are cut into *bands* of eight, and a band is stored column by column. A cache line is then a
//! square of places, so a wave touches few lines and few pages whichever way it runs.
//!
//! | Bits | Before a place is reached | Afterwards |
//! |---|---|---|
//! | 0 to 3 | the exits, in the order of [`MOVES`] | clear |
//! | 4 and 5 | [`TOP`] and [`BOTTOM`] | the move by which it was reached |
//! | 6 | [`UNREACHED`] | whether that move came from another band |
//! | 7 | clear | [`REACHED`] |

use std::array::from_fn;
use std::ops::Range;

use mazekit_grid::{Move, Plane, Pos};

use crate::bits::{bits_from, transposed};
use crate::cpu::Cpu;
use crate::scratch::Scratch;

/// The moves in the order of their bits in a byte.
pub(super) const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

/// The byte of a place that has not been unpacked yet.
pub(super) const PACKED: u8 = 0;
/// The byte of a goal, and also of a start while the route is traced back.
pub(super) const END: u8 = 1;
/// Set in the first and in the last row of a band, from which a move up or down leaves it.
pub(super) const TOP: u8 = 0x10;
pub(super) const BOTTOM: u8 = 0x20;
/// Every byte but `PACKED` and `END` is at least this, so that one comparison finds both rare cases.
pub(super) const UNREACHED: u8 = 0x40;
pub(super) const REACHED: u8 = 0x80;

const BAND_ROWS: usize = 8;
/// The bytes of one column of a band, less their exits.
pub(super) const BLANK_COLUMN: [u8; BAND_ROWS] = {
    let mut column = [UNREACHED; BAND_ROWS];
    (column[0], column[BAND_ROWS - 1]) = (UNREACHED | TOP, UNREACHED | BOTTOM);
    column
};
/// A band is unpacked in *blocks* that are as wide as a word of the walls.
const BLOCK_BYTES: usize = 64 * BAND_ROWS;

/// Square walls of either kind.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Walls<'a> {
    Tiles { floor: &'a Plane },
    Cells { right: &'a Plane, down: &'a Plane },
}

impl<'a> Walls<'a> {
    /// A plane of the grid's size.
    #[inline(always)]
    pub(crate) fn plane(self) -> &'a Plane {
        let (Self::Tiles { floor: plane } | Self::Cells { right: plane, .. }) = self;
        plane
    }

    /// For each row of a block and each move, which of the 64 places it leads on from.
    #[inline(always)]
    fn exits(self, corner: Pos) -> [[u64; 4]; BAND_ROWS] {
        let plane = self.plane();
        let (mut first, stride, mut exits) = (plane.index(corner), plane.stride(), [[0; 4]; BAND_ROWS]);
        // These are a row's 64 bits, between the words before and after them. A short row has no others.
        let around = |plane: &Plane, first: usize| match plane.words()[first / 64 - 1..][..3] {
            [before, own, after] if plane.cols() >= 64 => [before, own, after],
            _ => [0, bits_from(plane.words(), first), 0],
        };
        let (Self::Tiles { floor: down } | Self::Cells { down, .. }) = self;
        let mut above = around(down, first - stride)[1];
        for exits in exits.iter_mut().take(plane.rows() - corner.row) {
            let [before, own, after] = around(plane, first);
            let left = own << 1 | before >> 63;
            // A tile's exit is the floor beside it. A cell's is stored at the first of the two cells.
            (*exits, above) = match self {
                Self::Tiles { .. } => {
                    ([above, around(down, first + stride)[1], left, own >> 1 | after << 63], own)
                }
                Self::Cells { .. } => ([above, around(down, first)[1], left, own], around(down, first)[1]),
            };
            first += stride;
        }
        exits
    }
}

/// The bytes of some of a grid's bands. A *place* is an index into them.
#[derive(Debug, Default)]
pub(super) struct PlaceBytes {
    pub(super) bytes: Scratch<u8>,
    pub(super) cpu: Cpu,
    band_bytes: usize,
    /// The bands that may be searched.
    bands: Range<usize>,
    /// The band that `bytes` begins at. Where the grid goes on, there is a spare band on each side, so that a
    /// step out of those searched lands on a `PACKED` byte and needs no test.
    first_band: usize,
    /// The blocks that this search has unpacked, which are all that `reset` must clear.
    unpacked: Vec<Range<usize>>,
}

impl PlaceBytes {
    /// Covers `rows` with `PACKED` bytes, in time proportional to the last search.
    pub(super) fn reset(&mut self, cpu: Cpu, plane: &Plane, rows: Range<usize>) {
        self.cpu = cpu;
        let bytes = &mut self.bytes[..];
        self.unpacked.drain(..).for_each(|block| bytes[block].fill(PACKED));
        // With an odd number of cache lines to a band, those above one another do not compete for the cache.
        self.band_bytes = BAND_ROWS * (plane.cols().next_multiple_of(8) | 8);
        self.bands = rows.start / BAND_ROWS..rows.end.div_ceil(BAND_ROWS);
        self.first_band = self.bands.start.saturating_sub(1);
        let end = plane.rows().div_ceil(BAND_ROWS).min(self.bands.end + 1);
        self.bytes.reserve((end - self.first_band) * self.band_bytes);
    }

    /// The place of a position, if it may be searched.
    pub(super) fn place(&self, pos: Pos) -> Option<usize> {
        let (band, within) = (pos.row / BAND_ROWS, pos.col * BAND_ROWS + pos.row % BAND_ROWS);
        self.bands.contains(&band).then(|| (band - self.first_band) * self.band_bytes + within)
    }

    #[inline(always)]
    pub(super) fn pos(&self, place: usize) -> Pos {
        let (band, within) = (self.first_band + place / self.band_bytes, place % self.band_bytes);
        Pos::new(band * BAND_ROWS + within % BAND_ROWS, within / BAND_ROWS)
    }

    /// How each move changes a place: first within a band, and then into another.
    pub(super) fn offsets(&self) -> [isize; 8] {
        let (across, far) = (BAND_ROWS as isize, (self.band_bytes - (BAND_ROWS - 1)) as isize);
        [-1, 1, -across, across, -far, far, -across, across]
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
        let Some(first) = self.place(corner) else { return };
        let block = first..first + BLOCK_BYTES.min(self.band_bytes - corner.col * BAND_ROWS);
        // After this, each word holds one move's exits for a square of eight rows by eight columns.
        let squares = transposed(walls.exits(corner));
        for (nth, line) in self.bytes[block.clone()].as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let exit =
                |exit: usize, col: usize| (squares[nth % 8][exit] >> col & 0x0101_0101_0101_0101) << exit;
            let columns: [u64; 8] = from_fn(|col| {
                u64::from_le_bytes(BLANK_COLUMN) | exit(0, col) | exit(1, col) | exit(2, col) | exit(3, col)
            });
            for (bytes, column) in line.as_chunks_mut().0.iter_mut().zip(columns) {
                *bytes = column.to_le_bytes();
            }
        }
        self.unpacked.push(block);
    }
}
