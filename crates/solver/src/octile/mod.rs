//! Shortest routes by octile moves, on tiles that all cost the same.
//!
//! Queries are answered by [`JumpPoints`], until the searches have cost as much as a [`HubIndex`]. What that
//! costs depends on the walls, so building is tried with the effort spent so far, and tried again each
//! time that has grown enough. A grid whose index is too slow or too large is always searched.
//!
//! Among scattered walls, a search that takes as long as a king's waves would hands over to the [`guided`]
//! one, which needs those.
//!
//! They all give the same cost, but may choose differently among routes that tie.

mod geometry;
mod guided;
mod hub_lists;
mod hub_order;
mod index;
mod jump_points;
mod onward;
mod runs;
mod subgoals;
mod trail;
mod visits;

use mazekit_grid::{Order, Pos, TileGrid};
use mazekit_level::{Corners, Cost, Trail};

use crate::bits::bits_from;
use crate::cpu::Cpu;
use crate::dispatch::WallSample;
use crate::king_waves::{Ground, KingWaves, TooNarrow};
use crate::query::PairQuery;
use geometry::{Site, cost_of};
use index::HubIndex;
use jump_points::{JumpPoints, Paused};
use trail::trail_of_legs;
use visits::Visits;

/// A king's waves cover this many tiles in the time of a search's run, and clear this many before they begin.
const WAVE_TILES_PER_RUN: usize = 20;
const CLEARED_TILES_PER_RUN: usize = 512;
/// A search of fewer runs than this is over too soon to gain from them. Tests reach them on small grids.
const LEAST_RUNS_BEFORE_WAVES: usize = if cfg!(any(test, fuzzing)) { 0 } else { 1 << 14 };
/// The index's effort counts the entries it reads. A search's run takes about as long as this many.
const EFFORT_PER_RUN: u64 = 3;
/// Finding the subgoals and their links takes about this much effort for each tile, so no try comes sooner.
const FIRST_TRY_EFFORT_PER_TILE: u64 = 4;
/// Each try has this many times the effort of the last, so those that fail cost little in all.
const RETRY_FACTOR: u64 = 4;
/// No try has more effort than this for each tile, which is under a second for 512×512 tiles.
const MOST_EFFORT_PER_TILE: u64 = 750;
/// The index holds no more entries than this for each tile. An entry is 24 bytes.
const MOST_ENTRIES_PER_TILE: usize = 8;
/// Nor does it hold more than this in all, which is 384 MiB. A grid with more tiles has no index.
const MOST_ENTRIES: usize = 1 << 24;
/// A smaller grid has the limits of one with this many tiles, since those are cheap to meet.
const FEWEST_COUNTED_TILES: usize = 1 << 16;

/// Every call must pass the same tiles and corner rule, until [`forget`](Self::forget) is called.
#[derive(Default)]
pub(crate) struct Octile {
    has_diagonals: Option<bool>,
    search: Option<JumpPoints>,
    /// The memory of the last search that was dropped, for the next one.
    spare: Visits,
    waves: KingWaves,
    index: Option<HubIndex>,
    /// The effort that the last try at an index was given.
    tried: u64,
    sites: Vec<Site>,
}

impl Octile {
    /// Drops what was worked out from the walls, and the effort spent.
    pub(crate) fn forget(&mut self) {
        if let Some(search) = self.search.take() {
            self.spare = search.visits;
        }
        (self.has_diagonals, self.index, self.tried) = (None, None, 0);
    }

    /// Whether any diagonal move is legal. If none is, the classic solver is quicker.
    pub(crate) fn has_diagonals(&mut self, (tiles, corners): Ground) -> bool {
        let (words, stride) = (tiles.floor().words(), tiles.floor().stride());
        let first = tiles.floor().origin();
        *self.has_diagonals.get_or_insert_with(|| {
            (first..first + (tiles.rows() - 1) * stride).step_by(64).any(|index| {
                // These are 64 squares of four tiles, each in reading order.
                let [a, b, c, d] = [0, 1, stride, stride + 1].map(|offset| bits_from(words, index + offset));
                0 != match corners {
                    Corners::Clear => a & d & b & c,
                    Corners::One => a & d & (b | c) | b & c & (a | d),
                    _ => a & d | b & c,
                }
            })
        })
    }

