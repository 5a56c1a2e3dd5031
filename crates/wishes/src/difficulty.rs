//! The three difficulties and their names. `band` works out what each means for a generator.

use std::{fmt, str::FromStr};

use crate::Error;

/// How hard a maze is among those of the same size, algorithm and other options.
///
/// Each band is a range of [`Stats::difficulty`](mazekit_solver::stats::Stats::difficulty), taken
/// from a fixed sample of such mazes. The ranges never overlap and do not depend on the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// The easiest fifth.
    Easy,
    /// The middle fifth.
    Medium,
    /// The hardest fifth.
    Hard,
}

impl Difficulty {
    /// Every band, easiest first.
    pub const ALL: &[Difficulty] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The lower-case name, as it is parsed.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a [name](Difficulty::name) in either case.
impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|band| band.name().eq_ignore_ascii_case(name));
        found.copied().ok_or(Error::UnknownDifficulty)
    }
}
