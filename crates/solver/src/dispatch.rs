//! Chooses the strategy. Any of them gives the same route, so a choice can only cost time.

use std::ops::Range;

use mazekit_grid::{Grid, Move, Plane, Shape};

use crate::cpu::Cpu;
use crate::query::{Answer, Query, Trip, manhattan};
use crate::roominess::is_roomy;
use crate::strategy::blocks::{Blocks, Tally};
use crate::strategy::checkerboard::Checkerboard;
use crate::strategy::flood::Flood;
use crate::strategy::frontier::{Frontier, Walls};
use crate::strategy::lattice::Lattice;
use crate::strategy::plain::Plain;
use crate::strategy::{contour, probe};

/// Under this many places, preparing costs more than the frontier search that it would spare.
const SMALL: usize = 4096;
/// Under this many, cutting a whole grid into blocks is as cheap as a look near the start.
const MEDIUM: usize = 1 << 16;
/// Where a grid is roomy, blocks are quicker than a flood that reaches fewer tiles for each word.
const TILES_A_WORD: usize = 8;
/// The frontier search is quicker than blocks that reach fewer tiles on each visit.
const TILES_A_VISIT: usize = 4;

/// One strategy, for tests and benchmarks to run by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Strategy {
    Plain,
    Checkerboard,
    Probe,
    Frontier,
    Lattice,
    Flood,
    Contour,
    Blocks,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: [Self; 8] = [
        Self::Plain,
        Self::Checkerboard,
        Self::Probe,
        Self::Frontier,
        Self::Lattice,
        Self::Flood,
        Self::Contour,
        Self::Blocks,
    ];
}

/// Every strategy's memory, kept from one maze to the next.
#[derive(Debug, Default)]
pub(crate) struct Dispatcher {
    pub(crate) cpu: Cpu,
    plain: Plain,
    checkerboard: Checkerboard,
    frontier: Frontier,
    lattice: Lattice,
    flood: Flood,
    blocks: Blocks,
    /// Roughly the places that a frontier search would cover in the time spent so far.
    pub(crate) effort: u64,
}

impl Dispatcher {
    #[inline]
    pub(crate) fn solve(&mut self, grid: &Grid, query: Query, moves: &mut Vec<Move>) -> Answer {
        let answer = match (grid, query.trip()) {
            (Grid::Tiles(tiles), Some(trip)) => {
                (self.checkerboard.solve(self.cpu, tiles.floor(), trip, moves))
                    .or_else(|| self.solve_trip(grid, tiles.floor(), query, trip, moves))
            }
            _ => self.solve_other(grid, query, moves),
        };
        answer.unwrap_or_else(|| {
            self.effort += 4 * places(grid) as u64;
            self.plain.solve(grid, query, moves)
        })
    }

    fn solve_trip(
        &mut self,
        grid: &Grid,
        floor: &Plane,
        query: Query,
        trip: Trip,
        moves: &mut Vec<Move>,
    ) -> Option<Answer> {
        if let Some(answer) = probe::solve(floor, trip, moves) {
            return Some(answer);
        }
        let places = places(grid);
        // A short query must not pay for the whole grid, so look near the start first.
        let reach = floor.rows() / 16 + 64;
        let near = trip.start.row.saturating_sub(reach)..floor.rows().min(trip.start.row + reach);
        let answer = match (places >= SMALL).then(|| self.lattice.guess(floor)).flatten() {
            Some(fit) => self.search(grid, near, query, places / 1024, moves).or_else(|| {
                self.effort += places as u64 / 16;
                self.lattice.solve_tiles(self.cpu, &mut self.frontier, (floor, fit), trip, moves)
            }),
            None if places < SMALL && !is_roomy(floor, trip) => None,
            None if places < MEDIUM => self.blocks_while_they_pay(floor, trip, moves),
            None => (self.search(grid, near, query, places / 16_384, moves))
                .or_else(|| self.flood_while_it_pays(floor, trip, moves))
                .or_else(|| self.blocks_while_they_pay(floor, trip, moves)),
        };
        answer.or_else(|| self.search_all(grid, query, moves))
    }

    fn flood_while_it_pays(&mut self, floor: &Plane, trip: Trip, moves: &mut Vec<Move>) -> Option<Answer> {
        let words = floor.words().len();
        // A flood's first levels are thin, so it may waste a small share of what a search would cost.
        let slack =
            manhattan(trip.start, trip.goal).saturating_pow(2).min(64 * words) / 64 + words / 16 + 256;
        let least_rate = if is_roomy(floor, trip) { TILES_A_WORD } else { 1 };
        let pays = |flood: &Flood| flood.effort < (flood.reached + slack) / least_rate;
        let first_try = words / 4;
        self.flood.begin(floor, trip);
        let answer = (self
            .flood
            .resume(self.cpu, floor, trip, moves, |flood| pays(flood) && flood.effort < first_try))
        .or_else(|| contour::solve(floor, trip, self.flood.effort.min(first_try)))
        .or_else(|| self.flood.resume(self.cpu, floor, trip, moves, pays));
        self.effort += self.flood.effort as u64;
        answer
    }

