//! Valid inputs, chosen to break wrong programs.
//!
//! A seed gives the same tests in every release, so no change here may alter the random numbers drawn.

mod builder;
mod depth_first;
mod mistake;
mod pattern;
mod recipe;
mod terrain;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::test::SAMPLE;
use crate::{Error, Problem, Test};
use builder::TestBuilder;
use recipe::TestRecipe;

/// How often a recipe is tried before it counts as impossible for a problem.
const TRIES: usize = 12;
/// After this many random recipes in a row yield nothing new, the problem has no more inputs.
const MOST_FAILURES_IN_A_ROW: usize = 40;

impl Problem {
    /// `count` different valid tests: the samples, then the rest from the smallest up. They depend on the problem, the count
    /// and the seed alone. A problem with very tight limits may yield fewer.
    ///
    /// The first 20 or so each aim at a kind of mistake, the commonest first, and the rest are
    /// random. A larger count yields all the tests of a smaller one.
    ///
    /// ```
    /// let problem = mazekit_judge::Problem::load("hj43")?;
    /// let tests = problem.pack(10, 1)?;
    /// assert_eq!(tests[1].aim(), "the smallest maze");
    /// assert_eq!(tests[9].check(&tests[9].answer()[..], "ours")?, mazekit_judge::Verdict::Accepted);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the problem's limits and promises leave no input.
    pub fn pack(&self, count: usize, seed: u64) -> Result<Vec<Test<'_>>, Error> {
        self.pack_until(count, seed, self.version > 1, &AtomicBool::new(false))
    }

    /// `goes_further` adds the tests that a pack of version 1 lacks.
    pub(crate) fn pack_until(
        &self,
        count: usize,
        seed: u64,
        goes_further: bool,
        stop: &AtomicBool,
    ) -> Result<Vec<Test<'_>>, Error> {
        let samples =
            self.samples.iter().take(count).filter_map(|it| Test::new(self, it.clone(), SAMPLE).ok());
        let (mut builder, mut tests, hasher) =
            (TestBuilder::new(self, seed), Vec::from_iter(samples), RandomState::new());
        let mut seen = HashSet::<u64>::from_iter(tests.iter().map(|test| hasher.hash_one(test.input())));
        // Even a small pack begins with the smallest maze and a largest one.
        let (first, rest) = TestRecipe::AIMED.split_at(2);
        let aimed = [first, if goes_further { TestRecipe::FURTHER } else { &[] }, rest].concat();
        let mut recipes = aimed.iter().chain(TestRecipe::RANDOM.iter().cycle());
        let mut failures_left = aimed.len() + MOST_FAILURES_IN_A_ROW;
        while tests.len() < count
            && failures_left > 0
            && let Some(recipe) = recipes.next()
        {
            if stop.load(Ordering::Relaxed) {
                return Err(Error::Interrupted);
            }
            let tries = 0..if recipe.suits(self) { TRIES } else { 0 };
            let mut made = tries.filter_map(|attempt| builder.test(recipe, attempt));
            match made.find(|test| seen.insert(hasher.hash_one(test.input()))) {
                Some(test) => {
                    tests.push(test);
                    failures_left = failures_left.max(MOST_FAILURES_IN_A_ROW);
                }
                None => failures_left -= 1,
            }
        }
        if tests.is_empty() && count > 0 {
            return Err(Error::NoInput(self.name().into()));
        }
        tests.sort_by_key(|test| if test.is_sample() { 0 } else { test.tile_count() });
        Ok(tests)
    }
}
