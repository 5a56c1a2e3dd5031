//! Answers queries by searching, until the searches have cost as much as an index, and then by index.
//!
//! Waiting that long means that a few queries never pay for an index, and that many queries spend no
//! more on searching than the index costs. The index has two parts, each built when it is due: the
//! [`Forest`] for the floor without loops, and the [`JunctionGraph`] for the rest.

use mazekit_grid::{Grid, Pos, Route};

use super::forest::Forest;
use super::junctions::JunctionGraph;
use crate::solver::{check_ends, emptied};
use crate::{NoRoute, Solver};

/// Adding a place to the forest takes about as long as searching this many, so the forest is due
/// after this much effort for each place.
const FOREST_EFFORT_PER_PLACE: u64 = 8;
/// The second part is due later, because it searches the grid's junctions once for each landmark.
const JUNCTIONS_EFFORT_PER_PLACE: u64 = 3 * FOREST_EFFORT_PER_PLACE;
/// An index takes up to 30 bytes a place while it is built, so larger grids are always searched.
const MOST_INDEXED_PLACES: usize = 1 << 27;

/// A solver and the index of one grid. Every call must pass the same grid, with the same walls,
/// until [`drop_index`](Self::drop_index) is called.
pub(crate) struct IndexedSolver {
    solver: Solver,
    forest: Option<Forest>,
    /// This is `None` until it is due, and then `Some(None)` if the grid is too open to gain from it.
    junctions: Option<Option<JunctionGraph>>,
}

impl IndexedSolver {
    pub(crate) fn new(solver: Solver) -> Self {
        Self { solver, forest: None, junctions: None }
    }

    pub(crate) fn is_indexed(&self) -> bool {
        self.forest.is_some()
    }

    /// Builds the whole index now, by claiming enough effort for any grid.
    pub(crate) fn prepare(&mut self, grid: &Grid) {
        // Half the range leaves room for later searches to add to the count.
        self.solver.dispatcher.effort = u64::MAX / 2;
        self.index_if_due(grid, true);
    }

    /// Forgets the index and the effort spent, so that only later searches count towards a new one.
    pub(crate) fn drop_index(&mut self) {
        (self.forest, self.junctions) = (None, None);
        self.solver.dispatcher.effort = 0;
    }

    pub(crate) fn steps(&mut self, grid: &Grid, start: Pos, goal: Pos) -> Result<usize, NoRoute> {
        check_ends(grid, &[start], &[goal])?;
        self.index_if_due(grid, true);
        if let Some(forest) = &self.forest {
            let [from, to] = [start, goal].map(|end| forest.root(end));
            if from.place == to.place {
                return Ok(forest.steps(start, goal));
            }
            // A tree that does not hang from the core is a whole piece of floor, which no route leaves.
            if !(from.on_core && to.on_core) {
                return Err(NoRoute::Unreachable);
            }
            if let Some(Some(junctions)) = &mut self.junctions {
                let cpu = self.solver.dispatcher.cpu;
                let across = junctions.steps(cpu, from.place, to.place).ok_or(NoRoute::Unreachable)?;
                return Ok(from.depth + across + to.depth);
            }
        }
        self.solver.between(grid, start, goal).map(Route::steps)
    }

    /// The index knows lengths across loops but not the tie-break, so such routes are searched for.
    pub(crate) fn route(&mut self, grid: &Grid, start: Pos, goal: Pos) -> Result<&Route, NoRoute> {
        check_ends(grid, &[start], &[goal])?;
        self.index_if_due(grid, false);
        if let Some(forest) = &self.forest {
            let [from, to] = [start, goal].map(|end| forest.root(end));
            if from.place == to.place {
                forest.route(start, goal, emptied(&mut self.solver.route));
                self.solver.route.set_ends(grid.layout(), start, goal);
                return Ok(&self.solver.route);
            }
            if !(from.on_core && to.on_core) {
                return Err(NoRoute::Unreachable);
            }
        }
        self.solver.between(grid, start, goal)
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
    fn index_if_due(&mut self, grid: &Grid, with_junctions: bool) {
        let places = grid.layout().rows() * grid.layout().cols();
        let is_due =
            |effort_per_place: u64| self.solver.dispatcher.effort >= effort_per_place * places as u64;
        if places <= MOST_INDEXED_PLACES && is_due(FOREST_EFFORT_PER_PLACE) {
            let forest = self.forest.get_or_insert_with(|| Forest::new(grid));
            if with_junctions && is_due(JUNCTIONS_EFFORT_PER_PLACE) {
                self.junctions.get_or_insert_with(|| JunctionGraph::new(grid, forest));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use mazekit_oracle::{Case, distances, seeded};

    use super::*;

    /// A `Router` always takes the best twin for its CPU, so the other is reached from here.
    #[test]
    fn the_index_gives_petgraphs_steps_on_the_portable_twin() {
        for Case { maze, .. } in seeded(1).take(700) {
            let (grid, start) = (maze.grid(), maze.starts()[0]);
            let mut solver = IndexedSolver::new(Solver::new().portable());
            solver.prepare(grid);
            let expected = distances(grid, start);
            for &(goal, steps) in expected.iter().step_by(expected.len() / 8 + 1) {
                assert_eq!(solver.steps(grid, start, goal), Ok(steps), "{start} {goal} {maze:?}");
            }
        }
    }
}