    fn blocks_while_they_pay(&mut self, floor: &Plane, trip: Trip, moves: &mut Vec<Move>) -> Option<Answer> {
        let slack = floor.words().len() / 16 + 64;
        let pays = |done: Tally| done.visits < done.tiles / TILES_A_VISIT + slack;
        let answer = self.blocks.solve(self.cpu, floor, trip, moves, pays);
        self.effort += (TILES_A_VISIT * self.blocks.tally.visits) as u64;
        answer
    }

    /// Cell mazes, and tiles with several ends.
    fn solve_other(&mut self, grid: &Grid, query: Query, moves: &mut Vec<Move>) -> Option<Answer> {
        let (layout, places) = (grid.layout(), places(grid));
        match grid {
            Grid::Cells(cells)
                if layout.shape() == Shape::Square && layout.cols() >= 64 && places >= SMALL =>
            {
                self.search(grid, 0..layout.rows(), query, places / 256, moves).or_else(|| {
                    self.effort += places as u64 / 4;
                    self.lattice.solve_cells(self.cpu, &mut self.frontier, cells, query, moves)
                })
            }
            _ => self.search_all(grid, query, moves),
        }
    }

    fn search_all(&mut self, grid: &Grid, query: Query, moves: &mut Vec<Move>) -> Option<Answer> {
        self.search(grid, 0..grid.layout().rows(), query, usize::MAX, moves)
    }

    fn search(
        &mut self,
        grid: &Grid,
        rows: Range<usize>,
        query: Query,
        budget: usize,
        moves: &mut Vec<Move>,
    ) -> Option<Answer> {
        let walls = square_walls(grid)?;
        let starts = query.starts.iter().copied().filter(|&start| grid.is_floor(start));
        let answer = self.frontier.begin((walls, rows), starts, query.goals.iter().copied(), query.order);
        let answer = answer.or_else(|| self.frontier.resume::<1>(self.cpu, walls, budget, moves));
        self.effort += self.frontier.taken as u64;
        answer
    }

    /// One strategy with no budget, which may still decline.
    pub(crate) fn solve_by(
        &mut self,
        strategy: Strategy,
        grid: &Grid,
        query: Query,
        moves: &mut Vec<Move>,
    ) -> Option<Answer> {
        let tile_trip = grid.as_tiles().map(|tiles| tiles.floor()).zip(query.trip());
        match (strategy, tile_trip) {
            (Strategy::Plain, _) => Some(self.plain.solve(grid, query, moves)),
            (Strategy::Frontier, _) => self.search_all(grid, query, moves),
            (Strategy::Lattice, None) => {
                let cells = square_walls(grid).and(grid.as_cells())?;
                self.lattice.solve_cells(self.cpu, &mut self.frontier, cells, query, moves)
            }
            (Strategy::Lattice, Some((floor, trip))) => {
                let fit = self.lattice.guess(floor)?;
                self.lattice.solve_tiles(self.cpu, &mut self.frontier, (floor, fit), trip, moves)
            }
            (Strategy::Checkerboard, Some((floor, trip))) => {
                self.checkerboard.solve(self.cpu, floor, trip, moves)
            }
            (Strategy::Probe, Some((floor, trip))) => probe::solve(floor, trip, moves),
            (Strategy::Contour, Some((floor, trip))) => contour::solve(floor, trip, usize::MAX),
            (Strategy::Flood, Some((floor, trip))) => {
                self.flood.begin(floor, trip);
                self.flood.resume(self.cpu, floor, trip, moves, |_| true)
            }
            (Strategy::Blocks, Some((floor, trip))) => {
                self.blocks.solve(self.cpu, floor, trip, moves, |_| true)
            }
            (_, None) => None,
        }
    }
}

fn places(grid: &Grid) -> usize {
    grid.layout().rows() * grid.layout().cols()
}

fn square_walls(grid: &Grid) -> Option<Walls<'_>> {
    match grid {
        Grid::Tiles(tiles) => Some(Walls::Tiles { floor: tiles.floor() }),
        Grid::Cells(cells) => (cells.layout().shape() == Shape::Square)
            .then(|| Walls::Cells { right: &cells.passages()[0], down: &cells.passages()[1] }),
    }
}
