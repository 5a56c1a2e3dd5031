//! Flood from the goal by level, 8×8 tiles a word, for rooms and corridors that wind.
//!
//! With the start below and right of the goal, a tile's *level* is the fewest moves up or left that
//! a walk from the goal needs to get there. Its distance from the goal follows from its level and
//! its position. A level is whatever lies one move up or left of the last, and all that moves down
//! and right lead to from there. Only the blocks where it grows are looked at, and being square
//! they move eight tiles at once whichever way a corridor runs.
//!
//! Neighbours differ by at most one level, so a parity bit tells which of them are nearer the goal.
//! Walking from the start by the most preferred such move gives the canonical route.
//!
//! A route of level `n` strays at most `n` tiles from between its ends. So the flood keeps to a
//! window, and starts again in a larger one if the level outgrows its margin.

mod window;

use mazekit_grid::{Move, Plane, Pos};

use crate::cpu::Cpu;
use crate::query::{Answer, Trip, manhattan, moved};
use window::{Block, Window};

const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;
/// Tests and the fuzzer have to outgrow it on small grids.
const LEAST_MARGIN: usize = if cfg!(debug_assertions) { 1 } else { 256 };

#[derive(Debug, Default)]
pub(crate) struct Blocks {
    blocks: Vec<Block>,
    /// Whether each block waits in the queue.
    is_queued: Vec<bool>,
    /// The blocks where this level grows, and those where the last did.
    queues: [Vec<u32>; 2],
    pub(crate) tally: Tally,
}

/// What a flood has done so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) visits: usize,
    pub(crate) tiles: usize,
}

enum Outcome {
    Arrived,
    RanDry,
    Outgrown,
}

impl Blocks {
    /// Floods level after level for as long as `go_on` says so.
    pub(crate) fn solve(
        &mut self,
        cpu: Cpu,
        floor: &Plane,
        trip: Trip,
        moves: &mut Vec<Move>,
        go_on: impl Fn(Tally) -> bool,
    ) -> Option<Answer> {
        self.tally = Tally::default();
        let mut margin = LEAST_MARGIN + manhattan(trip.start, trip.goal) / 2;
        cpu.run(
            #[inline(always)]
            || loop {
                let window = Window::new(floor, trip, margin);
                let is_whole = window.covers(floor);
                window.load(floor, &mut self.blocks);
                match self.flood(&window, trip, if is_whole { usize::MAX } else { margin }, &go_on)? {
                    Outcome::Arrived => {
                        self.walk(&window, trip, moves);
                        return Some(trip.found());
                    }
                    Outcome::RanDry if is_whole => return Some(Answer::Unreachable),
                    _ => margin = margin.saturating_mul(8),
                }
            },
        )
    }

    #[inline(always)]
    fn flood(
        &mut self,
        window: &Window,
        trip: Trip,
        last_level: usize,
        go_on: impl Fn(Tally) -> bool,
    ) -> Option<Outcome> {
        let [start, goal] = [trip.start, trip.goal].map(|end| window.locate(window.place(end)));
        self.is_queued.clear();
        self.is_queued.resize(window.block_count(), false);
        let [queue, spent] = &mut self.queues;
        let mut level = Level {
            blocks: &mut self.blocks,
            is_queued: &mut self.is_queued,
            stride: window.stride(),
            queue,
            len: 0,
            odd: 0,
            tiles: 0,
        };
        level.make_room(1);
        level.seed(goal.0, goal.1);
        for _ in 0..=last_level {
            level.spread();
            self.tally.visits += level.len;
            self.tally.tiles += std::mem::take(&mut level.tiles);
            if level.blocks[start.0].reached & start.1 != 0 {
                return Some(Outcome::Arrived);
            } else if level.len == 0 {
                return Some(Outcome::RanDry);
            } else if !go_on(self.tally) {
                return None;
            }
            level.advance(spent);
        }
        Some(Outcome::Outgrown)
    }

