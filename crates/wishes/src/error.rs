//! The reasons why wishes are refused or cannot be met.

use crate::{Difficulty, Shortfall};

/// Why a maze cannot be made to order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The generator refuses its options.
    #[error(transparent)]
    Generator(#[from] mazekit_generator::Error),
    /// No [`Difficulty`] has that name.
    #[error("a difficulty is easy, medium or hard")]
    UnknownDifficulty,
    /// Every wish is about the route, and the generator makes unsolvable mazes.
    #[error("an unsolvable maze has no route, so it has no steps and no difficulty")]
    Unsolvable,
    /// The fewest steps wished for, given first, are more than the most, given second.
    #[error("no route has at least {0} steps and at most {1}")]
    Crossed(usize, usize),
    /// More steps were wished for than this many, which no route at this size can pass.
    #[error("no route at this size can have more than {0} steps; ask for fewer, or for a larger maze")]
    TooLong(usize),
    /// Fewer steps were wished for than this many, which lie between the corners.
    #[error("the corners are {0} steps apart; allow that many, or ask for a smaller maze or random ends")]
    TooShort(usize),
    /// Exactly this many steps were wished for, and routes between the corners have the other parity.
    #[error("no route between these corners has exactly {0} steps; ask for one more or one fewer")]
    WrongParity(usize),
    /// Mazes with these options differ too little to fill this band.
    #[error("these mazes are too much alike for any to be {0}; ask for a larger maze or another algorithm")]
    TooAlike(Difficulty),
    /// No candidate met the wishes.
    #[error(transparent)]
    Unmet(#[from] Shortfall),
}