    /// Builds the index now, if the grid and the rule can have one.
    pub(crate) fn prepare(&mut self, cpu: Cpu, ground: Ground) {
        self.index_if_due(cpu, ground, u64::MAX);
    }

    /// The least cost between two floor tiles.
    pub(crate) fn cost(&mut self, cpu: Cpu, ground: Ground, start: Pos, goal: Pos) -> Option<Cost> {
        self.solve(cpu, ground, [&[start], &[goal]], false).map(cost_of)
    }

    /// A cheapest route from any start to any goal. Each list must have a tile of floor.
    pub(crate) fn route(&mut self, cpu: Cpu, ground: Ground, ends: [&[Pos]; 2]) -> Option<Trail> {
        self.solve(cpu, ground, ends, true).map(|length| trail_of_legs(&self.sites, length))
    }

    /// The least length. If the route is wanted, `sites` gets the ends of its legs.
    fn solve(&mut self, cpu: Cpu, ground: Ground, ends: [&[Pos]; 2], wants_route: bool) -> Option<u64> {
        self.sites.clear();
        if let [&[start], &[goal]] = ends {
            let runs = self.search.as_ref().map_or(0, |search| search.effort);
            self.index_if_due(cpu, ground, runs * EFFORT_PER_RUN);
            if let Some(index) = &mut self.index {
                let sites = wants_route.then_some(&mut self.sites);
                return cpu.run(
                    #[inline(always)]
                    || index.solve([start, goal].map(Site::of), sites),
                );
            }
        }
        let search = self.search.get_or_insert_with(|| {
            JumpPoints::new(ground.0.floor(), ground.1, std::mem::take(&mut self.spare))
        });
        search.begin(ends);
        let resume = |search: &mut JumpPoints, budget| {
            cpu.run(
                #[inline(always)]
                || search.resume(ends[1], budget),
            )
        };
        let budget = runs_before_waves(ground.0, ends);
        let (goal, length) = match resume(search, budget) {
            Ok(found) => found?,
            Err(Paused) if !has_scattered_walls(ground.0, ends) => resume(search, u64::MAX).ok()??,
            Err(Paused) => match self.waves.spread(cpu, ground, ends) {
                Ok(reached) => {
                    search.effort += budget;
                    let (start, last) = reached?;
                    guided::search(search, (&self.waves, last), [start, ends[1][0]])?
                }
                Err(TooNarrow) => resume(search, u64::MAX).ok()??,
            },
        };
        if wants_route {
            search.append_sites(goal, &mut self.sites);
        }
        Some(length)
    }

    fn index_if_due(&mut self, cpu: Cpu, (tiles, corners): Ground, spent: u64) {
        let count = tiles.rows() * tiles.cols();
        let allowed_for = count.max(FEWEST_COUNTED_TILES);
        let (first, most) =
            (FIRST_TRY_EFFORT_PER_TILE * count as u64, MOST_EFFORT_PER_TILE * allowed_for as u64);
        let is_possible = corners == Corners::Clear && count <= MOST_ENTRIES && self.tried < most;
        if self.index.is_none() && is_possible && spent >= (self.tried * RETRY_FACTOR).clamp(first, most) {
            self.tried = spent.min(most);
            let room = (MOST_ENTRIES_PER_TILE * allowed_for).min(MOST_ENTRIES);
            self.index = cpu.run(
                #[inline(always)]
                || HubIndex::new(tiles.floor(), self.tried, room),
            );
        }
    }
}

