//! The choices of where a maze's start and goal go.

use std::{fmt, str::FromStr};

use crate::Error;

/// Where a maze's start and goal go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ends {
    /// Top left to bottom right, or the places nearest those corners that a mask leaves. A polar
    /// maze runs from the top of its rim to its centre.
    #[default]
    Corners,
    /// The ends of the longest route. With loops it is a long route, not always the longest.
    Longest,
    /// Two different places, drawn at random.
    Random,
}

impl Ends {
    /// Every choice.
    pub const ALL: &[Ends] = &[Self::Corners, Self::Longest, Self::Random];

    /// The lower-case name, as it is parsed.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Corners => "corners",
            Self::Longest => "longest",
            Self::Random => "random",
        }
    }
}

impl fmt::Display for Ends {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a [name](Ends::name) in either case.
impl FromStr for Ends {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL
            .iter()
            .copied()
            .find(|ends| ends.name().eq_ignore_ascii_case(name))
            .ok_or(Error::UnknownEnds)
    }
}
