//! Makes one candidate after another for a maze, until one meets the wishes or the tries run out.

use mazekit_generator::Generator;
use mazekit_grid::{Maze, Route};
use mazekit_solver::Solver;

use crate::filter::CandidateFilter;
use crate::try_limit::TryLimit;
use crate::{Error, Shortfall, Wishes};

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
        let Some(filter) = &self.filter else { return Ok(self.generator.attempt(index, 0, watch)?) };
        let (mut solver, mut shortfall) = (Solver::new(), Shortfall::NONE_TRIED);
        while !self.limit.is_reached(shortfall.tries(), shortfall.missed_only_band()) {
            let attempt = shortfall.tries();
            let watch_attempt = |share| watch(self.limit.share(attempt as f64 + share));
            let maze = self.generator.attempt(index, attempt, &watch_attempt)?;
            let steps = solver.solve(&maze).ok().map(Route::steps);
            match filter.test(&maze, steps) {
                Ok(()) => return Ok(maze),
                Err(miss) => shortfall.record(steps, miss),
            }
        }
        Err(shortfall.into())
    }
}
