//! [`Series`]: plain mazes that meet wishes.

use mazekit_generator::Generator;
use mazekit_grid::{Maze, Replay};

use crate::chooser::Chooser;
use crate::{Error, Wishes};

/// An endless, numbered series of mazes that all meet some [`Wishes`].
///
/// Share it between threads to make mazes in parallel. With no wishes, its mazes are the
/// generator's own and cost no more.
#[derive(Clone, Debug)]
pub struct Series {
    wishes: Wishes,
    chooser: Chooser<Generator>,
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
        // A tree has only one route, so there is no need to test for that.
        let to_test = wishes.unique(wishes.unique && !generator.makes_trees());
        Ok(Self { wishes, chooser: Chooser::new(generator, to_test, watch)? })
    }

    /// The generator that the candidates come from.
    pub fn generator(&self) -> &Generator {
        &self.chooser.source
    }

    /// What every maze meets.
    pub fn wishes(&self) -> Wishes {
        self.wishes
    }

    /// Whether candidates can be refused, so that one maze may take many tries. If not, each maze
    /// is the generator's own and takes no longer to make.
    pub fn is_choosy(&self) -> bool {
        self.chooser.is_choosy()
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
        self.chooser.find(index, watch).map(|(maze, _)| maze)
    }

    /// Maze number `index`, with the steps by which it was [carved](Generator::carving).
    ///
    /// # Errors
    /// As [`Series::generate`] and [`Generator::carving`].
    pub fn carving(&self, index: u64) -> Result<(Maze, Replay), Error> {
        let first = self.generator().carving(index, 0)?;
        if self.is_choosy() {
            Ok(self.generator().carving(index, self.chooser.find(index, &|_| {})?.1)?)
        } else {
            Ok(first)
        }
    }
}
