//! A band of columns on one side of the start, and the pass that floods one of its lines.
//!
//! A carry travels from low bits to high ones, and the flood uses it to run towards the start. So a
//! strip is stored with its *far* end in the lowest bit and its *near* end in the highest, which means
//! that strips right of the start are mirrored.

use std::ops::Range;

use mazekit_grid::{Plane, Pos};

use crate::bits::funnel;
use crate::cpu::prefetch;

/// The most words across a strip. A line's pending mask then has a bit for each word, and one to spare for
/// a carry out of the last.
pub(super) const MAX_WIDTH: usize = 63;

/// Lines loaded together, top first, so that the CPU sees a stream and fetches ahead.
const BLOCK_LINES: usize = 32;

/// 64 tiles as `[reached, flag]`. The flag of a tile not yet reached says that it is floor. The flag of a
/// reached one says that its level is odd.
pub(super) type TileStates = [u64; 2];

#[derive(Debug, Default)]
pub(super) struct Strip {
    /// The column nearest the start, which is the top bit of the last word.
    pub(super) near_col: usize,
    /// Whether the strip is to the right of the start, and so stored back to front.
    pub(super) mirrored: bool,
    /// The number of words across the strip.
    pub(super) width: usize,
    /// Where this strip begins in the shared lists of words and of pending masks.
    pub(super) first_word: usize,
    pub(super) first_mask: usize,
    /// The lines copied from the grid so far. Line `n` is row `n - 1`: a frame lies above and below.
    pub(super) loaded: Range<usize>,
    /// Whether any word is pending.
    pub(super) has_pending: bool,
}

/// What one pass along a line did.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pass {
    /// Words with a tile to reach in the line above, this one and the one below.
    pub(super) pending: [u64; 3],
    /// Whether the column at the far and at the near end was newly reached.
    pub(super) far_end: bool,
    pub(super) near_end: bool,
    /// How many words the pass handled, and how many tiles it reached.
    pub(super) words: usize,
    pub(super) tiles: usize,
}

impl Strip {
    /// Where a line is in the shared list of words. It has a *guard* word at each end, whose lowest bit
    /// says that the neighbouring strip has reached the column beyond.
    #[inline(always)]
    pub(super) fn line(&self, line: usize) -> Range<usize> {
        let first = self.first_word + line * (self.width + 2);
        first..first + self.width + 2
    }

    /// The word and the bit of a column. The word is counted within its line, after the first guard.
    #[inline(always)]
    pub(super) fn locate(&self, col: usize) -> (usize, usize) {
        let away = col.abs_diff(self.near_col);
        (self.width - 1 - away / 64, 63 - away % 64)
    }

    /// Loads lines until `line` and both its neighbours are there.
    #[inline(always)]
    pub(super) fn load_around(
        &mut self,
        line: usize,
        floor: &Plane,
        words: &mut [TileStates],
        masks: &mut [u64],
    ) {
        if self.loaded.is_empty() {
            self.loaded = line..line;
        }
        while line <= self.loaded.start || line + 2 > self.loaded.end {
            let Range { start, end } = self.loaded;
            let block = if line <= start {
                start.saturating_sub(BLOCK_LINES)..start
            } else {
                end..(end + BLOCK_LINES).min(floor.rows() + 2)
            };
            self.loaded = start.min(block.start)..end.max(block.end);
            for next in block {
                masks[self.first_mask + next] = 0;
                self.load(next, floor, &mut words[self.line(next)]);
            }
        }
    }

    /// Copies one line from the grid, with nothing reached. The outermost word may take in tiles of
    /// another row, but the grid's frame column keeps the flood from them.
    #[inline(always)]
    fn load(&self, line: usize, floor: &Plane, words: &mut [TileStates]) {
        if line == 0 || line > floor.rows() {
            return words.fill([0; 2]);
        }
        (words[0], words[self.width + 1]) = ([0; 2], [0; 2]);
        let near = floor.index(Pos::new(line - 1, self.near_col));
        let first = if self.mirrored { near } else { near + 1 - 64 * self.width };
        let source = &floor.words()[first / 64..][..=self.width];
        let tiles = source.iter().zip(&source[1..]).map(|(&low, &high)| funnel(low, high, first % 64));
        if self.mirrored {
            for (word, tiles) in words[1..=self.width].iter_mut().rev().zip(tiles) {
                *word = [0, tiles.reverse_bits()];
            }
        } else {
            for (word, tiles) in words[1..=self.width].iter_mut().zip(tiles) {
                *word = [0, tiles];
            }
        }
    }

