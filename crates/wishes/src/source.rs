//! Where candidates come from, and how each kind is measured: plain mazes, and levels.

use mazekit_generator::{Generator, LevelGenerator};
use mazekit_grid::{Grid, Maze, Pos, Route, TileGrid};
use mazekit_level::{Level, Rules, Trail};
use mazekit_solver::stats::{Shortest, level_difficulty};
use mazekit_solver::{Puzzle, Solver};

use crate::{Error, edge};

/// A maker of candidates.
pub(crate) trait CandidateSource {
    type Made: Candidate;
    /// How many times as long a place takes to make and solve as one of a plain maze. It sizes the sample
    /// for a difficulty, and so decides which maze a seed gives.
    const SLOWNESS: u64;

    /// The generator whose size and options each layer has.
    fn generator(&self) -> &Generator;
    fn layers(&self) -> usize;
    /// The most places that a route could visit.
    fn most_places(&self) -> Result<usize, Error>;
    fn with_seed(&self, seed: u64) -> Self;
    fn make(&self, index: u64, attempt: u64, watch: &dyn Fn(f64)) -> Result<Self::Made, Error>;
}

/// What the wishes ask of a candidate. Each measure is `None` if there is no route.
pub(crate) trait Candidate {
    fn steps(&self, solver: &mut Solver) -> Option<usize>;
    /// The candidate as a plain maze, if it is one.
    fn as_maze(&self) -> Option<&Maze>;
    fn score(&self) -> Option<u64>;
    /// The score and the steps, from one search where that can be done.
    fn score_and_steps(&self) -> Option<(u64, usize)>;
    /// As [`edge::share_on_edge`].
    fn share_on_edge(&self, solver: &mut Solver) -> Option<u64>;
}

impl CandidateSource for Generator {
    type Made = Maze;
    const SLOWNESS: u64 = 1;

    fn generator(&self) -> &Generator {
        self
    }

    fn layers(&self) -> usize {
        1
    }

    fn most_places(&self) -> Result<usize, Error> {
        Ok(self.layout()?.place_count())
    }

    fn with_seed(&self, seed: u64) -> Self {
        self.clone().seed(seed)
    }

    fn make(&self, index: u64, attempt: u64, watch: &dyn Fn(f64)) -> Result<Maze, Error> {
        Ok(self.attempt(index, attempt, watch)?)
    }
}

impl Candidate for Maze {
    fn steps(&self, solver: &mut Solver) -> Option<usize> {
        solver.solve(self).ok().map(Route::steps)
    }

    fn as_maze(&self) -> Option<&Maze> {
        Some(self)
    }

    fn score(&self) -> Option<u64> {
        Shortest::find(self).map(Shortest::into_difficulty)
    }

    fn score_and_steps(&self) -> Option<(u64, usize)> {
        let shortest = Shortest::find(self)?;
        let steps = shortest.steps();
        Some((shortest.into_difficulty(), steps))
    }

    fn share_on_edge(&self, solver: &mut Solver) -> Option<u64> {
        Some(edge::share_on_edge(self.grid(), solver.solve(self).ok()?.positions()))
    }
}

impl CandidateSource for LevelGenerator {
    type Made = Level;
    const SLOWNESS: u64 = 8;

    fn generator(&self) -> &Generator {
        self.generator()
    }

    fn layers(&self) -> usize {
        self.layers()
    }

    fn most_places(&self) -> Result<usize, Error> {
        // A route may pass a crossing twice.
        Ok(self.generator().layout()?.place_count() * if self.is_weave() { 2 } else { self.layers() })
    }

    fn with_seed(&self, seed: u64) -> Self {
        self.clone().seed(seed)
    }

    fn make(&self, index: u64, attempt: u64, _: &dyn Fn(f64)) -> Result<Level, Error> {
        Ok(self.attempt(index, attempt)?)
    }
}

impl Candidate for Level {
    fn steps(&self, _: &mut Solver) -> Option<usize> {
        shortest_trail(self).map(|trail| trail.steps())
    }

    fn as_maze(&self) -> Option<&Maze> {
        self.as_maze()
    }

    fn score(&self) -> Option<u64> {
        level_difficulty(self)
    }

    fn score_and_steps(&self) -> Option<(u64, usize)> {
        Some((level_difficulty(self)?, shortest_trail(self)?.steps()))
    }

    fn share_on_edge(&self, _: &mut Solver) -> Option<u64> {
        // Layers have no mask, so one of them has the edge of all.
        let layer = Grid::from(TileGrid::open(self.rows(), self.cols()).ok()?);
        let grid = if self.layers() > 1 { &layer } else { self.stacked().grid() };
        Some(edge::share_on_edge(
            grid,
            shortest_trail(self)?.spots().map(|spot| Pos::new(spot.row, spot.col)),
        ))
    }
}

fn shortest_trail(level: &Level) -> Option<Trail> {
    Puzzle::new(level.clone(), Rules::default()).ok()?.solve().ok()
}
