//! [`Puzzle`]: a level under its rules, with the memory of the searches that answer it.
//!
//! `general` is the one search that knows every rule, each of which is a file under `rule`. Beside it are
//! tuned searches for what is run at scale, and `choice` picks among them.

mod board;
mod choice;
mod dijkstra;
mod distance_map;
mod general;
mod grade;
mod king_corridors;
mod level_solver;
mod queue;
mod rule;
mod way_back;

use std::fmt;

use mazekit_grid::{Move, Pos};
use mazekit_level::{Cost, Error, Level, Rules, Spot, Trail};

use crate::NoRoute;
pub(crate) use board::Board;
use choice::Searches;
pub use distance_map::{DistanceMap, DistanceSlice};
pub use grade::{Grade, GradeKind, Proposal};
pub use level_solver::LevelSolver;
pub(crate) use queue::{Extra, Purpose, QueueSearch, Task};
#[cfg(feature = "stats")]
pub(crate) use rule::crossing_places;

/// A [`Level`] under some [`Rules`]. Like a [`Map`](crate::Map), it owns what it searches, keeps its memory and
/// any index from one query to the next, and can be changed between them.
///
/// Where all moves cost the same, a route is the canonical one. Otherwise it is a cheapest one, the same on
/// every CPU, and only its cost stays the same from one release to the next.
///
/// ```
/// use mazekit_grid::{Maze, TileGrid};
/// use mazekit_level::{Cost, Moves, Rules};
/// use mazekit_solver::Puzzle;
///
/// let mut puzzle = Puzzle::new(Maze::new(TileGrid::open(3, 3)?), Rules::with_moves(Moves::Octile))?;
/// assert_eq!(puzzle.solve()?.to_string(), "XX");
/// puzzle.set_cost((1, 1), Cost::from(9))?;
/// assert_eq!(puzzle.cost((0, 0), (2, 2))?.to_string(), "3.41421356");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Puzzle {
    level: Level,
    rules: Rules,
    searches: Box<Searches>,
}

impl Puzzle {
    /// Joins a level, or a maze, to its rules.
    ///
    /// # Errors
    /// As [`Rules::check_in`].
    pub fn new(level: impl Into<Level>, rules: Rules) -> Result<Self, Error> {
        let level = level.into();
        rules.check_in(&level)?;
        Ok(Self { level, rules, searches: Searches::new(&rules).into() })
    }

