//! Answers queries by searching, until the searches have cost several times what an index would, and then by
//! [`Index`].
//!
//! Waiting that long means that no run of queries takes much longer than it would with no index, even if it
//! ends just after the index is built. A grid that is too open to gain from an index never gets one.

use mazekit_grid::{Grid, Order, Pos, Route};

use super::index::Index;
use crate::bands::{Bands, Walls};
use crate::bits::bits_from;
use crate::solver::{check_ends, emptied};
use crate::{NoRoute, Solver};

/// The searches must have cost this many times the index. It then adds at most a sixth to their time.
const WAITING_FACTOR: u64 = 6;
/// What an index costs, in the dispatcher's effort: for each place, each passage and each loop.
const EFFORT_PER_PLACE: u64 = 1;
const EFFORT_PER_PASSAGE: u64 = 4;
const EFFORT_PER_LOOP: u64 = 450;
/// A passage costs this much if the places are not square.
const EFFORT_PER_OTHER_PASSAGE: u64 = 20;
/// A grid is too open if it has a loop for every few tiles of floor, or for fewer cells than this. Nearly every
/// place is then a junction, and floods are quicker than the index.
const LEAST_TILES_PER_LOOP: u64 = 6;
const LEAST_CELLS_PER_LOOP: u64 = 3;
/// An index takes seven bytes a place or more, so larger grids are always searched.
const MOST_INDEXED_PLACES: usize = 1 << 27;

/// A solver and the index of one grid. Every call must pass the same grid, with the same walls,
/// until [`drop_index`](Self::drop_index) is called.
pub(crate) struct IndexedSolver {
    solver: Solver,
    stage: IndexStage,
}

enum IndexStage {
    /// The searches have not even cost as much as an index of the simplest walls.
    Unmeasured,
    DueAt {
        effort: u64,
    },
    Never,
    Built(Box<Index>),
}

impl IndexedSolver {
    pub(crate) fn new(solver: Solver) -> Self {
        Self { solver, stage: IndexStage::Unmeasured }
    }

    pub(crate) fn is_indexed(&self) -> bool {
        matches!(self.stage, IndexStage::Built(_))
    }

    /// Builds the index now, if the grid is ever to have one.
    pub(crate) fn prepare(&mut self, grid: &Grid) {
        self.index_if_due(grid, u64::MAX);
    }

    /// Forgets the index and the effort spent, so that only later searches count towards a new one.
    pub(crate) fn drop_index(&mut self) {
        (self.stage, self.solver.dispatcher.effort) = (IndexStage::Unmeasured, 0);
    }

    /// Changes the tie-break. There must be no index.
    pub(crate) fn set_order(&mut self, order: Order) {
        self.solver.set_order(order);
    }

    pub(crate) fn steps(&mut self, grid: &Grid, start: Pos, goal: Pos) -> Result<usize, NoRoute> {
        self.index_if_due(grid, self.solver.dispatcher.effort);
        let IndexStage::Built(index) = &mut self.stage else {
            return self.solver.between(grid, start, goal).map(Route::steps);
        };
        check_ends(grid, &[start], &[goal])?;
        index.steps([start, goal]).ok_or(NoRoute::Unreachable)
    }

    pub(crate) fn route(&mut self, grid: &Grid, start: Pos, goal: Pos) -> Result<&Route, NoRoute> {
        self.index_if_due(grid, self.solver.dispatcher.effort);
        let IndexStage::Built(index) = &mut self.stage else { return self.solver.between(grid, start, goal) };
        check_ends(grid, &[start], &[goal])?;
        index.route([start, goal], emptied(&mut self.solver.route)).ok_or(NoRoute::Unreachable)?;
        self.solver.route.set_ends(grid.layout(), start, goal);
        Ok(&self.solver.route)
    }

    /// As `route`, for sorted lists of ends.
    pub(crate) fn route_among(
        &mut self,
        grid: &Grid,
        starts: &[Pos],
        goals: &[Pos],
    ) -> Result<&Route, NoRoute> {
        match (starts, goals) {
            (&[start], &[goal]) => self.route(grid, start, goal),
            _ => self.solver.search(grid, starts, goals),
        }
    }

    #[inline]
    fn index_if_due(&mut self, grid: &Grid, spent: u64) {
        let places = || (grid.layout().rows() * grid.layout().cols()) as u64;
        if matches!(self.stage, IndexStage::Unmeasured)
            && spent >= WAITING_FACTOR * EFFORT_PER_PLACE * places()
        {
            self.stage = index_effort(grid)
                .map_or(IndexStage::Never, |effort| IndexStage::DueAt { effort: WAITING_FACTOR * effort });
        }
        if matches!(self.stage, IndexStage::DueAt { effort } if spent >= effort) {
            self.stage =
                IndexStage::Built(Index::new(self.solver.dispatcher.cpu, grid, self.solver.order).into());
        }
    }
}

/// The effort of building a grid's index, or `None` if it is not to have one.
fn index_effort(grid: &Grid) -> Option<u64> {
    let places = Bands::new(grid.layout().cols()).places(grid.layout().rows());
    let (floor, passages, least_per_loop) = match grid {
        _ if places > MOST_INDEXED_PLACES => return None,
        Grid::Tiles(tiles) => {
            let (plane, words) = (tiles.floor(), tiles.floor().words());
            let joined =
                |first: usize, by: usize| (words[first / 64] & bits_from(words, first + by)).count_ones();
            let firsts = (plane.origin()..plane.index(Pos::new(plane.rows(), 0))).step_by(64);
            let passages =
                firsts.map(|first| (joined(first, 1) + joined(first, plane.stride())) as usize).sum();
            (plane.count_ones(), passages, LEAST_TILES_PER_LOOP)
        }
        Grid::Cells(cells) => {
            let floor =
                grid.layout().place_count() - cells.removed().map_or(0, |removed| removed.count_ones());
            (
                floor,
                cells.passages().iter().map(|plane| plane.count_ones()).sum::<usize>(),
                LEAST_CELLS_PER_LOOP,
            )
        }
    };
    // This counts too few loops if the floor is in many pieces, by one for each.
    let (floor, passages) = (floor as u64, passages as u64);
    let loops = passages.saturating_sub(floor);
    let per_passage = if Walls::of(grid).is_some() { EFFORT_PER_PASSAGE } else { EFFORT_PER_OTHER_PASSAGE };
    (loops * least_per_loop <= floor)
        .then_some(EFFORT_PER_PLACE * places as u64 + per_passage * passages + EFFORT_PER_LOOP * loops)
}

#[cfg(test)]
mod tests {
    use mazekit_grid::TileGrid;

    use super::*;

    /// The number of the query at which a grid gets its index.
    fn indexed_at(is_wall: impl FnMut(Pos) -> bool) -> Option<usize> {
        let (grid, mut solver) =
            (TileGrid::from_fn(99, 99, is_wall).unwrap().into(), IndexedSolver::new(Solver::new()));
        (0..3000)
            .find(|_| solver.route(&grid, Pos::new(98, 0), Pos::new(98, 98)).is_ok() && solver.is_indexed())
    }

    #[test]
    fn a_maze_gets_its_index_late_and_open_floor_never() {
        assert!(indexed_at(|pos| pos.row > 0 && pos.col % 2 == 1).is_some_and(|query| query > 10));
        assert_eq!(indexed_at(|pos| pos.row > 9 && pos.col % 10 == 5), None);
    }
}
