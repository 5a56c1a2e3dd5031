use mazekit_generator::Generator;
use mazekit_grid::{Maze, Route};
use mazekit_solver::Solver;

use crate::sieve::Sieve;
use crate::tries::Tries;
use crate::{Error, Shortfall, Wishes};

/// An endless, numbered series of mazes that all meet some [`Wishes`].
///
/// Share it between threads to make mazes in parallel. With no wishes, its mazes are the
/// generator's own and cost no more.
#[derive(Clone, Debug)]
pub struct Series {
    generator: Generator,
    wishes: Wishes,
    /// `None` if every candidate will do.
    sieve: Option<Sieve>,
    tries: Tries,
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

    /// As [`Series::new`], telling `watch` what share of the sample is measured.
    #[doc(hidden)]
    pub fn new_watched(generator: Generator, wishes: Wishes, watch: &dyn Fn(f64)) -> Result<Self, Error> {
        generator.check()?;
        wishes.check(&generator)?;
        let (sieve, tries) = (Sieve::new(&generator, wishes, watch)?, Tries::new(&generator)?);
        Ok(Self { generator, wishes, sieve, tries })
    }

    /// The generator that the candidates come from.
    pub fn generator(&self) -> &Generator {
        &self.generator
    }

    /// What every maze meets.
    pub fn wishes(&self) -> Wishes {
        self.wishes
    }

    /// Whether a maze may take many candidates, and so any time.
    #[doc(hidden)]
    pub fn is_choosy(&self) -> bool {
        self.sieve.is_some()
    }

    /// Maze number `index`: the first of its candidates to meet the wishes.
    ///
    /// # Errors
    /// [`Error::Unmet`] after a limited number of tries: 200,000 for small mazes, and as few as 2 for
    /// huge ones. It is the same on every machine.
    pub fn generate(&self, index: u64) -> Result<Maze, Error> {
        self.generate_watched(index, &|_| {})
    }

    /// As [`Series::generate`], telling `watch` now and then what share of the most work is done.
    #[doc(hidden)]
    pub fn generate_watched(&self, index: u64, watch: &dyn Fn(f64)) -> Result<Maze, Error> {
        let Some(sieve) = &self.sieve else { return Ok(self.generator.attempt_watched(index, 0, watch)?) };
        let (mut solver, mut shortfall) = (Solver::new(), Shortfall::NONE_TRIED);
        while !self.tries.are_spent(shortfall.tries(), shortfall.missed_only_band()) {
            let attempt = shortfall.tries();
            let watch_attempt = |share| watch(self.tries.share(attempt as f64 + share));
            let maze = self.generator.attempt_watched(index, attempt, &watch_attempt)?;
            let steps = solver.solve(&maze).ok().map(Route::steps);
            match sieve.test(&maze, steps) {
                Ok(()) => return Ok(maze),
                Err(miss) => shortfall.record(steps, miss),
            }
        }
        Err(shortfall.into())
    }
}
