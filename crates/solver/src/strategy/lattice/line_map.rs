//! How the rows, or the columns, of tiles line up with those of cells.

/// Lines of cells and lines of walls alternate, except that one line of walls may come twice.
#[derive(Clone, Copy, Debug)]
pub(super) struct LineMap {
    /// The number of lines of tiles.
    pub(super) len: usize,
    /// The first line of cells: 0 or 1.
    pub(super) first: usize,
    /// The line of walls that the next line repeats.
    pub(super) seam: Option<usize>,
}

impl LineMap {
    /// The maps worth trying for `len` lines. `repeated` is a line that equals the next, if one does.
    pub(super) fn candidates(len: usize, repeated: Option<usize>) -> impl Iterator<Item = Self> + Clone {
        let with_seam = repeated.map(|line| Self { len, first: (line + 1) % 2, seam: Some(line) });
        [0, 1].map(|first| Self { len, first, seam: None }).into_iter().chain(with_seam)
    }

    /// The number of lines of cells.
    pub(super) fn cells(self) -> usize {
        (self.len - usize::from(self.seam.is_some()) - self.first).div_ceil(2)
    }

    /// The line of tiles that a line of cells lies on.
    #[inline(always)]
    pub(super) fn tile(self, cell: usize) -> usize {
        let line = self.first + 2 * cell;
        line + usize::from(self.seam.is_some_and(|seam| line > seam))
    }

    /// The line of cells on a line of tiles, if it has one.
    pub(super) fn cell(self, tile: usize) -> Option<usize> {
        let past_seam = self.seam.is_some_and(|seam| tile > seam);
        let cell = tile.checked_sub(self.first + usize::from(past_seam))? / 2;
        (tile < self.len && self.tile(cell) == tile).then_some(cell)
    }

    /// Whether a line of tiles is either copy of the repeated line.
    pub(super) fn is_seam(self, tile: usize) -> bool {
        self.seam.is_some_and(|seam| tile == seam || tile == seam + 1)
    }
}