/// About what a king's waves would cost, in runs. They guide only a search between one start and one goal.
fn runs_before_waves(tiles: &TileGrid, ends: [&[Pos]; 2]) -> u64 {
    let [&[start], &[goal]] = ends else { return u64::MAX };
    let reach = start.row.abs_diff(goal.row).max(start.col.abs_diff(goal.col));
    let span = |at: usize, side: usize| (at + reach).min(side) - at.saturating_sub(reach);
    let covered = span(goal.row, tiles.rows()) * span(goal.col, tiles.cols());
    let cleared = tiles.rows() * tiles.cols();
    (covered / WAVE_TILES_PER_RUN + cleared / CLEARED_TILES_PER_RUN + LEAST_RUNS_BEFORE_WAVES) as u64
}

/// Round large walls a route crosses many more rows and columns than the guided search's estimate counts.
fn has_scattered_walls(tiles: &TileGrid, [starts, goals]: [&[Pos]; 2]) -> bool {
    let pair = PairQuery { start: starts[0], goal: goals[0], order: Order::default() };
    WallSample::of(tiles.floor(), pair).has_scattered_walls
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Answers are the same either way, so only from here can it be seen which way was taken.
    #[test]
    fn the_index_waits_until_it_has_paid_and_gives_way_on_a_bad_grid() {
        let (cpu, mut octile, start, goal) =
            (Cpu::PORTABLE, Octile::default(), Pos::new(0, 0), Pos::new(299, 299));
        let rooms = TileGrid::from_fn(300, 300, |pos| pos.row % 40 == 20 && pos.col % 50 != 7).unwrap();
        let ground = (&rooms, Corners::Clear);
        let searched = octile.route(cpu, ground, [&[start], &[goal]]).unwrap().cost();
        assert_eq!(octile.cost(cpu, ground, start, goal), Some(searched));
        assert!(octile.index.is_none());
        (0..2000).for_each(|_| assert_eq!(octile.cost(cpu, ground, start, goal), Some(searched)));
        assert!(octile.index.is_some());

        octile.forget();
        let posts = TileGrid::from_fn(300, 300, |pos| pos.row % 3 == 1 && pos.col % 3 == 1).unwrap();
        octile.prepare(cpu, (&posts, Corners::Clear));
        assert!(octile.index.is_none() && octile.cost(cpu, (&posts, Corners::Clear), start, goal).is_some());
    }

    #[test]
    fn among_scattered_walls_the_guided_search_takes_over_and_finds_the_cost_that_jump_points_do() {
        let (cpu, mut bytes, mut handed_over) = (Cpu::default(), mazekit_oracle::seeded::<u8>(2), 0);
        for (nth, &corners) in (0..60).zip(Corners::ALL.iter().cycle()) {
            let (rows, cols) = (100 + nth, 190 - nth);
            let [start, goal] = [Pos::new(nth % 7, cols - 5), Pos::new(rows - 5, nth % 5)];
            let is_wall = |pos| pos != start && pos != goal && usize::from(bytes.next().unwrap()) < 40 + nth;
            let (tiles, mut octile) = (TileGrid::from_fn(rows, cols, is_wall).unwrap(), Octile::default());
            let trail = octile.route(cpu, (&tiles, corners), [&[start], &[goal]]);
            handed_over += usize::from(octile.waves.has_spread());
            // Two starts keep a search to jump points.
            let by_jumps = Octile::default().route(cpu, (&tiles, corners), [&[start, start], &[goal]]);
            assert_eq!(trail.as_ref().map(Trail::cost), by_jumps.map(|it| it.cost()));

            let mut rules = mazekit_level::Rules::with_moves(mazekit_level::Moves::Octile);
            rules.corners = Some(corners);
            let puzzle = crate::Puzzle::new(mazekit_grid::Maze::new(tiles), rules).unwrap();
            assert!(trail.is_none_or(
                |it| it.goal() == goal.into() && puzzle.follow(start, &it.to_string()) == Some(it)
            ));
        }
        assert!(handed_over >= 30, "{handed_over}");
    }
}
