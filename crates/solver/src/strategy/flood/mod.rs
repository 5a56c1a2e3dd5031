//! Flood from the goal in order of detour, 64 tiles a word, for open grids.
//!
//! A tile's *level* is the fewest moves away from the start that a walk from the goal needs to get
//! there; moves towards the start are free. Its distance from the goal follows from its level and
//! its position. One sweep finds a whole level: visit the words from the outside in, reach every
//! tile that touches a reached one, and let a carry run it on along its row. Neighbours further out
//! were visited earlier in this sweep, so moves inwards are free, while those further in still show
//! the last level, so moves outwards cost one.
//!
//! Neighbours differ by at most one level, so a parity bit tells which of them are nearer the goal.
//! Walking from the start by the most preferred such move gives the canonical route.
//!
//! The columns are cut into [strips](strip) on each side of the start, and a strip's part of a row is a
//! *line*. A sweep visits only the *pending* words, which are those that may have a tile to reach.

mod strip;

use mazekit_grid::{Move, Plane, Pos};

use crate::bits::reserve_zeroed;
use crate::cpu::{Cpu, prefetch};
use crate::query::{Finding, PairQuery, manhattan, moved};
use crate::scratch::Scratch;
use strip::{MAX_WIDTH, Strip, TileStates};

/// Starting on a line costs about as much as this many words.
const WORDS_PER_LINE: usize = 4;
/// The walk prefetches the word this many rows ahead, so that it is in cache when it is needed.
const WALK_AHEAD: isize = 8;
/// A sweep does the same this many lines ahead.
const SWEEP_AHEAD: isize = 4;
/// Checking this many lines for pending words costs about as much as flooding one word.
const LINES_CHECKED_PER_WORD: usize = 8;

#[derive(Debug, Default)]
pub(crate) struct Flood {
    /// The strips right of the start come first, and then those that cover the start's column and all to
    /// its left. Each side is listed from the outside in.
    strips: Vec<Strip>,
    /// How many strips lie right of the start.
    right_strips: usize,
    words: Scratch<TileStates>,
    /// One mask for each line of each strip, with a bit for each of its pending words.
    pending: Vec<u64>,
    level: usize,
    /// Work done since the flood began, counted in words.
    pub(crate) effort: usize,
    /// Tiles reached since the flood began.
    pub(crate) reached: usize,
}

impl Flood {
    /// Lays out the strips round the start. No tile is copied until the flood comes near it.
    pub(crate) fn begin(&mut self, floor: &Plane, PairQuery { start, .. }: PairQuery) {
        (self.level, self.effort, self.reached) = (0, 0, 0);
        self.strips.clear();
        let (mut words, mut masks) = (0, 0);
        for (mirrored, cols) in [(true, floor.cols() - 1 - start.col), (false, start.col + 1)] {
            // The value that lasts is the second, set when all the right strips are in the list.
            self.right_strips = self.strips.len();
            for away in (0..cols).step_by(64 * MAX_WIDTH).rev() {
                let near_col = if mirrored { start.col + 1 + away } else { start.col - away };
                let width = (cols - away).div_ceil(64).min(MAX_WIDTH);
                let strip = Strip {
                    near_col,
                    mirrored,
                    width,
                    first_word: words,
                    first_mask: masks,
                    ..Strip::default()
                };
                (words, masks) = (strip.line(floor.rows() + 1).end, masks + floor.rows() + 2);
                self.strips.push(strip);
            }
        }
        self.words.reserve(words);
        reserve_zeroed(&mut self.pending, masks);
    }

    /// Floods level after level for as long as `should_continue` says so.
    pub(crate) fn resume(
        &mut self,
        cpu: Cpu,
        floor: &Plane,
        pair: PairQuery,
        moves: &mut Vec<Move>,
        should_continue: impl Fn(&Self) -> bool,
    ) -> Option<Finding> {
        while should_continue(self) {
            if self.level == 0 {
                self.first_level(cpu, floor, pair);
            } else {
                self.sweep(cpu, floor, pair.start);
            }
            if self.level_is_odd(pair.start, pair.start).is_some() {
                self.walk(pair, moves);
                return Some(pair.found());
            }
            if !self.strips.iter().any(|strip| strip.has_pending) {
                return Some(Finding::Unreachable);
            }
            self.level += 1;
        }
        None
    }