    /// Reaches every tile in the pending words that touches a reached one, and runs on from each
    /// towards the start. `odd` is all ones on an odd level. The same words are fetched early in the line
    /// that is `lines_ahead`, where the sweep is likely to want them.
    ///
    /// Where nearly every word will be visited again anyway, `ROUGH` saves working out which: it
    /// makes every neighbour of a changed word pending.
    #[inline(always)]
    pub(super) fn pass<const ROUGH: bool>(
        &self,
        words: &mut [TileStates],
        line: usize,
        mut pending: u64,
        odd: u64,
        lines_ahead: isize,
    ) -> Pass {
        let len = self.width + 2;
        let ahead =
            words.as_ptr().wrapping_add(self.line(line).start).wrapping_offset(lines_ahead * len as isize);
        let (above, rest) = words[self.line(line - 1).start..][..3 * len].split_at_mut(len);
        let (here, below) = rest.split_at_mut(len);
        let (above, below) = (&above[..len], &below[..len]);
        let open = |[reached, flag]: TileStates| flag & !reached;
        let ends_before = (here[1][0] & 1, here[len - 2][0] >> 63);

        let mut pass = Pass::default();
        // A reached column beyond the far end enters the first word as a carry.
        let mut carry = here[0][0] & pending & 1 != 0;
        let inside = (1 << self.width) - 1;
        while pending != 0 {
            // Take the lowest pending word. `x & -x` keeps only the lowest set bit of `x`.
            let (nth, bit) = (pending.trailing_zeros() as usize + 1, pending & pending.wrapping_neg());
            pending ^= bit;
            if !ROUGH {
                prefetch(ahead.wrapping_add(nth));
            }
            let (after, [reached, flag]) = (here[nth + 1][0], here[nth]);
            let free = open(here[nth]);
            // These are the tiles whose neighbour nearer the start is reached. It is `reached >> 1` with
            // the next word's lowest bit on top, written as a rotation because a plain funnel shift
            // becomes `shld`, which is slow on AMD.
            let inner = (reached & !1 | after & 1).rotate_right(1);
            let seeds = (above[nth][0] | below[nth][0] | inner) & free;
            // Adding a seed to a run of ones clears the run from the seed upwards, so the free tiles that
            // are clear in the sum are newly reached. A run that fills the top bit carries into the next
            // word.
            let sum;
            (sum, carry) = free.carrying_add(seeds, carry);
            let new = free & !sum | seeds;
            // The flags of new tiles are set, since they are floor. An even level clears them.
            here[nth] = [reached | new, flag & (odd | !new)];

            let mark = |tiles: u64| if tiles != 0 { bit } else { 0 };
            if ROUGH {
                pass.pending[0] |= mark(new);
            } else {
                pass.pending[0] |= mark(new & open(above[nth]));
                // An open tile on the far side of a new one is for the next level. It lies in this word or
                // at the top of the word before.
                pass.pending[1] |= mark(new >> 1 & free & !new) | mark(new << 63 & open(here[nth - 1])) >> 1;
                pass.pending[2] |= mark(new & open(below[nth]));
            }
            pass.words += 1;
            pass.tiles += new.count_ones() as usize;
            // A carry has to be taken up by the next word, so make that pending if it is not.
            if (u64::from(carry) * (bit << 1)) & !pending != 0 {
                pending = with_next_pending(pending, bit) & inside;
            }
        }
        if ROUGH {
            let changed = pass.pending[0];
            pass.pending = [changed, changed | changed >> 1, changed];
        }
        (pass.far_end, pass.near_end) =
            (here[1][0] & 1 != ends_before.0, here[len - 2][0] >> 63 != ends_before.1);
        pass
    }
}

/// Adds the word after `bit` to `pending`.
///
/// This is kept out of line so that its call stays a branch, which the CPU can predict. As arithmetic, it
/// would make the choice of each word wait for the addition in the word before.
#[cold]
#[inline(never)]
fn with_next_pending(pending: u64, bit: u64) -> u64 {
    pending | bit << 1
}
