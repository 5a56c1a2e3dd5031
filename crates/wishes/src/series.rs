//! Makes one candidate after another for a maze, until one meets the wishes or the tries run out.

use mazekit_generator::Generator;
use mazekit_grid::{Maze, Replay, Route};
use mazekit_solver::Solver;

use crate::filter::CandidateFilter;
use crate::try_limit::TryLimit;
use crate::{Error, Shortfall, Wishes, edge};

/// An endless, numbered series of mazes that all meet some [`Wishes`].
///
/// Share it between threads to make mazes in parallel. With no wishes, its mazes are the
/// generator's own and cost no more.
#[derive(Clone, Debug)]
pub struct Series {
    generator: Generator,
    wishes: Wishes,
    /// This is `None` if every candidate will do.
    filter: Option<CandidateFilter>,
    limit: TryLimit,
}

impl Series {
    /// Checks the options. For a [`Difficulty`](crate::Difficulty) it also measures a sample of
    /// 15 to 1,000 mazes.
    ///
    /// # Errors
    /// If the generator refuses its options, or the wishes are plainly impossible.
    pub fn new(generator: Generator, wishes: Wishes) -> Result<Self, Error> {
        Self::new_watched(generator, wishes, &|_| {})
    }

    /// As [`Series::new`], but tells `watch` what share of the sample has been measured, from 0 to 1.
    /// Without a wish for a difficulty there is no sample, and `watch` is not called.
    ///
    /// # Errors
    /// As [`Series::new`].
    pub fn new_watched(generator: Generator, wishes: Wishes, watch: &dyn Fn(f64)) -> Result<Self, Error> {
        generator.check()?;
        wishes.check(&generator)?;
        let (filter, limit) = (CandidateFilter::new(&generator, wishes, watch)?, TryLimit::new(&generator)?);
        Ok(Self { generator, wishes, filter, limit })
    }

    /// The generator that the candidates come from.
    pub fn generator(&self) -> &Generator {
        &self.generator
    }

    /// What every maze meets.
    pub fn wishes(&self) -> Wishes {
        self.wishes
    }

    /// Whether candidates can be refused, so that one maze may take many tries. If not, each maze
    /// is the generator's own and takes no longer to make.
    pub fn is_choosy(&self) -> bool {
        self.filter.is_some()
    }

    /// Maze number `index`: the first of its candidates to meet the wishes.
    ///
    /// # Errors
    /// [`Error::Unmet`] after a limited number of tries: 200,000 for small mazes, and as few as 2 for
    /// huge ones. It is the same on every machine.
    pub fn generate(&self, index: u64) -> Result<Maze, Error> {
        self.generate_watched(index, &|_| {})
    }

    /// As [`Series::generate`], but tells `watch` now and then how far the work has come, from 0 to 1.
    ///
    /// A [choosy](Series::is_choosy) series reports the share of its tries that it has used, so it
    /// may well finish long before the share comes near 1.
    ///
    /// # Errors
    /// As [`Series::generate`].
    pub fn generate_watched(&self, index: u64, watch: &dyn Fn(f64)) -> Result<Maze, Error> {
        self.find(index, watch).map(|(maze, _)| maze)
    }

    /// Maze number `index`, with the steps by which it was [carved](Generator::carving).
    ///
    /// # Errors
    /// As [`Series::generate`] and [`Generator::carving`].
    pub fn carving(&self, index: u64) -> Result<(Maze, Replay), Error> {
        let first = self.generator.carving(index, 0)?;
        if self.is_choosy() {
            Ok(self.generator.carving(index, self.find(index, &|_| {})?.1)?)
        } else {
            Ok(first)
        }
    }

    /// Maze number `index`, and the attempt that made it.
    fn find(&self, index: u64, watch: &dyn Fn(f64)) -> Result<(Maze, u64), Error> {
        let Some(filter) = &self.filter else { return Ok((self.generator.attempt(index, 0, watch)?, 0)) };
        let (mut solver, mut shortfall) = (Solver::new(), Shortfall::NONE_TRIED);
        while !self.limit.is_reached(shortfall.tries(), shortfall.missed_only_band()) {
            let attempt = shortfall.tries();
            let watch_attempt = |share| watch(self.limit.share(attempt as f64 + share));
            let maze = self.generator.attempt(index, attempt, &watch_attempt)?;
            let steps = solver.solve(&maze).ok().map(Route::steps);
            match filter.test(&maze, steps) {
                Ok(()) if self.wishes.avoids_edge => return self.farthest_from_edge(filter, index, attempt),
                Ok(()) => return Ok((maze, attempt)),
                Err(miss) => shortfall.record(steps, miss),
            }
        }
        Err(shortfall.into())
    }

    /// The best of the rivals from attempt `first` on, which must itself pass the filter.
    fn farthest_from_edge(
        &self,
        filter: &CandidateFilter,
        index: u64,
        first: u64,
    ) -> Result<(Maze, u64), Error> {
        let (mut solver, mut rivals) = (Solver::new(), Vec::new());
        for attempt in first..first + edge::TRIES_FOR_RIVALS {
            let maze = self.generator.attempt(index, attempt, &|_| {})?;
            let route =
                solver.solve(&maze).ok().filter(|route| filter.test(&maze, Some(route.steps())).is_ok());
            rivals.extend(route.map(|route| (edge::share_on_edge(maze.grid(), route), attempt)));
            if rivals.len() == edge::RIVALS {
                break;
            }
        }
        let best = rivals.into_iter().min().map_or(first, |(_, attempt)| attempt);
        Ok((self.generator.attempt(index, best, &|_| {})?, best))
    }
}
