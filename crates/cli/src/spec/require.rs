//! What a spec asks of its mazes' routes.

use std::fmt;

/// Whether the mazes of a [`Spec`](crate::Spec) have a route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Require {
    /// There is a route.
    #[default]
    Solvable,
    /// There is none.
    Unsolvable,
    /// There is exactly one shortest route. There may still be longer ones.
    Unique,
}

impl Require {
    /// Every choice.
    pub const ALL: &[Require] = &[Self::Solvable, Self::Unsolvable, Self::Unique];

    /// The lower-case name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solvable => "solvable",
            Self::Unsolvable => "unsolvable",
            Self::Unique => "unique",
        }
    }
}

impl fmt::Display for Require {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
