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

mod strip;

use mazekit_grid::{Move, Plane, Pos};

use crate::bits::reserve_zeroed;
use crate::cpu::{Cpu, prefetch};
use crate::query::{Answer, Trip, manhattan, moved};
use strip::{MAX_WIDTH, Strip, Word};

/// Starting on a line costs about as much as this many words.
const WORDS_A_LINE: usize = 4;
/// The walk asks for its words this many rows early.
const WALK_AHEAD: isize = 8;

#[derive(Debug, Default)]
pub(crate) struct Flood {
    /// From the outside in: those right of the start, then those that end at its column.
    strips: Vec<Strip>,
    right_strips: usize,
    words: Vec<Word>,
    /// For each line of each strip, the words that have a tile to reach.
    pending: Vec<u64>,
    level: usize,
    /// Work done since the flood began, counted in words.
    pub(crate) effort: usize,
    /// Tiles reached since the flood began.
    pub(crate) reached: usize,
}

impl Flood {
    pub(crate) fn begin(&mut self, floor: &Plane, Trip { start, .. }: Trip) {
        (self.level, self.effort, self.reached) = (0, 0, 0);
        self.strips.clear();
        let (mut words, mut masks) = (0, 0);
        for (mirrored, cols) in [(true, floor.cols() - 1 - start.col), (false, start.col + 1)] {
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
        reserve_zeroed(&mut self.words, words);
        reserve_zeroed(&mut self.pending, masks);
    }

    /// Floods level after level for as long as `go_on` says so.
    pub(crate) fn resume(
        &mut self,
        cpu: Cpu,
        floor: &Plane,
        trip: Trip,
        moves: &mut Vec<Move>,
        go_on: impl Fn(&Self) -> bool,
    ) -> Option<Answer> {
        while go_on(self) {
            if self.level == 0 {
                self.first_level(cpu, floor, trip);
            } else {
                self.sweep(cpu, floor, trip.start);
            }
            if self.is_odd(trip.start, trip.start).is_some() {
                self.walk(trip, moves);
                return Some(trip.found());
            }
            if !self.strips.iter().any(|strip| strip.awake) {
                return Some(Answer::Unreachable);
            }
            self.level += 1;
        }
        None
    }

    /// Lends the goal a reached neighbour on its outer side, for one sweep.
    fn first_level(&mut self, cpu: Cpu, floor: &Plane, Trip { start, goal, .. }: Trip) {
        let index = self.strip_of(goal.col, start);
        let (nth, bit) = self.strips[index].locate(goal.col);
        let outer = if goal.row < start.row { goal.row } else { goal.row + 2 };
        self.wake(floor, index, goal.row + 1, nth);
        let lender = self.strips[index].line(outer).start + 1 + nth;
        self.words[lender][0] ^= 1 << bit;
        self.sweep(cpu, floor, start);
        self.words[lender][0] ^= 1 << bit;
        if (1..=floor.rows()).contains(&outer) {
            self.wake(floor, index, outer, nth);
        }
    }

    fn sweep(&mut self, cpu: Cpu, floor: &Plane, start: Pos) {
        cpu.run(
            #[inline(always)]
            || {
                for index in 0..self.strips.len() {
                    if std::mem::take(&mut self.strips[index].awake) {
                        self.sweep_strip(floor, index, start.row + 1);
                    }
                }
            },
        );
    }

    /// Visits the pending lines above the start going down, those below going up, and its own last.
    #[inline(always)]
    fn sweep_strip(&mut self, floor: &Plane, index: usize, middle: usize) {
        let Strip { first_mask, ref loaded, .. } = self.strips[index];
        let (mut top, mut bottom) = (loaded.start, loaded.end - 1);
        self.effort += WORDS_A_LINE + loaded.len() / 8;
        let mut middle_done = false;
        while !middle_done {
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
            self.visit(floor, index, line);
        }
    }

    #[inline(always)]
    fn visit(&mut self, floor: &Plane, index: usize, line: usize) {
        let strip = &mut self.strips[index];
        strip.load_around(line, floor, &mut self.words, &mut self.pending);
        let masks = &mut self.pending[strip.first_mask + line - 1..][..3];
        let pass = match self.level {
            0 => strip.pass::<true>(&mut self.words, line, masks[1], 0),
            level => {
                strip.pass::<false>(&mut self.words, line, masks[1], 0_u64.wrapping_sub(level as u64 % 2))
            }
        };
        // The frame is never visited.
        masks[0] |= if line > 1 { pass.pending[0] } else { 0 };
        masks[1] = pass.pending[1];
        masks[2] |= if line < floor.rows() { pass.pending[2] } else { 0 };
        strip.awake |= pass.pending != [0; 3];
        self.effort += WORDS_A_LINE + pass.words;
        self.reached += pass.tiles;
        if pass.far_end | pass.near_end {
            self.tell_neighbours(floor, index, line, pass);
        }
    }

    /// Shows a newly reached end column to the strip beyond it. The innermost two meet near to near.
    #[inline(never)]
    fn tell_neighbours(&mut self, floor: &Plane, index: usize, line: usize, pass: strip::Pass) {
        let (right, last) = (self.right_strips, self.strips.len() - 1);
        let outer = (index != 0 && index != right).then(|| (index - 1, true));
        let inner = match index {
            _ if index == last => right.checked_sub(1).map(|other| (other, true)),
            _ if index + 1 == right => Some((last, true)),
            _ => Some((index + 1, false)),
        };
        for (other, at_near_end) in
            outer.filter(|_| pass.far_end).into_iter().chain(inner.filter(|_| pass.near_end))
        {
            let width = self.strips[other].width;
            self.wake(floor, other, line, if at_near_end { width - 1 } else { 0 });
            self.words[self.strips[other].line(line).start + if at_near_end { width + 1 } else { 0 }][0] = 1;
        }
    }

    fn wake(&mut self, floor: &Plane, index: usize, line: usize, nth: usize) {
        let strip = &mut self.strips[index];
        strip.load_around(line, floor, &mut self.words, &mut self.pending);
        strip.awake = true;
        self.pending[strip.first_mask + line] |= 1 << nth;
    }

    #[inline(always)]
    fn strip_of(&self, col: usize, start: Pos) -> usize {
        match col.checked_sub(start.col + 1) {
            Some(away) => self.right_strips.wrapping_sub(1 + away / (64 * MAX_WIDTH)),
            None => self.strips.len() - 1 - (start.col - col) / (64 * MAX_WIDTH),
        }
    }

    /// A tile's word and bit, if its line is loaded.
    #[inline(always)]
    fn find(&self, pos: Pos, start: Pos) -> Option<(&Word, usize)> {
        let strip = self.strips.get(self.strip_of(pos.col, start))?;
        let line = pos.row.wrapping_add(1);
        if !strip.loaded.contains(&line) || pos.col.abs_diff(strip.near_col) >= 64 * strip.width {
            return None;
        }
        let (nth, bit) = strip.locate(pos.col);
        Some((&self.words[strip.line(line).start + 1 + nth], bit))
    }

    /// The parity of a tile's level, if it has been reached.
    #[inline(always)]
    fn is_odd(&self, pos: Pos, start: Pos) -> Option<bool> {
        let (&[reached, flag], bit) = self.find(pos, start)?;
        (reached >> bit & 1 != 0).then_some(flag >> bit & 1 != 0)
    }

    /// A step nearer the goal keeps the level if it leads away from the start, and else lowers it.
    fn walk(&self, Trip { start, goal, order }: Trip, moves: &mut Vec<Move>) {
        let (mut pos, mut odd) = (start, self.level % 2 == 1);
        let rows_ahead = if goal.row < start.row { -WALK_AHEAD } else { WALK_AHEAD };
        for _ in 0..manhattan(start, goal) + 2 * self.level {
            let soon = Pos::new(pos.row.wrapping_add_signed(rows_ahead), pos.col);
            self.find(soon, start).into_iter().for_each(|(word, _)| prefetch(word));
            for step in order.moves() {
                let next = moved(pos, step);
                if let Some(next_odd) = self.is_odd(next, start)
                    && (next_odd == odd) == (manhattan(next, start) > manhattan(pos, start))
                {
                    moves.push(step);
                    (pos, odd) = (next, next_odd);
                    break;
                }
            }
        }
    }
}
