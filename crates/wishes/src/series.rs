use std::ops::RangeInclusive;

use mazekit_generator::Generator;
use mazekit_grid::{Maze, Route};
use mazekit_solver::Solver;
use mazekit_solver::stats::Shortest;

use crate::band::Band;
use crate::shortfall::Miss;
use crate::{Difficulty, Error, Shortfall, Wishes};

/// The candidates for one maze hold about this many places, which takes a few seconds at most.
/// Raising a limit here changes no maze: it only finds some that were given up on.
const TRIED_PLACES: u64 = 1 << 25;
const MOST_TRIES: u64 = 200_000;
const FEWEST_TRIES: u64 = 8;
/// About one candidate in ten is in a given band, so a band alone is worth waiting for at any size.
const FEWEST_TRIES_FOR_A_BAND: u64 = 500;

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
    tries: u64,
}

#[derive(Clone, Debug)]
struct Sieve {
    steps: RangeInclusive<usize>,
    unique: bool,
    band: Option<(Difficulty, RangeInclusive<u64>)>,
}

impl Series {
    /// Checks the options. For a [`Difficulty`] it also measures a sample of 15 to 1,000 mazes.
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
        let unique = wishes.unique && !generator.makes_trees();
        let band =
            wishes.difficulty.map(|difficulty| Band::measure(&generator, difficulty, watch)).transpose()?;
        let fewest = match band {
            Some(_) if wishes.steps().is_none() && !unique => FEWEST_TRIES_FOR_A_BAND,
            _ => FEWEST_TRIES,
        };
        let tries = (TRIED_PLACES / generator.layout()?.place_count() as u64).clamp(fewest, MOST_TRIES);
        let (scores, fair_steps) = band.map(|band| (band.scores, band.steps)).unzip();
        let sieve = (wishes.unique(unique) != Wishes::new()).then(|| Sieve {
            steps: wishes.steps().or(fair_steps).unwrap_or(0..=usize::MAX),
            unique,
            band: wishes.difficulty.zip(scores),
        });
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

    /// Maze number `index`: the first of its candidates to meet the wishes.
    ///
    /// # Errors
    /// [`Error::Unmet`] after a number of tries that depends only on the size and the kind of wish.
    pub fn generate(&self, index: u64) -> Result<Maze, Error> {
        self.generate_watched(index, &|_| {})
    }

    /// As [`Series::generate`], telling `watch` now and then what share of a huge candidate is done.
    #[doc(hidden)]
    pub fn generate_watched(&self, index: u64, watch: &dyn Fn(f64)) -> Result<Maze, Error> {
        let Some(sieve) = &self.sieve else { return Ok(self.generator.attempt_watched(index, 0, watch)?) };
        let (mut solver, mut shortfall) = (Solver::new(), Shortfall::NONE_TRIED);
        for attempt in 0..self.tries {
            let maze = self.generator.attempt_watched(index, attempt, watch)?;
            let steps = solver.solve(&maze).ok().map(Route::steps);
            match sieve.test(&maze, steps) {
                Ok(()) => return Ok(maze),
                Err(miss) => shortfall.record(steps, miss),
            }
        }
        Err(shortfall.into())
    }
}

impl Sieve {
    /// The cheapest test comes first.
    fn test(&self, maze: &Maze, steps: Option<usize>) -> Result<(), Miss> {
        let wrong_steps = Miss::Steps { least: *self.steps.start(), most: *self.steps.end() };
        steps.filter(|steps| self.steps.contains(steps)).ok_or(wrong_steps)?;
        if !self.unique && self.band.is_none() {
            return Ok(());
        }
        let shortest = Shortest::find(maze).ok_or(wrong_steps)?;
        match &self.band {
            _ if self.unique && !shortest.is_unique() => Err(Miss::Unique),
            Some((difficulty, scores)) if !scores.contains(&shortest.into_difficulty()) => {
                Err(Miss::Difficulty(*difficulty))
            }
            _ => Ok(()),
        }
    }
}
