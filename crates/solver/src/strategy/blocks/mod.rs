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
use crate::query::{Finding, PairQuery, manhattan, moved};
use window::{Block, Window};

/// A block's leftmost tiles. A row is a byte, so a shift by 1 moves tiles across and one by 8 moves them
/// down or up.
const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;
/// The first window reaches at least this many tiles beyond the ends.
const LEAST_MARGIN: usize = 256;
/// A stand-in for [`LEAST_MARGIN`] that tests and the fuzzer can outgrow on small grids.
const SMALL_LEAST_MARGIN: usize = 1;
/// Each new window starts the flood again, so the margin grows by this large factor to need few.
const MARGIN_GROWTH: usize = 8;
/// A window over this share of the grid saves little beside the risk of starting again, so it takes it all.
const LARGE_WINDOW_DIVISOR: usize = 4;
/// The queue grows by this many entries more than it needs, so that it seldom has to.
const SPARE_QUEUE_ENTRIES: usize = 1024;

#[derive(Debug, Default)]
pub(crate) struct Blocks {
    blocks: Vec<Block>,
    /// Whether each block waits in the queue.
    is_queued: Vec<bool>,
    /// The blocks where this level grows, and those where the last did.
    queues: [Vec<u32>; 2],
    pub(crate) work: BlockWork,
    /// Whether [`SMALL_LEAST_MARGIN`] is in force.
    pub(crate) has_small_limit: bool,
}

/// How many visits to blocks a flood has made, and how many tiles those reached.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BlockWork {
    pub(crate) visits: usize,
    pub(crate) tiles: usize,
}

/// Why the flood of one window ended.
enum FloodEnd {
    /// It reached the start.
    Arrived,
    /// It reached all that it can inside the window, but not the start.
    Exhausted,
    /// Its level passed the margin, so a shorter route might lie outside the window.
    OutgrewMargin,
}

impl Blocks {
    /// Floods level after level for as long as `should_continue` says so.
    pub(crate) fn solve(
        &mut self,
        cpu: Cpu,
        floor: &Plane,
        pair: PairQuery,
        moves: &mut Vec<Move>,
        should_continue: impl Fn(BlockWork) -> bool,
    ) -> Option<Finding> {
        self.work = BlockWork::default();
        let least_margin = if self.has_small_limit { SMALL_LEAST_MARGIN } else { LEAST_MARGIN };
        let mut margin = least_margin + manhattan(pair.start, pair.goal) / 2;
        cpu.run(
            #[inline(always)]
            || loop {
                let mut window = Window::new(floor, pair, margin);
                if !self.has_small_limit && window.block_count() > floor.words().len() / LARGE_WINDOW_DIVISOR
                {
                    window = Window::new(floor, pair, usize::MAX);
                }
                let is_whole = window.covers(floor);
                window.load(floor, &mut self.blocks);
                match self.flood(
                    &window,
                    pair,
                    if is_whole { usize::MAX } else { margin },
                    &should_continue,
                )? {
                    FloodEnd::Arrived => {
                        self.walk(&window, pair, moves);
                        return Some(pair.found());
                    }
                    FloodEnd::Exhausted if is_whole => return Some(Finding::Unreachable),
                    _ => margin = margin.saturating_mul(MARGIN_GROWTH),
                }
            },
        )
    }

    /// Floods one window up to `last_level`. Returns `None` if `should_continue` stops it.
    #[inline(always)]
    fn flood(
        &mut self,
        window: &Window,
        pair: PairQuery,
        last_level: usize,
        should_continue: impl Fn(BlockWork) -> bool,
    ) -> Option<FloodEnd> {
        let [start, goal] = [pair.start, pair.goal].map(|end| window.locate(window.place(end)));
        self.is_queued.clear();
        self.is_queued.resize(window.block_count(), false);
        let [queue, previous_queue] = &mut self.queues;
        let mut level = FloodLevel {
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
            self.work.visits += level.len;
            self.work.tiles += std::mem::take(&mut level.tiles);
            if level.blocks[start.0].reached & start.1 != 0 {
                return Some(FloodEnd::Arrived);
            } else if level.len == 0 {
                return Some(FloodEnd::Exhausted);
            } else if !should_continue(self.work) {
                return None;
            }
            level.advance(previous_queue);
        }
        Some(FloodEnd::OutgrewMargin)
    }

