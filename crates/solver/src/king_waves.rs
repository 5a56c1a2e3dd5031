//! A king's waves, 64 tiles at a time, for open ground.
//!
//! The grid is cut into strips one word wide, so that the rows of a strip lie side by side in memory and a
//! wave is a few vector operations for each. The waves spread from the goals. Neighbours are at most one
//! wave apart, so it is enough to keep each tile's wave modulo 3. Walking from the start to the most
//! preferred neighbour of the wave before then gives the canonical route.

use std::array::from_fn;
use std::ops::Range;

use mazekit_grid::{Move, Pos, TileGrid};
use mazekit_level::Corners;

use crate::cpu::Cpu;

// Effort is counted in words passed. In narrow corridors most words gain nothing, and a queue is quicker.
/// Beginning and ending a strip's part of a wave takes about as long as this many words.
const STRIP_EFFORT: usize = 32;
/// A queue would spend at least this on the tiles of a word that gains any.
const EFFORT_PER_GAIN: usize = 8;
/// The first waves are always small. This lets them grow, and is over in some microseconds.
const FREE_EFFORT: usize = 1 << 14;
/// A row takes 120 bytes however short it is. So the waves leave a grid of more rows than this to a queue, unless
/// it has the next number of columns.
const MOST_SHORT_ROWS: usize = 1 << 12;
const LEAST_COLS: usize = 32;

/// The waves gave up, because they were slower than a queue would be.
pub(crate) struct TooNarrow;

/// A grid and its corner rule.
pub(crate) type Ground<'a> = (&'a TileGrid, Corners);

/// The waves' memory: five bits a tile.
#[derive(Default)]
pub(crate) struct KingWaves {
    /// The words of a strip. There is an empty one above and below each, and an empty strip on either side.
    height: usize,
    floor: Vec<u64>,
    unreached: Vec<u64>,
    by_wave: [Vec<u64>; 3],
    gained: Vec<u64>,
}

impl KingWaves {
    /// The start and the moves of the canonical route, if there is one. `moves` has the most preferred first.
    pub(crate) fn route(
        &mut self,
        cpu: Cpu,
        ground: Ground,
        moves: &[Move],
        ends: [&[Pos]; 2],
    ) -> Result<Option<(Pos, Vec<Move>)>, TooNarrow> {
        Ok(self
            .spread(cpu, ground, ends)?
            .map(|(start, steps)| (start, self.walk(ground, start, steps, moves))))
    }

    /// Spreads from the goals until a wave reaches a start, and gives that start and the wave's number.
    pub(crate) fn spread(
        &mut self,
        cpu: Cpu,
        (tiles, corners): Ground,
        [starts, goals]: [&[Pos]; 2],
    ) -> Result<Option<(Pos, usize)>, TooNarrow> {
        if tiles.rows() > MOST_SHORT_ROWS && tiles.cols() < LEAST_COLS {
            return Err(TooNarrow);
        }
        let mut due = self.begin(tiles, goals);
        let (mut next_due, mut effort, mut allowance) = (vec![0..0; due.len()], 0, FREE_EFFORT);
        for wave in 0.. {
            if let Some(&start) = starts.iter().find(|&&start| self.is_in(wave, start)) {
                return Ok(Some((start, wave)));
            } else if due[1..due.len() - 1].iter().all(Range::is_empty) {
                break;
            } else if effort > allowance {
                return Err(TooNarrow);
            }
            effort += starts.len() + due.len();
            for strip in (1..due.len() - 1).filter(|&strip| !due[strip].is_empty()) {
                let rows = due[strip].start.max(1)..due[strip].end.min(self.height - 1);
                effort += rows.len() + STRIP_EFFORT;
                let gains = cpu.run(
                    #[inline(always)]
                    || match corners {
                        Corners::Clear => self.advance::<2>(wave, strip, rows, &mut next_due),
                        Corners::One => self.advance::<1>(wave, strip, rows, &mut next_due),
                        _ => self.advance::<0>(wave, strip, rows, &mut next_due),
                    },
                );
                allowance += EFFORT_PER_GAIN * gains;
            }
            std::mem::swap(&mut due, &mut next_due);
            next_due.fill(0..0);
        }
        Ok(None)
    }

    /// Makes the goals wave 0, and returns the rows of each strip that the next wave can reach.
    fn begin(&mut self, tiles: &TileGrid, goals: &[Pos]) -> Vec<Range<usize>> {
        let (floor, height) = (tiles.floor(), tiles.rows() + 2);
        let mut due = vec![0..0; floor.words_per_row() + 2];
        for words in self.by_wave.iter_mut().chain([&mut self.unreached]) {
            words.clear();
            words.resize(due.len() * height, 0);
        }
        self.gained.resize(height, 0);
        self.height = height;
        for row in 0..tiles.rows() {
            for nth in 0..floor.words_per_row() {
                self.unreached[(nth + 1) * height + row + 1] = floor.row_word(row, nth);
            }
        }
        self.floor.clone_from(&self.unreached);
        for &goal in goals.iter().filter(|&&goal| tiles.is_floor(goal)) {
            let (word, bit) = (self.word(goal), 1 << (goal.col % 64));
            self.unreached[word] &= !bit;
            self.by_wave[0][word] |= bit;
            make_due(&mut due, word / height, goal.row + 1..goal.row + 2, bit);
        }
        due
    }

