//! Runs one strategy alone, so that tests and benchmarks can check each by itself.

use mazekit_grid::{Grid, Move};

use super::Dispatcher;
use crate::bands::Walls;
use crate::query::{Finding, Query};
use crate::strategy::lattice::{Rivals, Threads};
use crate::strategy::{checkerboard, contour, probe};

/// One strategy, for tests and benchmarks to run by itself.
///
/// The last two lower a size limit, so that small grids reach the code that otherwise runs
/// only on large ones.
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
    SmallLimitBlocks,
    TwoThreadLattice,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: [Self; 10] = [
        Self::Plain,
        Self::Checkerboard,
        Self::Probe,
        Self::Frontier,
        Self::Lattice,
        Self::Flood,
        Self::Contour,
        Self::Blocks,
        Self::SmallLimitBlocks,
        Self::TwoThreadLattice,
    ];
}

impl Dispatcher {
    /// Runs `strategy` with no budget. It may still decline a grid that it does not suit.
    pub(crate) fn solve_by(
        &mut self,
        strategy: Strategy,
        grid: &Grid,
        query: Query,
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        let tile_pair = grid.as_tiles().map(|tiles| tiles.floor()).zip(query.as_pair());
        match (strategy, tile_pair) {
            (Strategy::TwoThreadLattice, _) => {
                let threads = std::mem::replace(&mut self.lattice.threads, Threads::TwoAtAnySize);
                let finding = self.solve_by(Strategy::Lattice, grid, query, moves);
                self.lattice.threads = threads;
                finding
            }
            (Strategy::Plain, _) => Some(self.plain.solve(grid, query, moves)),
            (Strategy::Frontier, _) => self.search_all(grid, query, moves),
            (Strategy::Lattice, None) => {
                let cells = Walls::of(grid).and(grid.as_cells())?;
                self.lattice.solve_cells(self.cpu, &mut self.frontier, cells, query, moves)
            }
            (Strategy::Lattice, Some((floor, pair))) => {
                let fit = self.lattice.guess(floor)?;
                self.lattice.solve_tiles(self.cpu, &mut self.frontier, (floor, fit, Rivals::Any), pair, moves)
            }
            (Strategy::Checkerboard, Some((floor, pair))) => {
                checkerboard::solve(self.cpu, floor, pair, moves)
            }
            (Strategy::Probe, Some((floor, pair))) => probe::solve(floor, pair, moves),
            (Strategy::Contour, Some((floor, pair))) => contour::solve(floor, pair, usize::MAX),
            (Strategy::Flood, Some((floor, pair))) => {
                self.flood.begin(floor, pair);
                self.flood.resume(self.cpu, floor, pair, moves, |_| true)
            }
            (Strategy::Blocks | Strategy::SmallLimitBlocks, Some((floor, pair))) => {
                self.blocks.has_small_limit = strategy == Strategy::SmallLimitBlocks;
                let finding = self.blocks.solve(self.cpu, floor, pair, moves, |_| true);
                self.blocks.has_small_limit = false;
                finding
            }
            (_, None) => None,
        }
    }
}
