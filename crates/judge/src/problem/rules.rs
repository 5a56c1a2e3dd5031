//! What a problem says, once its file is known to make sense.

use std::fmt;

pub(crate) use mazekit_formats::EndsRule;
use mazekit_grid::Order;
use serde::Deserialize;

use super::template::{AnswerField, Position, Template};

#[derive(Clone, Copy, Debug)]
pub(crate) struct InputRules {
    pub(crate) framing: CaseFraming,
    pub(crate) size: SizeLine,
    pub(crate) spacing: Spacing,
    pub(crate) wall: u8,
    pub(crate) floor: u8,
    pub(crate) ends: EndsRule,
}

/// How a reader knows that there are no more cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CaseFraming {
    #[default]
    UntilEnd,
    /// The number of cases comes first.
    Counted,
    /// A size of zero comes last.
    UntilZeros,
}

/// The line before each maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SizeLine {
    #[serde(rename = "rows cols")]
    RowsCols,
    #[serde(rename = "cols rows")]
    ColsRows,
    Side,
    None,
    /// Whatever `mazekit_formats::Reader` reads. It is written as `None` is.
    Any,
}

impl SizeLine {
    pub(crate) fn has_line(self) -> bool {
        !matches!(self, Self::None | Self::Any)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Spacing {
    Spaced,
    Packed,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Limits {
    pub(crate) cases: AllowedRange,
    pub(crate) rows: AllowedRange,
    pub(crate) cols: AllowedRange,
}

/// The least and the most, both allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<usize>")]
pub(crate) struct AllowedRange {
    pub(crate) least: usize,
    pub(crate) most: usize,
}

impl AllowedRange {
    pub(crate) const ANY: Self = Self { least: 1, most: usize::MAX };

    pub(crate) fn contains(self, value: usize) -> bool {
        (self.least..=self.most).contains(&value)
    }

    /// The value, if only one is allowed.
    pub(crate) fn only(self) -> Option<usize> {
        (self.least == self.most).then_some(self.least)
    }

    pub(crate) fn overlap(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }
}

impl Default for AllowedRange {
    fn default() -> Self {
        Self::ANY
    }
}

impl TryFrom<Vec<usize>> for AllowedRange {
    type Error = &'static str;

    fn try_from(numbers: Vec<usize>) -> Result<Self, Self::Error> {
        match numbers[..] {
            [least, most] if 1 <= least && least <= most => Ok(Self { least, most }),
            _ => Err("a limit is [least, most], both 1 or more and the least first"),
        }
    }
}

impl fmt::Display for AllowedRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.only() {
            Some(only) => write!(f, "only {only}"),
            None => write!(f, "{} to {}", self.least, self.most),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Promises {
    pub(crate) route: Routes,
    pub(crate) open_ends: bool,
    pub(crate) distinct_ends: bool,
    pub(crate) walled: bool,
}

/// Each promise includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Routes {
    #[default]
    Maybe,
    Exists,
    OneShortest,
    OnlyOne,
}

#[derive(Clone, Debug)]
pub(crate) struct OutputRules {
    pub(crate) answer: Template<AnswerField>,
    pub(crate) no_route: Option<String>,
    pub(crate) position: Position,
    /// What stands between two positions of a path.
    pub(crate) separator: String,
    /// The number of the first row and column in a position.
    pub(crate) origin: usize,
    pub(crate) order: Order,
    pub(crate) accept: Accept,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Accept {
    #[default]
    AnyShortest,
    Canonical,
}