    /// Spreads a wave into some rows of a strip, and returns how many of them gained a tile. A diagonal needs so
    /// many tiles of floor `BESIDE` it.
    #[inline(always)]
    fn advance<const BESIDE: u8>(
        &mut self,
        wave: usize,
        strip: usize,
        rows: Range<usize>,
        due: &mut [Range<usize>],
    ) -> usize {
        let Ok([from, to]) = self.by_wave.get_disjoint_mut([wave % 3, (wave + 1) % 3]) else { return 0 };
        let (first, len) = (strip * self.height + rows.start, rows.len());
        let strips = [first - self.height, first, first + self.height];
        let around = strips.map(|at| &from[at - 1..][..len + 2]);
        let floor = strips.map(|at| &self.floor[at - 1..][..len + 2]);
        let (unreached, to) = (&mut self.unreached[first..][..len], &mut to[first..][..len]);
        let (gained, mut columns, mut gains) = (&mut self.gained[..len], 0, 0);
        // The strip is changed in a loop of its own. With fewer slices in each, both run on vectors.
        for row in 0..len {
            // The tiles of waves long past are here too, but all their neighbours are reached.
            let three = |strips: &[&[u64]; 3], row: usize| [strips[0][row], strips[1][row], strips[2][row]];
            let (above, level, below) =
                (three(&around, row), three(&around, row + 1), three(&around, row + 2));
            let upright: [u64; 3] = from_fn(|nth| above[nth] | below[nth]);
            let open = |tiles: [u64; 3]| from_fn(|nth| tiles[nth] & floor[nth][row + 1]);
            let (over, under) = (floor[1][row], floor[1][row + 2]);
            let diagonal = match BESIDE {
                0 => sideways(upright),
                1 => sideways(open(upright)) | sideways(above) & over | sideways(below) & under,
                _ => sideways(open(above)) & over | sideways(open(below)) & under,
            };
            gained[row] = diagonal | sideways(level) | upright[1];
        }
        for row in 0..len {
            let new = gained[row] & unreached[row];
            (unreached[row], to[row], gained[row]) = (unreached[row] ^ new, to[row] | new, new);
            (columns, gains) = (columns | new, gains + usize::from(new != 0));
        }
        if let Some(top) = gained.iter().position(|&new| new != 0) {
            let bottom = gained.iter().rposition(|&new| new != 0).unwrap_or(top);
            make_due(due, strip, rows.start + top..rows.start + bottom + 1, columns);
        }
        gains
    }

    fn word(&self, pos: Pos) -> usize {
        (pos.col / 64 + 1) * self.height + pos.row + 1
    }

    fn is_in(&self, wave: usize, pos: Pos) -> bool {
        self.by_wave[wave % 3][self.word(pos)] >> (pos.col % 64) & 1 != 0
    }

    #[cfg(test)]
    pub(crate) fn has_spread(&self) -> bool {
        self.height > 0
    }

    /// A tile's wave modulo 3, if one has reached it.
    #[inline]
    pub(crate) fn remainder_at(&self, pos: Pos) -> Option<usize> {
        let [zero, one, two] = [0, 1, 2].map(|wave| usize::from(self.is_in(wave, pos)));
        (zero + one + two > 0).then_some(one + 2 * two)
    }

    fn walk(&self, (tiles, corners): Ground, mut pos: Pos, steps: usize, moves: &[Move]) -> Vec<Move> {
        let nearer = |wave| {
            let (step, next) = moves.iter().find_map(|&step| {
                let [_, rows, cols] = step.offset()?;
                let next = Pos::new(pos.row.checked_add_signed(rows)?, pos.col.checked_add_signed(cols)?);
                let beside =
                    || [(pos.row, next.col), (next.row, pos.col)].map(|it| tiles.is_floor(it.into()));
                (self.is_in(wave, next) && allows(corners, beside)).then_some((step, next))
            })?;
            pos = next;
            Some(step)
        };
        (0..steps).rev().filter_map(nearer).collect()
    }
}

/// Whether a corner rule allows a move. `beside` tells if the other two corners of its rectangle are floor.
pub(crate) fn allows(corners: Corners, beside: impl FnOnce() -> [bool; 2]) -> bool {
    match corners {
        Corners::Clear => beside() == [true; 2],
        Corners::One => beside() != [false; 2],
        _ => true,
    }
}

/// The tiles of the middle word that are left or right of some tiles.
#[inline(always)]
fn sideways([left, own, right]: [u64; 3]) -> u64 {
    own << 1 | own >> 1 | left >> 63 | right << 63
}

/// Notes that some rows of a strip gained tiles in these `columns`, so that the next wave passes round them.
#[inline(always)]
fn make_due(due: &mut [Range<usize>], strip: usize, rows: Range<usize>, columns: u64) {
    let (start, end) = (rows.start - 1, rows.end + 1);
    for due in &mut due[strip - (columns & 1) as usize..=strip + (columns >> 63) as usize] {
        *due = if due.end == 0 { start..end } else { due.start.min(start)..due.end.max(end) };
    }
}
