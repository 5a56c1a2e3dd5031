//! Maps square cells onto a grid of tiles of any size.
//!
//! Lines of cells and lines of walls alternate, which fills a side of odd length. On a side of even
//! length one inner line of walls, called the seam, comes twice. That lengthens the passages through
//! it and changes nothing else, so a perfect maze stays perfect.

use mazekit_grid::{Layout, Plane, Pos, TileGrid};

use crate::{Error, region::rectangle};

/// Which tile each cell lies on.
#[derive(Clone, Copy)]
pub(crate) struct TileMapping {
    tiles: Layout,
    /// The row and the column of tiles that are repeated. A side with no seam has its length here.
    seams: [usize; 2],
}

impl TileMapping {
    /// `choose(n)` picks which of the `n` inner lines of walls an even side repeats.
    pub(crate) fn new(tiles: Layout, mut choose: impl FnMut(usize) -> usize) -> Self {
        let seam =
            |len: usize| if len.is_multiple_of(2) && len > 2 { 2 * choose(len / 2 - 1) + 1 } else { len };
        Self { tiles, seams: [tiles.rows(), tiles.cols()].map(seam) }
    }

    /// Puts the seams in the middle. A mask is applied once for all mazes, so their seams cannot vary.
    pub(crate) fn fixed(tiles: Layout) -> Self {
        Self::new(tiles, |lines| lines / 2)
    }

    /// The layout of the cells that fit on the tiles.
    pub(crate) fn cells(self) -> Result<Layout, Error> {
        Ok(Layout::square(self.tiles.rows().div_ceil(2), self.tiles.cols().div_ceil(2))?)
    }

    /// The tile that a cell lies on.
    pub(crate) fn tile(self, cell: Pos) -> Pos {
        let line = |cell: usize, seam: usize| 2 * cell + usize::from(2 * cell > seam);
        Pos::new(line(cell.row, self.seams[0]), line(cell.col, self.seams[1]))
    }

    /// Whether a cell can be used without opening a tile that is outside a mask.
    ///
    /// The cell's own tile must be `inside`. So must the tiles between it and the cells to its right,
    /// below it and diagonally below, wherever the cells around those tiles are all inside.
    pub(crate) fn holds(self, cell: Pos, inside: &Plane) -> bool {
        let (first, next) = (self.tile(cell), self.tile(Pos::new(cell.row + 1, cell.col + 1)));
        let is_inside = |tile| inside.get(tile);
        let is_clear = |last: Pos| {
            let corners = [Pos::new(first.row, last.col), Pos::new(last.row, first.col), last];
            !corners.into_iter().all(is_inside) || rectangle(first, last).all(is_inside)
        };
        is_inside(first)
            && [Pos::new(first.row, next.col), Pos::new(next.row, first.col), next].into_iter().all(is_clear)
    }

    /// Brings a grid with odd sides to the full size by repeating its seams.
    pub(crate) fn stretch(self, odd: TileGrid) -> Result<TileGrid, Error> {
        if odd.layout() == self.tiles {
            return Ok(odd);
        }
        let ([row_seam, col_seam], source) = (self.seams, odd.floor());
        let mut tiles = TileGrid::walled(self.tiles.rows(), self.tiles.cols())?;
        let mut carry = 0;
        tiles.floor_mut().fill_with(|row, nth| {
            let row = row - usize::from(row > row_seam);
            let word = if row < source.rows() { source.row_word(row, nth) } else { 0 };
            // Columns after the seam move one to the right, which is one bit up. The bit that leaves a
            // word is carried into the next.
            let moved = word << 1 | if nth == 0 { 0 } else { carry };
            carry = word >> 63;
            let past_seam = u64::MAX.unbounded_shl((col_seam + 1).saturating_sub(64 * nth) as u32);
            word & !past_seam | moved & past_seam
        });
        Ok(tiles)
    }
}
