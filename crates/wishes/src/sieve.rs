//! Tests one candidate against the wishes.

use std::ops::RangeInclusive;

use mazekit_generator::Generator;
use mazekit_grid::Maze;
use mazekit_solver::stats::Shortest;

use crate::band::Band;
use crate::{Difficulty, Error, Wishes};

const ANY_STEPS: RangeInclusive<usize> = 0..=usize::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Sieve {
    steps: RangeInclusive<usize>,
    unique: bool,
    band: Option<Band>,
}

/// The wish that a candidate failed. They are tested in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Miss {
    Steps { least: usize, most: usize },
    Unique,
    Difficulty(Difficulty),
}

impl Sieve {
    /// `None` if every candidate will do.
    pub(crate) fn new(
        generator: &Generator,
        wishes: Wishes,
        watch: &dyn Fn(f64),
    ) -> Result<Option<Self>, Error> {
        let wishes = wishes.unique(wishes.unique && !generator.makes_trees());
        if wishes == Wishes::new() {
            return Ok(None);
        }
        let mut band = wishes.difficulty.map(|wish| Band::measure(generator, wish, watch)).transpose()?;
        if let (Some(band), Some(_)) = (&mut band, wishes.steps()) {
            band.steps = ANY_STEPS;
        }
        Ok(Some(Self { steps: wishes.steps().unwrap_or(ANY_STEPS), unique: wishes.unique, band }))
    }

    /// Measures no more of the maze than it takes to refuse it.
    pub(crate) fn test(&self, maze: &Maze, steps: Option<usize>) -> Result<(), Miss> {
        let wrong_steps = Miss::Steps { least: *self.steps.start(), most: *self.steps.end() };
        let steps = steps.filter(|steps| self.steps.contains(steps)).ok_or(wrong_steps)?;
        let unique = || Shortest::find(maze).filter(Shortest::is_unique).ok_or(Miss::Unique);
        let shortest = self.unique.then(unique).transpose()?;
        let Some(band) = &self.band else { return Ok(()) };
        let score = || shortest.or_else(|| Shortest::find(maze)).map(Shortest::into_difficulty);
        let is_in_band =
            band.steps.contains(&steps) && score().is_some_and(|score| band.scores.contains(&score));
        if is_in_band { Ok(()) } else { Err(Miss::Difficulty(band.difficulty)) }
    }
}
