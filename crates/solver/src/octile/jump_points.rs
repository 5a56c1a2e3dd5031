//! Jump point search: A* that queues only the tiles where a shortest route may be forced to turn.
//!
//! From such a tile it follows the [`onward`](super::onward) headings. Straight runs are bit scans, and a
//! diagonal sends out its two runs at every step, with no need to be queued there. Some shortest route takes
//! its diagonals earliest, and that one is a chain of such legs. The estimate is the length over open floor
//! to the box round the goals, which never falls by more than a leg's length. So the first goal to leave the
//! queue is a nearest one.

use mazekit_grid::{Plane, Pos};
use mazekit_level::Corners;

use super::geometry::{AT_REST, DIAGONAL, STRAIGHT, Site, open_length, parts};
use super::onward::{OnwardTable, onward_table, unforced};
use super::runs::{TurnedBits, runs};
use super::visits::Visits;
use crate::open_list::{OpenList, Queued};

/// The bits of the diagonal headings.
const DIAGONALS: u8 = 0b1010_1010;

/// The estimated length of the whole route, then a tile's number and its parent's.
type Reached = (u64, [u32; 2]);

impl Queued for Reached {
    #[inline(always)]
    fn key(self) -> impl Ord {
        self.0
    }

    /// A band is about an eightieth of a move wide, so that it seldom holds two different lengths. The queue's
    /// ring then spans about 26 moves. Where walls are dense, and so the queue is busy, few legs add more.
    #[inline(always)]
    fn band(self) -> u64 {
        self.0 >> 24
    }
}

/// The search has spent its budget, and can be resumed.
pub(super) struct Paused;

/// The search for one grid and corner rule. It takes under five bytes a tile, besides its queue.
pub(super) struct JumpPoints {
    onward: &'static OnwardTable,
    floor: TurnedBits,
    goals: TurnedBits,
    /// Runs that stop at walls, at forced turns and at goals.
    runs: [TurnedBits; 4],
    rows: u32,
    cols: u32,
    /// The first and the last row and column that hold a goal.
    goal_box: [Site; 2],
    /// The estimate of the first tile that left the queue.
    first_whole: Option<u64>,
    pub(super) queue: OpenList<Reached>,
    pub(super) visits: Visits,
    /// The runs scanned so far.
    pub(super) effort: u64,
}

impl JumpPoints {
    pub(super) fn new(floor: &Plane, corners: Corners, visits: Visits) -> Self {
        // A turn is forced where a wall beside the run ends, or a tile sooner if corners may be cut.
        let end = isize::from(corners != Corners::Clear);
        Self {
            onward: onward_table(corners),
            floor: TurnedBits::like(floor, |nth| floor.words()[nth]),
            goals: TurnedBits::like(floor, |_| 0),
            runs: runs(floor, |at| at(-1, end) & !at(-1, end - 1) | at(1, end) & !at(1, end - 1)),
            rows: floor.rows() as u32,
            cols: floor.cols() as u32,
            goal_box: Default::default(),
            first_whole: None,
            queue: OpenList::default(),
            visits,
            effort: 0,
        }
    }

    /// Queues the starts, for [`resume`](Self::resume) to search from. `goals` is not empty.
    pub(super) fn begin(&mut self, [starts, goals]: [&[Pos]; 2]) {
        let goals = goals.iter().map(|&goal| Site::of(goal));
        let [low, high] = [i32::min, i32::max].map(|pick| {
            goals.clone().reduce(|a, b| Site { row: pick(a.row, b.row), col: pick(a.col, b.col) })
        });
        self.goal_box = [low, high].map(Option::unwrap_or_default);
        self.clear();
        for start in starts.iter().map(|&start| Site::of(start)) {
            self.offer(start, 0, self.number(start));
        }
    }

    /// Forgets the tiles that were queued.
    pub(super) fn clear(&mut self) {
        self.visits.reset((self.rows * self.cols) as usize);
        self.queue.clear();
        self.first_whole = None;
    }

    /// The nearest goal's number and the least length, unless the search pauses after about `budget` runs.
    #[inline(always)]
    pub(super) fn resume(&mut self, goals: &[Pos], budget: u64) -> Result<Option<(u32, u64)>, Paused> {
        // Runs must stop at the goals, for this search only.
        let stop_at = |goal| {
            self.goals.replace(goal, true);
            (goal, self.runs.each_mut().map(|runs| runs.replace(goal, false)))
        };
        let changed = Vec::from_iter(goals.iter().map(|&goal| Site::of(goal)).map(stop_at));
        let found = self.search(self.effort.saturating_add(budget));
        for (goal, old) in changed.into_iter().rev() {
            self.goals.replace(goal, false);
            self.runs.iter_mut().zip(old).for_each(|(runs, old)| _ = runs.replace(goal, old));
        }
        found
    }

