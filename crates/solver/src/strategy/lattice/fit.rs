//! Finds the lattice that a tile grid may lie on, and turns its tiles into cells.

use mazekit_grid::{Plane, Pos};

use super::line_map::LineMap;
use crate::bits::{EVEN_BITS, funnel, unzip_pair};

/// About this many rows are looked at to guess the lattice.
const SAMPLE_ROWS: usize = 48;

/// Where a lattice's cells lie among the rows and among the columns of a tile grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fit {
    pub(super) rows: LineMap,
    pub(super) cols: LineMap,
}

impl Fit {
    /// A guess from a few rows, which `compress` checks in full. `line` is scratch space.
    pub(super) fn guess(floor: &Plane, line: &mut Vec<u64>) -> Option<Self> {
        let (rows, cols) = (floor.rows(), floor.cols());
        // Every 2×2 window of a lattice holds a post, which most other grids disprove at once.
        let has_open_square = |row| {
            let both = floor.row_word(row, 0) & floor.row_word(row + 1, 0);
            both & both >> 1 != 0
        };
        if rows < 3 || cols < 64 || (0..SAMPLE_ROWS.min(rows - 1)).any(has_open_square) {
            return None;
        }
        // An odd step makes the sample include both even and odd rows.
        let sample = (0..rows).step_by((rows / SAMPLE_ROWS) | 1);
        let mut fits = |rows: Option<usize>, cols: Option<usize>| {
            let col_maps = LineMap::candidates(floor.cols(), cols);
            let all = LineMap::candidates(floor.rows(), rows)
                .flat_map(|rows| col_maps.clone().map(move |cols| Self { rows, cols }));
            all.into_iter().find(|fit| {
                let mut wall_rows = sample
                    .clone()
                    .chain([floor.rows() - 2, floor.rows() - 1])
                    .filter(|&row| fit.rows.cell(row).is_none());
                wall_rows.all(|row| fit.align(floor, row, line) && has_only_posts(line))
            })
        };
        // If no plain lattice fits, look for a seam: a row or a column that equals the next.
        fits(None, None).or_else(|| {
            let repeated_row = (1..rows - 2).find(|&row| words(floor, row) == words(floor, row + 1));
            let repeated_col = (0..floor.words_per_row()).find_map(|nth| {
                // A bit stays clear if its column equals the next in every sampled row. Column 0 is ruled
                // out from the beginning.
                let differing = sample.clone().fold(u64::from(nth == 0), |differing, row| {
                    let word = &floor.words()[floor.index(Pos::new(row, 0)) / 64 + nth..];
                    differing | word[0] ^ funnel(word[0], word[1], 1)
                });
                Some(64 * nth + differing.trailing_ones() as usize)
                    .filter(|&col| differing != u64::MAX && col < cols - 2)
            });
            fits(repeated_row, repeated_col)
        })
    }

    /// Writes the passages between cells, if the whole grid fits. `lines` is scratch space.
    #[inline(always)]
    pub(super) fn compress(
        self,
        floor: &Plane,
        [right, down]: &mut [Plane; 2],
        lines: &mut [Vec<u64>; 3],
    ) -> bool {
        let (rows, cols) = (self.rows.cells(), self.cols.cells());
        right.reset(rows, cols);
        down.reset(rows, cols);
        let [cell_line, wall_line, next_line] = lines;
        if self.rows.first == 1 && !(self.align(floor, 0, wall_line) && has_only_posts(wall_line)) {
            return false;
        }
        let mut fits = self.align(floor, self.rows.first, next_line);
        for row in 0..rows {
            std::mem::swap(cell_line, next_line);
            fits &= self.align(floor, self.rows.tile(row) + 1, wall_line) && has_only_posts(wall_line);
            fits &= self.align(floor, self.rows.tile(row + 1), next_line);
            if !fits {
                return false;
            }
            // Posts are walls, so the odd bits of the wall line are free to carry the passages across,
            // while its even bits carry those down. A passage is open if its tile and both its cells are
            // floor.
            let len = wall_line.len() - 1;
            let (here, after, below) = (&cell_line[..len], &cell_line[1..=len], &next_line[..len]);
            for (nth, passages) in wall_line[..len].iter_mut().enumerate() {
                let across = here[nth] & here[nth] << 1 & funnel(here[nth], after[nth], 1) & !EVEN_BITS;
                *passages = *passages & here[nth] & below[nth] | across;
            }
            let pairs = &wall_line.as_chunks::<2>().0[..right.words_per_row()];
            if cols < 64 {
                let [downward, across] = unzip_pair(pairs[0][0], pairs[0][1]);
                down.set_row_word(row, 0, downward);
                right.set_row_word(row, 0, across);
                continue;
            }
            let first = right.index(Pos::new(row, 0)) / 64;
            for ((pair, down), right) in
                pairs.iter().zip(&mut down.words_mut()[first..]).zip(&mut right.words_mut()[first..])
            {
                [*down, *right] = unzip_pair(pair[0], pair[1]);
            }
        }
        true
    }

    /// Copies a row without its seam and with its cells on the even bits, and says whether it fits.
    /// Rows past the last are all wall.
    #[inline(always)]
    fn align(self, floor: &Plane, row: usize, line: &mut Vec<u64>) -> bool {
        let width = floor.words_per_row();
        line.resize(width + 2, 0);
        line[width..].fill(0);
        if row >= floor.rows() {
            line.fill(0);
            return true;
        }
        let source = &floor.words()[floor.index(Pos::new(row, 0)) / 64..][..width + 1];
        let shifted = |line: &mut [u64], source: &[u64], by: usize| {
            for ((word, &low), &high) in line.iter_mut().zip(source).zip(&source[1..]) {
                *word = funnel(low, high, by);
            }
        };
        let skipped = self.cols.first;
        // A skipped first column lies outside the cells, so in a row of walls it must be a post.
        let mut fits = skipped == 0 || self.rows.cell(row).is_some() || source[0] & 1 == 0;
        shifted(line, source, skipped);
        if let Some(seam) = self.cols.seam {
            fits &= floor.get(Pos::new(row, seam)) == floor.get(Pos::new(row, seam + 1));
            // Keep the bits before the seam, and shift the rest by one more to drop the repeated column.
            let (nth, before_seam) = ((seam - skipped) / 64, (1 << ((seam - skipped) % 64)) - 1);
            let kept = line[nth] & before_seam;
            shifted(&mut line[nth..], &source[nth..], skipped + 1);
            line[nth] = line[nth] & !before_seam | kept;
        }
        // Shifting can bring in the start of the next row.
        line[width - 1] &= floor.row_mask(width - 1) >> (skipped + usize::from(self.cols.seam.is_some()));
        fits
    }
}

/// Whether an aligned row of walls has a post between every two passages.
#[inline(always)]
fn has_only_posts(line: &[u64]) -> bool {
    line.iter().fold(0, |floor, word| floor | word) & !EVEN_BITS == 0
}

/// The words of one row, which must be at least 64 tiles long.
fn words(floor: &Plane, row: usize) -> &[u64] {
    &floor.words()[floor.index(Pos::new(row, 0)) / 64..][..floor.words_per_row()]
}
