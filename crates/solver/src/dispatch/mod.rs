//! Chooses the strategy. Any of them gives the same route, so a choice can only cost time.
//!
//! The cheapest attempt comes first. Those that can be slow on the wrong grid get a budget, and a search
//! that always answers comes last. Each method returns `None` if its attempts all declined or gave up.
//! The size limits and the budgets are in [`thresholds`].

mod one_strategy;
mod sample;
mod thresholds;

use std::mem::take;
use std::ops::Range;

use mazekit_grid::{Grid, Move, Plane, Shape};

use crate::bands::Walls;
use crate::cpu::Cpu;
use crate::query::{Finding, PairQuery, Query, manhattan};
use crate::strategy::blocks::{BlockWork, Blocks};
use crate::strategy::flood::Flood;
use crate::strategy::frontier::Frontier;
use crate::strategy::lattice::{Lattice, Rivals};
use crate::strategy::plain::Plain;
use crate::strategy::{checkerboard, contour, dead_ends, probe};
pub use one_strategy::Strategy;
pub(crate) use sample::WallSample;
use thresholds::*;

/// Every strategy's memory, kept from one maze to the next.
#[derive(Debug, Default)]
pub(crate) struct Dispatcher {
    pub(crate) cpu: Cpu,
    plain: Plain,
    frontier: Frontier,
    pub(crate) lattice: Lattice,
    flood: Flood,
    blocks: Blocks,
    /// The work done so far, as the number of places that a frontier search would cover in the same time.
    /// It is a rough count, which decides when an index is worth building.
    pub(crate) effort: u64,
}

impl Dispatcher {
    /// Finds the canonical route and writes its moves into `moves`, which must be empty.
    #[inline]
    pub(crate) fn solve(&mut self, grid: &Grid, query: Query, moves: &mut Vec<Move>) -> Finding {
        let finding = match (grid, query.as_pair()) {
            (Grid::Tiles(tiles), Some(pair)) => checkerboard::solve(self.cpu, tiles.floor(), pair, moves)
                .or_else(|| self.solve_tile_pair(grid, tiles.floor(), query, pair, moves)),
            _ => self.solve_other(grid, query, moves),
        };
        // Only the plain search handles cells that are not square.
        let finding = finding.unwrap_or_else(|| self.plain.solve(grid, query, moves));
        self.effort +=
            take(&mut self.frontier.taken) as u64 + PLAIN_EFFORT_PER_PLACE * take(&mut self.plain.taken);
        finding
    }

    /// Solves tiles with one start and one goal, in a grid too large for the checkerboard.
    fn solve_tile_pair(
        &mut self,
        grid: &Grid,
        floor: &Plane,
        query: Query,
        pair: PairQuery,
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        if let Some(finding) = probe::solve(floor, pair, moves) {
            return Some(finding);
        }
        let places = places(grid);
        if let Some(fit) = (places >= SMALL_GRID_PLACES).then(|| self.lattice.guess(floor)).flatten() {
            let finding = self
                .look_near(grid, query, pair, places / LOOK_BEFORE_LATTICE_DIVISOR, moves)
                .or_else(|| {
                    self.effort += places as u64 / TILE_LATTICE_PLACES_PER_EFFORT;
                    self.lattice.solve_tiles(
                        self.cpu,
                        &mut self.frontier,
                        (floor, fit, Rivals::Any),
                        pair,
                        moves,
                    )
                });
            return finding.or_else(|| self.search_all(grid, query, moves));
        }
        let sample = self.cpu.run(
            #[inline(always)]
            || WallSample::of(floor, pair),
        );
        let finding = match sample {
            // Neither flood gains anything in narrow corridors.
            WallSample { is_wide_open: false, has_scattered_walls: false } => None,
            _ if places < MEDIUM_GRID_PLACES => self.try_blocks(floor, pair, moves),
            WallSample { has_scattered_walls: true, .. } => {
                (self.look_near(grid, query, pair, places / LOOK_BEFORE_FLOOD_DIVISOR, moves))
                    .or_else(|| self.try_flood(floor, pair, sample, moves))
                    // Among dense walls, blocks are no quicker than the search where the row flood has failed.
                    .or_else(|| sample.is_wide_open.then(|| self.try_blocks(floor, pair, moves))?)
            }
            _ => (self.look_near(grid, query, pair, places / LOOK_BEFORE_BLOCKS_DIVISOR, moves))
                .or_else(|| contour::solve(floor, pair, floor.words().len() / CONTOUR_BEFORE_BLOCKS_DIVISOR))
                .or_else(|| self.try_blocks(floor, pair, moves)),
        };
        finding.or_else(|| {
            if places >= LARGE_GRID_PLACES {
                (self.flood, self.blocks) = Default::default();
            }
            self.search_all(grid, query, moves)
        })
    }

