//! The wishes themselves, and the check for those that no maze could meet.

use std::ops::RangeInclusive;

use mazekit_generator::Ends;
use mazekit_grid::Shape;

use crate::source::CandidateSource;
use crate::{Difficulty, Error};

/// What a maze's route should be like. A maze must meet every wish.
///
/// Start from [`Wishes::new`]. Each field is set by the method of the same name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
#[non_exhaustive]
pub struct Wishes {
    /// Whether there must be exactly one shortest route.
    pub unique: bool,
    /// The fewest moves that the shortest route may have, if that is limited.
    pub min_steps: Option<usize>,
    /// The most moves that the shortest route may have, if that is limited.
    pub max_steps: Option<usize>,
    /// How hard the maze must be for its kind, if that matters.
    pub difficulty: Option<Difficulty>,
    /// Whether the route should keep away from the maze's edge.
    pub avoids_edge: bool,
}

impl Wishes {
    /// No wishes: any maze will do.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether there must be exactly one shortest route. There may still be longer ones.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// The fewest moves that the shortest route may have.
    pub fn min_steps(self, steps: usize) -> Self {
        Self { min_steps: Some(steps), ..self }
    }

    /// The most moves that the shortest route may have.
    pub fn max_steps(self, steps: usize) -> Self {
        Self { max_steps: Some(steps), ..self }
    }

    /// How hard the maze is for its kind.
    ///
    /// So that a set is fair, no route in a band is more than 1.5 times as long as another. A wish
    /// for steps takes the place of that rule.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Whether the route should keep away from the maze's edge. Of the first 16 candidates that meet the other
    /// wishes, the one with the least share of its route on the edge is taken.
    pub fn avoids_edge(self, avoids_edge: bool) -> Self {
        Self { avoids_edge, ..self }
    }

    /// The steps that a route may have, or `None` if there is no wish about them.
    pub(crate) fn steps(&self) -> Option<RangeInclusive<usize>> {
        self.min_steps.or(self.max_steps)?;
        Some(self.min_steps.unwrap_or(0)..=self.max_steps.unwrap_or(usize::MAX))
    }

    /// Refuses what is impossible on the face of it, without making a maze.
    pub(crate) fn check(&self, source: &impl CandidateSource) -> Result<(), Error> {
        let options = source.generator().options();
        if *self != Self::new() && !options.solvable {
            return Err(Error::Unsolvable);
        }
        let Some((least, most)) = self.steps().map(RangeInclusive::into_inner) else { return Ok(()) };
        let layout = source.generator().layout()?;
        let longest = source.most_places()? - 1;
        let corner_to_corner =
            layout.shape() == Shape::Square && options.ends == Ends::Corners && options.mask.is_none();
        let shortest = source.layers() + layout.rows() + layout.cols() - 3;
        match () {
            () if least > most => Err(Error::Crossed(least, most)),
            () if least > longest => Err(Error::TooLong(longest)),
            () if corner_to_corner && most < shortest => Err(Error::TooShort(shortest)),
            // Each move changes colour on a chessboard, so the lengths of all routes between two squares
            // are either all odd or all even.
            () if corner_to_corner && least == most && most % 2 != shortest % 2 => {
                Err(Error::WrongParity(most))
            }
            () => Ok(()),
        }
    }
}
