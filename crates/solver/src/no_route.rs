//! [`NoRoute`]: the reasons why a maze can have no route.

use std::fmt;

/// Why a maze has no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoRoute {
    /// No start is on the floor.
    StartIsWall,
    /// A start is on the floor, but every goal is a wall.
    GoalIsWall,
    /// Walls part the starts from the goals, or there is no goal.
    Unreachable,
}

impl NoRoute {
    /// `no path`, with the cause if it is an end.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::StartIsWall => "no path: the start is a wall",
            Self::GoalIsWall => "no path: the goal is a wall",
            Self::Unreachable => "no path",
        }
    }
}

/// Prints [`NoRoute::as_str`].
impl fmt::Display for NoRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl std::error::Error for NoRoute {}