    /// Writes the route, by taking the most preferred move nearer the goal at each tile from the start.
    ///
    /// In the window, a move up or left is nearer the goal if it keeps the level. A move down or right is
    /// nearer if it lowers the level, which flips the parity.
    #[inline(always)]
    fn walk(&self, window: &Window, PairQuery { start, goal, order }: PairQuery, moves: &mut Vec<Move>) {
        let (mut at, goal) = (window.place(start), window.place(goal));
        // The window may be mirrored, so work out which way each move leads in it.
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
struct FloodLevel<'a> {
    blocks: &'a mut [Block],
    is_queued: &'a mut [bool],
    stride: usize,
    /// Only the first `len` entries are in use. The rest are room for `seed` to write into.
    queue: &'a mut Vec<u32>,
    len: usize,
    /// This is all ones on an odd level and zero on an even one, so that it can serve as a mask.
    odd: u64,
    tiles: usize,
}

impl FloodLevel<'_> {
    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        if self.queue.len() < self.len + more {
            self.queue.resize(self.len + more + SPARE_QUEUE_ENTRIES, 0);
        }
    }

    /// Reaches those of a block's `tiles` that are open, and queues it if there are any.
    #[inline(always)]
    fn seed(&mut self, index: usize, tiles: u64) {
        let new = tiles & self.blocks[index].open();
        if new != 0 {
            self.blocks[index].reach(new, self.odd);
            self.tiles += new.count_ones() as usize;
            // The entry is always written, but counts only if the block was not queued. That spares a
            // branch.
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
            let new = spread_in_block(block.reached, block.open());
            block.reach(new, self.odd);
            self.tiles += new.count_ones() as usize;
            let reached = block.reached;
            self.make_room(2);
            // The last column leads into the block on the right, and the last row into the block below.
            self.seed(index + 1, (reached & LAST_COL) >> 7);
            self.seed(index + self.stride, reached >> 56);
        }
    }

    /// Becomes the next level, seeded one move up or left of this one.
    #[inline(always)]
    fn advance(&mut self, previous_queue: &mut Vec<u32>) {
        std::mem::swap(self.queue, previous_queue);
        let visited = &previous_queue[..std::mem::take(&mut self.len)];
        self.odd = !self.odd;
        self.make_room(3 * visited.len());
        for &index in visited {
            let index = index as usize;
            let from = self.blocks[index].reached_on(!self.odd);
            // The first row leads into the block above, and the first column into the block on the left.
            // All other moves up or left stay in this block.
            self.seed(index - self.stride, from << 56);
            self.seed(index - 1, (from & FIRST_COL) << 7);
            self.seed(index, from >> 8 | (from & !FIRST_COL) >> 1);
        }
    }
}

/// The `open` tiles of a block that moves down and right lead to from the `reached` ones.
#[inline(always)]
fn spread_in_block(reached: u64, open: u64) -> u64 {
    // Leaving out the last column stops a carry from passing into the next row.
    let runs = open & !LAST_COL;
    let (mut all, mut seeds) = (0, (reached << 8 | (reached & !LAST_COL) << 1) & open);
    while seeds != 0 {
        // Adding a seed to a run of ones carries through the run, which flips its bits from the seed on
        // and the bit after it. The exclusive or picks out those bits: all the tiles to the right.
        all |= (seeds | ((seeds & runs) + runs) ^ runs) & open;
        seeds = all << 8 & open & !all;
    }
    all
}