    /// A step nearer the goal keeps the level if it leads up or left, and else lowers it.
    #[inline(always)]
    fn walk(&self, window: &Window, Trip { start, goal, order }: Trip, moves: &mut Vec<Move>) {
        let (mut at, goal) = (window.place(start), window.place(goal));
        let steps = order.moves().map(|step| {
            let next = window.place(moved(start, step));
            let flip = if next.row + next.col > at.row + at.col { u64::MAX } else { 0 };
            (step, next.row.wrapping_sub(at.row), next.col.wrapping_sub(at.col), flip)
        });
        let is_on = |place: Pos, odd: u64| {
            let (index, bit) = window.locate(place);
            self.blocks[index].reached_on(odd) & bit != 0
        };
        let mut odd = if is_on(at, 0) { 0 } else { u64::MAX };
        while at != goal {
            for (step, rows, cols, flip) in steps {
                let next = Pos::new(at.row.wrapping_add(rows), at.col.wrapping_add(cols));
                if is_on(next, odd ^ flip) {
                    moves.push(step);
                    (at, odd) = (next, odd ^ flip);
                    break;
                }
            }
        }
    }
}

/// The level that is being found.
struct Level<'a> {
    blocks: &'a mut [Block],
    is_queued: &'a mut [bool],
    stride: usize,
    /// The first `len` count.
    queue: &'a mut Vec<u32>,
    len: usize,
    /// All ones on an odd level.
    odd: u64,
    tiles: usize,
}

impl Level<'_> {
    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        if self.queue.len() < self.len + more {
            self.queue.resize(self.len + more + 1024, 0);
        }
    }

    /// Reaches those of a block's `tiles` that are open, and queues it if there are any.
    #[inline(always)]
    fn seed(&mut self, index: usize, tiles: u64) {
        let new = tiles & self.blocks[index].open();
        if new != 0 {
            self.blocks[index].reach(new, self.odd);
            self.tiles += new.count_ones() as usize;
            self.queue[self.len] = index as u32;
            self.len += usize::from(!std::mem::replace(&mut self.is_queued[index], true));
        }
    }

    /// Moves down and right from the seeds for as far as that goes.
    #[inline(always)]
    fn spread(&mut self) {
        let mut head = 0;
        while head < self.len {
            let index = self.queue[head] as usize;
            head += 1;
            self.is_queued[index] = false;
            let block = &mut self.blocks[index];
            let new = run_on(block.reached, block.open());
            block.reach(new, self.odd);
            self.tiles += new.count_ones() as usize;
            let reached = block.reached;
            self.make_room(2);
            self.seed(index + 1, (reached & LAST_COL) >> 7);
            self.seed(index + self.stride, reached >> 56);
        }
    }

    /// Becomes the next level, seeded one move up or left of this one.
    #[inline(always)]
    fn advance(&mut self, spent: &mut Vec<u32>) {
        std::mem::swap(self.queue, spent);
        let visited = &spent[..std::mem::take(&mut self.len)];
        self.odd = !self.odd;
        self.make_room(3 * visited.len());
        for &index in visited {
            let index = index as usize;
            let from = self.blocks[index].reached_on(!self.odd);
            self.seed(index - self.stride, from << 56);
            self.seed(index - 1, (from & FIRST_COL) << 7);
            self.seed(index, from >> 8 | (from & !FIRST_COL) >> 1);
        }
    }
}

/// The `open` tiles of a block that moves down and right lead to from the `reached` ones.
#[inline(always)]
fn run_on(reached: u64, open: u64) -> u64 {
    let runs = open & !LAST_COL;
    let (mut all, mut seeds) = (0, (reached << 8 | (reached & !LAST_COL) << 1) & open);
    while seeds != 0 {
        // Adding a seed to a run of ones flips the run from the seed on, and the tile after it.
        all |= (seeds | ((seeds & runs) + runs) ^ runs) & open;
        seeds = all << 8 & open & !all;
    }
    all
}
