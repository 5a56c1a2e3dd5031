//! Tests one candidate against the wishes, cheapest test first.

use std::ops::RangeInclusive;

use mazekit_solver::stats::Shortest;

use crate::band::Band;
use crate::source::{Candidate, CandidateSource};
use crate::{Difficulty, Error, Wishes};

const ANY_STEPS: RangeInclusive<usize> = 0..=usize::MAX;

/// The wishes, in the form in which they are tested.
#[derive(Clone, Debug)]
pub(crate) struct CandidateFilter {
    steps: RangeInclusive<usize>,
    unique: bool,
    band: Option<Band>,
}

/// The wish that a candidate failed. The wishes are tested in this order, so a greater miss came
/// nearer to passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Miss {
    Steps { least: usize, most: usize },
    Unique,
    Difficulty(Difficulty),
}

impl CandidateFilter {
    /// Returns `None` if every candidate will do. For a difficulty, this measures the sample.
    pub(crate) fn new(
        source: &impl CandidateSource,
        wishes: Wishes,
        watch: &dyn Fn(f64),
    ) -> Result<Option<Self>, Error> {
        if wishes == Wishes::new() {
            return Ok(None);
        }
        let mut band = wishes.difficulty.map(|wish| Band::measure(source, wish, watch)).transpose()?;
        // A wish for steps takes the place of the band's own range of lengths.
        if let (Some(band), Some(_)) = (&mut band, wishes.steps()) {
            band.steps = ANY_STEPS;
        }
        Ok(Some(Self { steps: wishes.steps().unwrap_or(ANY_STEPS), unique: wishes.unique, band }))
    }

    /// Tests a maze whose shortest route has `steps`, or which has none. Counting routes and scoring are
    /// costly, so each is done only once the tests before it have passed.
    pub(crate) fn test(&self, maze: &impl Candidate, steps: Option<usize>) -> Result<(), Miss> {
        let wrong_steps = Miss::Steps { least: *self.steps.start(), most: *self.steps.end() };
        let steps = steps.filter(|steps| self.steps.contains(steps)).ok_or(wrong_steps)?;
        // A level's generator sees to a unique route itself, so that wish is tested only on plain mazes.
        let unique =
            || maze.as_maze().and_then(Shortest::find).filter(Shortest::is_unique).ok_or(Miss::Unique);
        let shortest = self.unique.then(unique).transpose()?;
        let Some(band) = &self.band else { return Ok(()) };
        let score = || shortest.map(Shortest::into_difficulty).or_else(|| maze.score());
        let is_in_band =
            band.steps.contains(&steps) && score().is_some_and(|score| band.scores.contains(&score));
        if is_in_band { Ok(()) } else { Err(Miss::Difficulty(band.difficulty)) }
    }
}
