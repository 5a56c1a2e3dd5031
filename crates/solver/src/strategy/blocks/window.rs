//! The part of a grid round the two ends, cut into blocks of 8×8 tiles, and mirrored so that the start
//! lies below and right of the goal.

use std::array::from_fn;
use std::ops::Range;

use mazekit_grid::{Plane, Pos};

use crate::bits::{bits_from, transposed};
use crate::query::PairQuery;

/// 8×8 tiles, with a byte for each row, top row lowest.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    pub(super) reached: u64,
    /// For a tile not yet reached, its bit says that it is floor. For a reached one, it says that its
    /// level is odd. Sharing a word keeps a block at two bits a tile.
    pub(super) flags: u64,
}

impl Block {
    /// The floor tiles that have not been reached.
    #[inline(always)]
    pub(super) fn open(self) -> u64 {
        self.flags & !self.reached
    }

    /// Reaches open tiles. `odd` is all ones on an odd level.
    #[inline(always)]
    pub(super) fn reach(&mut self, tiles: u64, odd: u64) {
        self.reached |= tiles;
        // An open tile's flag is set, so it need only be cleared on an even level.
        self.flags ^= tiles & !odd;
    }

    /// The tiles that were reached on a level of this parity.
    #[inline(always)]
    pub(super) fn reached_on(self, odd: u64) -> u64 {
        self.reached & !(self.flags ^ odd)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Window {
    rows: Range<usize>,
    /// The words of each row that the window covers.
    words: Range<usize>,
    flips_rows: bool,
    flips_cols: bool,
}

impl Window {
    /// Covers at least `margin` tiles round the rectangle that has the ends at its corners.
    pub(super) fn new(floor: &Plane, PairQuery { start, goal, .. }: PairQuery, margin: usize) -> Self {
        let around = |a: usize, b: usize, len: usize| {
            a.min(b).saturating_sub(margin)..(a.max(b) + 1).saturating_add(margin).min(len)
        };
        let cols = around(start.col, goal.col, floor.cols());
        Self {
            rows: around(start.row, goal.row, floor.rows()),
            words: cols.start / 64..cols.end.div_ceil(64),
            flips_rows: start.row < goal.row,
            flips_cols: start.col < goal.col,
        }
    }

    pub(super) fn covers(&self, floor: &Plane) -> bool {
        self.rows.len() == floor.rows() && self.words.len() == floor.words_per_row()
    }

    /// The number of blocks in a row of them. The first of each row is all wall, to part it from the last.
    #[inline(always)]
    pub(super) fn stride(&self) -> usize {
        8 * self.words.len() + 1
    }

    /// The number of blocks, counting a row of wall blocks above and below.
    #[inline(always)]
    pub(super) fn block_count(&self) -> usize {
        (self.rows.len().div_ceil(8) + 2) * self.stride()
    }

    /// Where a tile of the grid is among the blocks' tiles.
    #[inline(always)]
    pub(super) fn place(&self, pos: Pos) -> Pos {
        // Both cases add 8, to pass the wall blocks above and on the left.
        let within = |at: usize, span: Range<usize>, flips: bool| {
            if flips { (span.end + 7).wrapping_sub(at) } else { at.wrapping_add(8) - span.start }
        };
        Pos::new(
            within(pos.row, self.rows.clone(), self.flips_rows),
            within(pos.col, 64 * self.words.start..64 * self.words.end, self.flips_cols),
        )
    }

    /// The block and the bit of a place.
    #[inline(always)]
    pub(super) fn locate(&self, Pos { row, col }: Pos) -> (usize, u64) {
        (row / 8 * self.stride() + col / 8, 1 << (row % 8 * 8 + col % 8))
    }

    /// Copies the window's floor into the front of `blocks`, which grows if it must.
    #[inline(always)]
    pub(super) fn load(&self, floor: &Plane, blocks: &mut Vec<Block>) {
        let (stride, len) = (self.stride(), self.block_count());
        blocks.reserve_exact(len.saturating_sub(blocks.len()));
        blocks.resize(len.max(blocks.len()), Block::default());
        blocks[..stride].fill(Block::default());
        blocks[len - stride..len].fill(Block::default());
        for (band, blocks) in blocks[stride..len - stride].chunks_exact_mut(stride).enumerate() {
            blocks[0] = Block::default();
            let lines: [usize; 8] = from_fn(|line| self.first_bit(floor, 8 * band + line));
            for (nth, eight) in blocks[1..].as_chunks_mut::<8>().0.iter_mut().enumerate() {
                let word = if self.flips_cols { self.words.end - 1 - nth } else { self.words.start + nth };
                let mut rows = [0; 8];
                for (row, first) in rows.iter_mut().zip(lines) {
                    *row = match floor.cols() {
                        64.. => floor.words()[first / 64 + word],
                        _ => bits_from(floor.words(), first) & floor.row_mask(0),
                    };
                }
                if self.flips_cols {
                    rows.iter_mut().for_each(|row| *row = row.reverse_bits());
                }
                // Eight rows of 64 tiles make eight blocks, each with one byte from every row.
                for (block, [flags]) in eight.iter_mut().zip(transposed(rows.map(|row| [row]))) {
                    *block = Block { reached: 0, flags };
                }
            }
        }
    }

    /// The bit of the grid at which a line of the window begins. Lines past the last get bit 0, where the
    /// grid's frame supplies a row of walls.
    #[inline(always)]
    fn first_bit(&self, floor: &Plane, line: usize) -> usize {
        let mut rows = self.rows.clone();
        let row = if self.flips_rows { rows.nth_back(line) } else { rows.nth(line) };
        row.map_or(0, |row| floor.index(Pos::new(row, 0)))
    }
}