    /// Floods level 0, starting from the goal.
    ///
    /// A sweep reaches only tiles that touch a reached one, and there is none yet. So the tile above or
    /// below the goal, on the side away from the start, is marked as reached for this one sweep.
    fn first_level(&mut self, cpu: Cpu, floor: &Plane, PairQuery { start, goal, .. }: PairQuery) {
        let index = self.strip_of(goal.col, start);
        let (nth, bit) = self.strips[index].locate(goal.col);
        // Line `n` is row `n - 1`, so these are the lines above and below the goal.
        let outer = if goal.row < start.row { goal.row } else { goal.row + 2 };
        self.mark_pending(floor, index, goal.row + 1, nth);
        let outer_word = self.strips[index].line(outer).start + 1 + nth;
        self.words[outer_word][0] ^= 1 << bit;
        self.sweep(cpu, floor, start);
        self.words[outer_word][0] ^= 1 << bit;
        // While it was marked, that tile did not look open, so the sweep could not make it pending.
        if (1..=floor.rows()).contains(&outer) {
            self.mark_pending(floor, index, outer, nth);
        }
    }

    /// Floods one level, in every strip that has pending words.
    fn sweep(&mut self, cpu: Cpu, floor: &Plane, start: Pos) {
        cpu.run(
            #[inline(always)]
            || {
                for index in 0..self.strips.len() {
                    if std::mem::take(&mut self.strips[index].has_pending) {
                        self.sweep_strip(floor, index, start.row + 1);
                    }
                }
            },
        );
    }

    /// Visits a strip's pending lines from the outside in: those above the start going down, then those
    /// below it going up, and last the start's own line, `middle`.
    #[inline(always)]
    fn sweep_strip(&mut self, floor: &Plane, index: usize, middle: usize) {
        let Strip { first_mask, ref loaded, .. } = self.strips[index];
        let (mut top, mut bottom) = (loaded.start, loaded.end - 1);
        self.effort += WORDS_PER_LINE + loaded.len() / LINES_CHECKED_PER_WORD;
        let mut middle_done = false;
        while !middle_done {
            // A visit can load more lines and make them pending, so the range is read afresh each time.
            let loaded = self.strips[index].loaded.clone();
            let masks = &self.pending[first_mask..];
            let (upper, lower) = (top..middle.min(loaded.end), (middle + 1).max(loaded.start)..bottom + 1);
            let line = if let Some(line) = upper.into_iter().find(|&line| masks[line] != 0) {
                top = line + 1;
                line
            } else if let Some(line) = lower.rev().find(|&line| masks[line] != 0) {
                (top, bottom) = (middle, line - 1);
                line
            } else if loaded.contains(&middle) && masks[middle] != 0 {
                middle_done = true;
                middle
            } else {
                break;
            };
            self.visit(floor, index, line, if line < middle { SWEEP_AHEAD } else { -SWEEP_AHEAD });
        }
    }

    /// Floods one line, and records which words that makes pending in it and beside it.
    #[inline(always)]
    fn visit(&mut self, floor: &Plane, index: usize, line: usize, ahead: isize) {
        let strip = &mut self.strips[index];
        strip.load_around(line, floor, &mut self.words, &mut self.pending);
        let masks = &mut self.pending[strip.first_mask + line - 1..][..3];
        // Subtracting the parity from zero gives a mask of all ones on an odd level.
        let pass = match self.level {
            0 => strip.pass::<true>(&mut self.words, line, masks[1], 0, ahead),
            level => strip.pass::<false>(
                &mut self.words,
                line,
                masks[1],
                0_u64.wrapping_sub(level as u64 % 2),
                ahead,
            ),
        };
        // The lines above the first row and below the last are frame, and must never be visited.
        masks[0] |= if line > 1 { pass.pending[0] } else { 0 };
        masks[1] = pass.pending[1];
        masks[2] |= if line < floor.rows() { pass.pending[2] } else { 0 };
        strip.has_pending |= pass.pending != [0; 3];
        self.effort += WORDS_PER_LINE + pass.words;
        self.reached += pass.tiles;
        if pass.far_end | pass.near_end {
            self.share_end_columns(floor, index, line, pass);
        }
    }