    /// The level as it stands now.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level, without the search memory and the index.
    pub fn into_level(self) -> Level {
        self.level
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A cheapest route from any of the level's starts to any of its goals.
    ///
    /// # Errors
    /// If there is no route.
    pub fn solve(&mut self) -> Result<Trail, NoRoute> {
        self.searches.solve((&self.level, &self.rules))
    }

    /// A cheapest route between two spots. One outside the level counts as a wall.
    ///
    /// # Errors
    /// If there is no route.
    pub fn route(&mut self, start: impl Into<Spot>, goal: impl Into<Spot>) -> Result<Trail, NoRoute> {
        let [start, goal] = self.checked_pair(start.into(), goal.into())?;
        self.searches.route((&self.level, &self.rules), &[start], &[goal]).ok_or(NoRoute::Unreachable)
    }

    /// The cost of that route. An index finds this much sooner than the route itself.
    ///
    /// # Errors
    /// If there is no route.
    pub fn cost(&mut self, start: impl Into<Spot>, goal: impl Into<Spot>) -> Result<Cost, NoRoute> {
        let [start, goal] = self.checked_pair(start.into(), goal.into())?;
        self.searches.cost((&self.level, &self.rules), start, goal).ok_or(NoRoute::Unreachable)
    }

    /// Fills `map` with the cost from the nearest of `sources` to every place that costs at most `limit`.
    /// A source that is no floor is left out.
    pub fn distances(&mut self, sources: &[Spot], limit: Option<Cost>, map: &mut DistanceMap) {
        self.searches.distances((&self.level, &self.rules), sources, limit.unwrap_or(Cost::MAX), map);
    }

    /// Each step that leads from floor to floor, with where it leads, the most preferred first. Items play no
    /// part in this.
    pub fn exits(&self, spot: impl Into<Spot>) -> impl Iterator<Item = (Move, Spot)> {
        let (from, Self { level, rules, .. }) = (spot.into(), self);
        rules
            .moves_in(level)
            .into_iter()
            .filter_map(move |step| Some((step, board::step(level, rules, from, step)?)))
    }

    /// Builds the index now, so that no query pauses to do it until the level changes. Side moves and octile
    /// moves have one, in a level that is only a maze.
    pub fn prepare(&mut self) {
        self.searches.prepare((&self.level, &self.rules));
    }

    /// Replaces the ends that [`solve`](Self::solve) uses. The index stays.
    ///
    /// # Errors
    /// As [`Level::set_ends`]. The puzzle is then unchanged.
    pub fn set_ends(&mut self, starts: &[Spot], goals: &[Spot]) -> Result<(), Error> {
        self.level.set_ends(starts, goals)
    }

    /// Makes a tile a wall, or floor, and returns whether that changed it. A wall hides any item on its tile.
    ///
    /// # Errors
    /// As [`Level::set_wall`]. The puzzle is then unchanged.
    pub fn set_wall(&mut self, spot: impl Into<Spot>, wall: bool) -> Result<bool, Error> {
        self.edit(|level| level.set_wall(spot, wall))
    }

    /// Builds or removes the wall on one side of a cell, and returns whether that changed it.
    ///
    /// # Errors
    /// As [`Level::set_side_wall`]. The puzzle is then unchanged.
    pub fn set_side_wall(&mut self, spot: impl Into<Spot>, side: Move, wall: bool) -> Result<bool, Error> {
        self.edit(|level| level.set_side_wall(spot, side, wall))
    }

    /// Sets the cost of entering a spot, and returns whether that changed it.
    ///
    /// # Errors
    /// If the spot is outside the level, or a route's cost could overflow. The puzzle is then unchanged.
    pub fn set_cost(&mut self, spot: impl Into<Spot>, cost: Cost) -> Result<bool, Error> {
        let spot = spot.into();
        self.rules.check_cost_in(&self.level, cost)?;
        self.edit(|level| match level.index(spot) {
            Some(_) if level.cost(spot) == cost => Ok(false),
            _ => level.set_cost(spot, cost).map(|()| true),
        })
    }

    /// Applies `change`, and drops the index if it reports that the level now differs.
    fn edit(&mut self, change: impl FnOnce(&mut Level) -> Result<bool, Error>) -> Result<bool, Error> {
        change(&mut self.level).inspect(|&has_changed| {
            if has_changed {
                self.searches.forget();
            }
        })
    }

    fn checked_pair(&self, start: Spot, goal: Spot) -> Result<[Pos; 2], NoRoute> {
        let start = self.level.stacked_pos(start).filter(|_| self.level.is_floor(start));
        let start = start.ok_or(NoRoute::StartIsWall)?;
        let goal = self.level.stacked_pos(goal).ok_or(NoRoute::GoalIsWall)?;
        choice::check_ends((&self.level, &self.rules), &[start], &[goal]).map(|()| [start, goal])
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = self.level.stacked().layout();
        f.debug_struct("Puzzle").field("layout", &layout).field("rules", &self.rules).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use mazekit_oracle::{RuledCase, seeded};

    use super::*;
    use crate::cpu::Cpu;

    /// A puzzle always takes its best search and twin, so the others are reached from here.
    #[test]
    fn the_general_search_and_the_portable_twins_agree_with_petgraph() {
        for (case, are_tuned) in seeded::<RuledCase>(2).zip([false, true].repeat(1500)) {
            let mut puzzle = Puzzle::new(case.level.clone(), case.rules).unwrap();
            (puzzle.searches.cpu, puzzle.searches.are_tuned) = (Cpu::PORTABLE, are_tuned);
            let mut map = DistanceMap::default();
            puzzle.distances(&Vec::from_iter(case.level.starts()), None, &mut map);
            case.assert_answers(puzzle.solve().ok().as_ref(), |spot| map.get(spot));
        }
    }
}
