//! Fill dead ends, 64 cells a word, so that the search has less to look at.
//!
//! A cell with one passage that is not an end lies on no shortest route: a route would have to
//! leave it the way it came. Closing that passage changes no shortest route, with or without
//! loops, and may make the next cell a dead end. Sweeps repeat for as long as they close passages
//! faster than the search would walk them.

use mazekit_grid::{Plane, Pos};

use crate::cpu::Cpu;

/// A sweep needs every row to start on a word, which narrower planes do not.
pub(crate) const LEAST_COLS: usize = 64;
/// Rows are swept in bands of about this many words, which stay in cache from sweep to sweep.
const BAND_WORDS: usize = 8192;
/// Sweeping this many words costs as much as searching the cells behind one passage.
const WORDS_PER_PASSAGE: usize = 4;
/// Starting on a row costs about as much as this many words.
const WORDS_PER_ROW: usize = 32;
/// Progress is judged on one row in this many.
const SAMPLE_INTERVAL: usize = 8;
/// A band has at least this many rows, however wide they are, since dead ends cross between bands.
const LEAST_BAND_ROWS: usize = 64;
/// Progress is judged after this many sweeps, except that the first round has just one.
const SWEEPS_PER_ROUND: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct DeadEnds {
    /// The cells of the current row that keep their passages, and one word of zeros after them.
    keep: Vec<u64>,
    ends: Vec<Pos>,
}

impl DeadEnds {
    /// Closes passages that no route between `ends` can use. Rows under 64 cells are left alone.
    pub(crate) fn fill(&mut self, cpu: Cpu, [right, down]: &mut [Plane; 2], ends: impl Iterator<Item = Pos>) {
        if right.cols() < LEAST_COLS {
            return;
        }
        self.ends.clear();
        self.ends.extend(ends);
        self.ends.sort_unstable();
        let width = right.stride() / 64;
        self.keep.clear();
        self.keep.resize(width + 1, 0);
        let band = (BAND_WORDS / width).max(LEAST_BAND_ROWS);
        for top in (0..right.rows()).step_by(band) {
            let rows = top..right.rows().min(top + band);
            cpu.run(
                #[inline(always)]
                || self.fill_band(right, down, rows),
            );
        }
    }

    #[inline(always)]
    fn fill_band(&mut self, right: &mut Plane, down: &mut Plane, rows: std::ops::Range<usize>) {
        let row_cost = WORDS_PER_ROW + right.words_per_row();
        // A round repays its cost only if it closes more than this many passages in the sampled rows.
        let worthwhile =
            SWEEPS_PER_ROUND * rows.len().div_ceil(SAMPLE_INTERVAL) * row_cost / WORDS_PER_PASSAGE;
        let mut before = sample(right, down, rows.clone());
        for round in 0.. {
            // A sweep fills a whole corridor that runs its way, so they go down and up by turns.
            for sweep in 0..if round == 0 { 1 } else { SWEEPS_PER_ROUND } {
                for nth in 0..rows.len() {
                    self.sweep_row(
                        right,
                        down,
                        if sweep % 2 == 0 { rows.start + nth } else { rows.end - 1 - nth },
                    );
                }
            }
            let after = sample(right, down, rows.clone());
            if before - after <= worthwhile {
                break;
            }
            before = after;
        }
    }

    /// Closes the passages of every dead end in one row, other than the ends of the route.
    #[inline(always)]
    fn sweep_row(&mut self, right: &mut Plane, down: &mut Plane, row: usize) {
        let (width, first) = (self.keep.len() - 1, right.index(Pos::new(row, 0)) / 64);
        let (above, below) = down.words_mut()[first - width..first + width].split_at_mut(width);
        let across = &mut right.words_mut()[first - 1..first + width];
        find_through_cells(&mut self.keep[..width], across, above, below);
        let ends = &self.ends[self.ends.partition_point(|end| end.row < row)..];
        for end in ends.iter().take_while(|end| end.row == row) {
            self.keep[end.col / 64] |= 1 << (end.col % 64);
        }
        close_the_rest(&self.keep, &mut across[1..], above, below);
    }
}

/// Marks the cells with two or more passages. `across` begins one word early, because a cell's passage to
/// the left is stored at the cell before it.
#[inline(always)]
fn find_through_cells(keep: &mut [u64], across: &[u64], above: &[u64], below: &[u64]) {
    let width = keep.len();
    let (before, across, above, below) =
        (&across[..width], &across[1..=width], &above[..width], &below[..width]);
    for nth in 0..width {
        let (right, left) = (across[nth], across[nth] << 1 | before[nth] >> 63);
        let (up, down) = (above[nth], below[nth]);
        // Two passages are both across, both vertical, or one of each.
        keep[nth] = left & right | up & down | (left | right) & (up | down);
    }
}

/// Closes every passage of the cells that are not kept. `keep` has one word more than the row, because a
/// passage to the right stays only if the next cell is kept too.
#[inline(always)]
fn close_the_rest(keep: &[u64], across: &mut [u64], above: &mut [u64], below: &mut [u64]) {
    let width = across.len();
    let (keep, after, above, below) =
        (&keep[..width], &keep[1..=width], &mut above[..width], &mut below[..width]);
    for nth in 0..width {
        across[nth] &= keep[nth] & (keep[nth] >> 1 | after[nth] << 63);
        above[nth] &= keep[nth];
        below[nth] &= keep[nth];
    }
}

/// Counts the open passages in one row of every `SAMPLE_INTERVAL`.
#[inline(always)]
fn sample(right: &Plane, down: &Plane, rows: std::ops::Range<usize>) -> usize {
    let mut open = 0;
    for row in rows.step_by(SAMPLE_INTERVAL) {
        for plane in [right, down] {
            for word in &plane.words()[plane.index(Pos::new(row, 0)) / 64..][..plane.words_per_row()] {
                open += word.count_ones() as usize;
            }
        }
    }
    open
}