    /// Lets the flood cross into the neighbouring strips, after a pass has reached the first or last
    /// column of a line.
    ///
    /// A strip cannot read its neighbour's tiles. So this sets the guard word at the matching end of the
    /// neighbour's line, and makes the word beside that guard pending.
    #[inline(never)]
    fn share_end_columns(&mut self, floor: &Plane, index: usize, line: usize, pass: strip::Pass) {
        let (right, last) = (self.right_strips, self.strips.len() - 1);
        // Each neighbour comes with whether it touches this strip at its own near end. The outer one
        // always does, though the outermost strip on each side has none.
        let outer = (index != 0 && index != right).then(|| (index - 1, true));
        // The inner neighbour touches at its far end, except that the two strips beside the start face
        // each other, so that their near ends touch.
        let inner = match index {
            _ if index == last => right.checked_sub(1).map(|other| (other, true)),
            _ if index + 1 == right => Some((last, true)),
            _ => Some((index + 1, false)),
        };
        for (other, at_near_end) in
            outer.filter(|_| pass.far_end).into_iter().chain(inner.filter(|_| pass.near_end))
        {
            let width = self.strips[other].width;
            self.mark_pending(floor, other, line, if at_near_end { width - 1 } else { 0 });
            self.words[self.strips[other].line(line).start + if at_near_end { width + 1 } else { 0 }][0] = 1;
        }
    }

    /// Makes the `nth` word of a line pending, loading the line first if need be.
    fn mark_pending(&mut self, floor: &Plane, index: usize, line: usize, nth: usize) {
        let strip = &mut self.strips[index];
        strip.load_around(line, floor, &mut self.words, &mut self.pending);
        strip.has_pending = true;
        self.pending[strip.first_mask + line] |= 1 << nth;
    }

    /// The index of the strip that holds a column. Beyond the right edge it may be out of range.
    #[inline(always)]
    fn strip_of(&self, col: usize, start: Pos) -> usize {
        match col.checked_sub(start.col + 1) {
            Some(away) => self.right_strips.wrapping_sub(1 + away / (64 * MAX_WIDTH)),
            None => self.strips.len() - 1 - (start.col - col) / (64 * MAX_WIDTH),
        }
    }

    /// A tile's word and bit, if its line is loaded.
    #[inline(always)]
    fn find(&self, pos: Pos, start: Pos) -> Option<(&TileStates, usize)> {
        let strip = self.strips.get(self.strip_of(pos.col, start))?;
        let line = pos.row.wrapping_add(1);
        if !strip.loaded.contains(&line) || pos.col.abs_diff(strip.near_col) >= 64 * strip.width {
            return None;
        }
        let (nth, bit) = strip.locate(pos.col);
        Some((&self.words[strip.line(line).start + 1 + nth], bit))
    }

    /// Whether a tile's level is odd, or `None` if it has not been reached.
    #[inline(always)]
    fn level_is_odd(&self, pos: Pos, start: Pos) -> Option<bool> {
        let (&[reached, flag], bit) = self.find(pos, start)?;
        (reached >> bit & 1 != 0).then_some(flag >> bit & 1 != 0)
    }

    /// Writes the route, by taking the most preferred move nearer the goal at each tile from the start.
    ///
    /// A move away from the start is nearer the goal if it keeps the level. A move back towards the start
    /// is nearer if it lowers the level, which flips the parity.
    fn walk(&self, PairQuery { start, goal, order }: PairQuery, moves: &mut Vec<Move>) {
        let (mut pos, mut level) = (start, self.level);
        let rows_ahead = if goal.row < start.row { -WALK_AHEAD } else { WALK_AHEAD };
        // Each level is one move the wrong way, and one more to make up for it.
        for _ in 0..manhattan(start, goal) + 2 * self.level {
            let soon = Pos::new(pos.row.wrapping_add_signed(rows_ahead), pos.col);
            self.find(soon, start).into_iter().for_each(|(word, _)| prefetch(word));
            for step in order.moves() {
                let next = moved(pos, step);
                let is_back = manhattan(next, start) < manhattan(pos, start);
                if let Some(next_level) = level.checked_sub(is_back.into())
                    && self.level_is_odd(next, start) == Some(next_level % 2 == 1)
                {
                    moves.push(step);
                    (pos, level) = (next, next_level);
                    break;
                }
            }
        }
    }
}
