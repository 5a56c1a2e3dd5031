//! [`ChosenLevels`]: weaves and layers that meet wishes.

use mazekit_generator::LevelGenerator;
use mazekit_level::Level;

use crate::chooser::Chooser;
use crate::{Error, Wishes};

/// An endless, numbered series of levels that all meet some [`Wishes`], as the mazes of a
/// [`Series`](crate::Series) do. With no wishes, they are the generator's own.
#[derive(Clone, Debug)]
pub struct ChosenLevels(Chooser<LevelGenerator>);

impl ChosenLevels {
    /// Checks the wishes. For a [`Difficulty`](crate::Difficulty) it also measures a sample.
    ///
    /// # Errors
    /// If the wishes are plainly impossible.
    pub fn new(generator: LevelGenerator, wishes: Wishes) -> Result<Self, Error> {
        wishes.check(&generator)?;
        let generator = if wishes.unique { generator.unique(true) } else { generator };
        Chooser::new(generator, wishes.unique(false), &|_| {}).map(Self)
    }

    /// The generator that the candidates come from.
    pub fn generator(&self) -> &LevelGenerator {
        &self.0.source
    }

    /// Level number `index`: the first of its candidates to meet the wishes.
    ///
    /// # Errors
    /// As [`Series::generate`](crate::Series::generate).
    pub fn generate(&self, index: u64) -> Result<Level, Error> {
        self.0.find(index, &|_| {}).map(|(level, _)| level)
    }
}
