//! A byte for each place, which lists its exits, in an order that keeps neighbours close in memory.
//!
//! The rows are cut into *bands* of eight, and a band is stored column by column. A cache line is then a
//! square of places, so a search touches few lines and few pages whichever way it runs.

use std::array::from_fn;

use mazekit_grid::{Grid, Move, Plane, Pos, Shape};

use crate::bits::{bits_from, transposed};

pub(crate) const BAND_ROWS: usize = 8;
/// A band is unpacked in *blocks* that are as wide as a word of the walls.
pub(crate) const BLOCK_BYTES: usize = 64 * BAND_ROWS;

/// The moves in the order of their bits in a byte. Flipping an index's low bit reverses the move.
pub(crate) const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];
/// Set in the first and in the last row of a band, from which a move up or down leaves it.
pub(crate) const TOP: u8 = 0x10;
pub(crate) const BOTTOM: u8 = 0x20;
/// Set in every byte that is unpacked.
pub(crate) const UNPACKED: u8 = 0x40;
/// The bytes of one column of a band, less their exits.
pub(crate) const BLANK_COLUMN: [u8; BAND_ROWS] = {
    let mut column = [UNPACKED; BAND_ROWS];
    (column[0], column[BAND_ROWS - 1]) = (UNPACKED | TOP, UNPACKED | BOTTOM);
    column
};

/// Converts between positions and *places*, which are indices into the bytes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bands {
    pub(crate) band_bytes: usize,
}

impl Bands {
    pub(crate) fn new(cols: usize) -> Self {
        // With an odd number of cache lines to a band, those above one another do not compete for the cache.
        Self { band_bytes: BAND_ROWS * (cols.next_multiple_of(8) | 8) }
    }

    /// The number of places in this many rows.
    pub(crate) fn places(self, rows: usize) -> usize {
        rows.div_ceil(BAND_ROWS) * self.band_bytes
    }

    #[inline(always)]
    pub(crate) fn place(self, Pos { row, col }: Pos) -> usize {
        row / BAND_ROWS * self.band_bytes + col * BAND_ROWS + row % BAND_ROWS
    }

    #[inline(always)]
    pub(crate) fn pos(self, place: usize) -> Pos {
        let (band, within) = (place / self.band_bytes, place % self.band_bytes);
        Pos::new(band * BAND_ROWS + within % BAND_ROWS, within / BAND_ROWS)
    }

    /// How each *step* changes a place. The steps are the four moves within a band, and then into another.
    #[inline(always)]
    pub(crate) fn offsets(self) -> [isize; 8] {
        let (across, far) = (BAND_ROWS as isize, (self.band_bytes - (BAND_ROWS - 1)) as isize);
        [-1, 1, -across, across, -far, far, -across, across]
    }
}

/// The step that leaves a place with this byte by an exit. `TOP` and `BOTTOM` are 4 bits above the exits that
/// they send into another band.
#[inline(always)]
pub(crate) fn step_out(byte: u8, exit: usize) -> usize {
    exit + 4 * usize::from(byte & (TOP | BOTTOM) & 0x10 << exit != 0)
}

/// Square walls of either kind.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Walls<'a> {
    Tiles { floor: &'a Plane },
    Cells { right: &'a Plane, down: &'a Plane },
}

impl<'a> Walls<'a> {
    /// The walls of a grid, if its places are square.
    pub(crate) fn of(grid: &'a Grid) -> Option<Self> {
        match grid {
            Grid::Tiles(tiles) => Some(Self::Tiles { floor: tiles.floor() }),
            Grid::Cells(cells) => (cells.layout().shape() == Shape::Square)
                .then(|| Self::Cells { right: &cells.passages()[0], down: &cells.passages()[1] }),
        }
    }

    /// A plane of the grid's size.
    #[inline(always)]
    pub(crate) fn plane(self) -> &'a Plane {
        let (Self::Tiles { floor: plane } | Self::Cells { right: plane, .. }) = self;
        plane
    }

    /// Writes the bytes of the block with this top left corner. The last block of a band may be short.
    #[inline(always)]
    pub(crate) fn unpack(self, corner: Pos, block: &mut [u8]) {
        // Each of these words holds one move's exits for a square of eight rows by eight columns.
        for (line, square) in block.as_chunks_mut::<64>().0.iter_mut().zip(&transposed(self.exits(corner))) {
            let exit = |exit: usize, col: usize| (square[exit] >> col & 0x0101_0101_0101_0101) << exit;
            let columns: [u64; 8] = from_fn(|col| {
                u64::from_le_bytes(BLANK_COLUMN) | exit(0, col) | exit(1, col) | exit(2, col) | exit(3, col)
            });
            for (bytes, column) in line.as_chunks_mut().0.iter_mut().zip(columns) {
                *bytes = column.to_le_bytes();
            }
        }
    }

    /// For each row of a block and each move, which of the 64 places it leads on from.
    #[inline(always)]
    fn exits(self, corner: Pos) -> [[u64; 4]; BAND_ROWS] {
        let plane = self.plane();
        let (mut first, stride, mut exits) = (plane.index(corner), plane.stride(), [[0; 4]; BAND_ROWS]);
        // These are a row's 64 bits, between the words before and after them. A short row has no others.
        let around = |plane: &Plane, first: usize| match plane.words()[first / 64 - 1..][..3] {
            [before, own, after] if plane.cols() >= 64 => [before, own, after],
            _ => [0, bits_from(plane.words(), first) & plane.row_mask(0), 0],
        };
        let (Self::Tiles { floor: down } | Self::Cells { down, .. }) = self;
        let mut above = around(down, first - stride)[1];
        for exits in exits.iter_mut().take(plane.rows() - corner.row) {
            let [before, own, after] = around(plane, first);
            let left = own << 1 | before >> 63;
            // A tile's exit is the floor beside it. A cell's is stored at the first of the two cells.
            (*exits, above) = match self {
                Self::Tiles { .. } => {
                    let (below, right) = (around(down, first + stride)[1], own >> 1 | after << 63);
                    ([own & above, own & below, own & left, own & right], own)
                }
                Self::Cells { .. } => ([above, around(down, first)[1], left, own], around(down, first)[1]),
            };
            first += stride;
        }
        exits
    }
}