    /// Searches about `budget` places round the start, so that a short query need not pay for the whole grid.
    /// If the goal looks too far away, it only checks that the start is not shut in.
    fn look_near(
        &mut self,
        grid: &Grid,
        query: Query,
        PairQuery { start, goal, .. }: PairQuery,
        budget: usize,
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        let (rows, cols, apart) = (grid.layout().rows(), grid.layout().cols(), manhattan(start, goal));
        let is_hopeful = apart.min(rows) * apart.min(cols) <= LOOK_HOPE_FACTOR * budget;
        let budget = if is_hopeful { budget } else { budget.min(rows * cols / HOPELESS_LOOK_DIVISOR) };
        // Keeping to these rows keeps the scratch memory small.
        let reach = budget.isqrt().max(budget / cols) + LEAST_NEAR_ROWS;
        self.search(grid, start.row.saturating_sub(reach)..rows.min(start.row + reach), query, budget, moves)
    }

    /// Floods by rows for as long as that is cheaper than searching.
    ///
    /// A flood that takes long may be filling a region that the start is not in. So it pauses once, to let
    /// the contour walk try to prove that there is no route.
    fn try_flood(
        &mut self,
        floor: &Plane,
        pair: PairQuery,
        sample: WallSample,
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        let words = floor.words().len();
        // A flood's first levels reach few tiles for each word, so it may waste a small share of what a
        // search would cost. A search covers about the square of the distance, or else the whole grid.
        let search_cost = manhattan(pair.start, pair.goal).saturating_pow(2).min(TILES_PER_WORD * words);
        let slack = search_cost / SEARCH_COST_SLACK_DIVISOR + words / SLACK_DIVISOR + LEAST_FLOOD_SLACK;
        let least_tiles_per_word = if sample.is_wide_open { LEAST_TILES_PER_WORD_IN_THE_OPEN } else { 1 };
        let is_within_budget = |flood: &Flood| flood.effort < (flood.reached + slack) / least_tiles_per_word;
        let contour_after = CONTOUR_STEPS_PER_SIDE * (floor.rows() + floor.cols());
        self.flood.begin(floor, pair);
        let finding = (self.flood.resume(self.cpu, floor, pair, moves, |flood| {
            is_within_budget(flood) && flood.effort < contour_after
        }))
        .or_else(|| contour::solve(floor, pair, self.flood.effort.min(contour_after)))
        .or_else(|| self.flood.resume(self.cpu, floor, pair, moves, is_within_budget));
        self.effort += self.flood.effort as u64;
        finding
    }

    /// Floods by blocks for as long as that is cheaper than searching.
    fn try_blocks(&mut self, floor: &Plane, pair: PairQuery, moves: &mut Vec<Move>) -> Option<Finding> {
        let slack = floor.words().len() / SLACK_DIVISOR + LEAST_BLOCKS_SLACK;
        let is_within_budget = |done: BlockWork| done.visits < done.tiles / TILES_PER_BLOCK_VISIT + slack;
        let finding = self.blocks.solve(self.cpu, floor, pair, moves, is_within_budget);
        self.effort += (TILES_PER_BLOCK_VISIT * self.blocks.work.visits) as u64;
        finding
    }

    /// Solves cell mazes, and tiles with several ends.
    fn solve_other(&mut self, grid: &Grid, query: Query, moves: &mut Vec<Move>) -> Option<Finding> {
        let (layout, places) = (grid.layout(), places(grid));
        match grid {
            Grid::Cells(cells)
                if layout.shape() == Shape::Square
                    && layout.cols() >= dead_ends::LEAST_COLS
                    && places >= SMALL_GRID_PLACES =>
            {
                self.search(grid, 0..layout.rows(), query, places / LOOK_BEFORE_CELL_LATTICE_DIVISOR, moves)
                    .or_else(|| {
                        self.effort += places as u64 / CELL_LATTICE_PLACES_PER_EFFORT;
                        self.lattice.solve_cells(self.cpu, &mut self.frontier, cells, query, moves)
                    })
            }
            _ => self.search_all(grid, query, moves),
        }
    }

    /// Runs the frontier search to its end. It declines only a grid that is not square.
    fn search_all(&mut self, grid: &Grid, query: Query, moves: &mut Vec<Move>) -> Option<Finding> {
        self.search(grid, 0..grid.layout().rows(), query, usize::MAX, moves)
    }

    /// Runs the frontier search, and gives up if it leaves `rows` or takes about `budget` places.
    fn search(
        &mut self,
        grid: &Grid,
        rows: Range<usize>,
        query: Query,
        budget: usize,
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        let walls = Walls::of(grid)?;
        let starts = query.starts.iter().copied().filter(|&start| grid.is_floor(start));
        let finding =
            self.frontier.begin(self.cpu, (walls, rows), starts, query.goals.iter().copied(), query.order);
        let finding = finding.or_else(|| self.frontier.resume::<1>(walls, budget, moves));
        self.effort += take(&mut self.frontier.taken) as u64;
        finding
    }
}

/// The size of the rectangle that holds the grid, which is what the strategies' costs follow.
fn places(grid: &Grid) -> usize {
    grid.layout().rows() * grid.layout().cols()
}