    /// Appends the ends of the legs of the route that was found to a tile, from its start.
    pub(super) fn append_sites(&self, tile: u32, sites: &mut Vec<Site>) {
        sites.extend(self.visits.way_back(tile).map(|tile| self.site(tile)));
        sites.reverse();
    }

    #[inline(always)]
    fn search(&mut self, most_effort: u64) -> Result<Option<(u32, u64)>, Paused> {
        while self.effort <= most_effort {
            let Some((whole, [tile, parent])) = self.queue.pop() else { return Ok(None) };
            if !self.visits.close(tile, parent) {
                continue;
            }
            let (site, first_whole) = (self.site(tile), *self.first_whole.get_or_insert(whole));
            if self.is_goal(site) {
                return Ok(Some((tile, whole)));
            }
            let [(first, _), (last, _)] = self.site(parent).leg_to(site);
            let onward = self.onward(site, if last == AT_REST { first } else { last });
            let length = whole - self.estimate(site);
            for heading in headings(onward & !DIAGONALS) {
                self.go_straight(site, heading, length, tile);
            }
            // While routes are nearly direct, a diagonal that strays is unlikely to be needed, so it waits in
            // the queue. The more detour there has been, the less the estimate says, and the further it runs.
            let limit = whole + (whole - first_whole) + STRAIGHT;
            for heading in headings(onward & DIAGONALS) {
                self.go_diagonally(site, heading, length, tile, limit);
            }
        }
        Err(Paused)
    }

    /// The headings in which a route may go on from a tile that it came to by `arrival`.
    #[inline(always)]
    pub(super) fn onward(&self, site: Site, arrival: usize) -> u8 {
        self.onward[arrival][self.floor.around(site)]
    }

    #[inline(always)]
    fn go_straight(&mut self, from: Site, heading: usize, length: u64, parent: u32) {
        self.effort += 1;
        let steps = self.runs[heading / 2 % 4].run(from);
        self.offer(from.moved(heading, steps), length + u64::from(steps) * STRAIGHT, parent);
    }

    /// The first step must be legal. It stops early once the whole route's estimate is over `limit`.
    #[inline(always)]
    fn go_diagonally(&mut self, mut site: Site, heading: usize, mut length: u64, parent: u32, limit: u64) {
        loop {
            (site, length) = (site.moved(heading, 1), length + DIAGONAL);
            let onward = self.onward(site, heading);
            if onward & !unforced(heading) != 0 || self.is_goal(site) || length + self.estimate(site) > limit
            {
                return self.offer(site, length, parent);
            }
            for part in parts(heading) {
                self.go_straight(site, part, length, parent);
            }
            if onward >> heading & 1 == 0 {
                return;
            }
        }
    }

    /// Queues a tile, unless it is a wall or has a route as short.
    #[inline(always)]
    fn offer(&mut self, site: Site, length: u64, parent: u32) {
        if self.floor.get(site) && self.visits.improve(self.number(site), length) {
            self.queue.push((length + self.estimate(site), [self.number(site), parent]));
        }
    }

    /// Most tiles lie outside the box, which spares a read.
    #[inline(always)]
    fn is_goal(&self, site: Site) -> bool {
        self.estimate(site) == 0 && self.goals.get(site)
    }

    #[inline(always)]
    fn estimate(&self, site: Site) -> u64 {
        let [low, high] = self.goal_box;
        let gap = |at: i32, low: i32, high: i32| (low - at).max(at - high).max(0) as u32;
        open_length(gap(site.row, low.row, high.row), gap(site.col, low.col, high.col))
    }

    #[inline(always)]
    pub(super) fn number(&self, site: Site) -> u32 {
        site.row as u32 * self.cols + site.col as u32
    }

    #[inline(always)]
    pub(super) fn site(&self, tile: u32) -> Site {
        Site { row: (tile / self.cols) as i32, col: (tile % self.cols) as i32 }
    }
}

/// The headings whose bits are set.
#[inline(always)]
pub(super) fn headings(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let heading = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        heading
    })
}
