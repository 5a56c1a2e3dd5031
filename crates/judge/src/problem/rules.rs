//! What a problem says, once its file is known to make sense.

use std::fmt;

pub(crate) use mazekit_formats::EndsRule;
use mazekit_grid::Order;
use serde::Deserialize;

use super::template::{AnswerField, Position, Template};

#[derive(Clone, Debug)]
pub(crate) struct InputRules {
    pub(crate) framing: CaseFraming,
    pub(crate) size: SizeLine,
    pub(crate) spacing: Spacing,
    /// A problem of costs need have neither, and one with no tiles has none.
    pub(crate) wall: Option<String>,
    pub(crate) floor: Option<String>,
    pub(crate) ends: EndsRule,
    /// Whether the ends of a header share the size's line.
    pub(crate) are_ends_beside_size: bool,
    pub(crate) target: Target,
    pub(crate) terrain: TerrainSymbols,
}

/// Where a route has to get to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Target {
    /// A goal that the input gives.
    #[serde(skip)]
    Goal,
    /// Any floor on the border.
    Border,
    /// One step past the border.
    Outside,
    /// Every tile: the answer comes from the distance map.
    #[serde(skip)]
    Everywhere,
}

impl Target {
    /// Whether the way out is at the border, where the input names no goal.
    pub(crate) fn is_exit(self) -> bool {
        matches!(self, Self::Border | Self::Outside)
    }
}

/// The tiles that are more than wall or floor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TerrainSymbols {
    /// The least and the most cost, if every tile is a number.
    pub(crate) weights: Option<[u32; 2]>,
    pub(crate) costs: Vec<(char, u32)>,
    pub(crate) keys: Vec<char>,
    pub(crate) portals: Vec<char>,
    pub(crate) fire: Option<char>,
}

impl TerrainSymbols {
    pub(crate) fn has_costs(&self) -> bool {
        self.weights.is_some() || !self.costs.is_empty()
    }

    /// The cost of the plainest floor.
    pub(crate) fn plain_cost(&self) -> u32 {
        self.weights.map_or(1, |[least, most]| if most > 1 { least.max(1) } else { least })
    }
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
    #[serde(rename = "layers rows cols")]
    Layers,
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
    /// A maze is only its size and its ends, and is all floor.
    None,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Limits {
    pub(crate) cases: AllowedRange,
    pub(crate) rows: AllowedRange,
    pub(crate) cols: AllowedRange,
    pub(crate) layers: AllowedRange,
    /// How often the start's mark may stand, and the goal's.
    pub(crate) starts: AllowedRange,
    pub(crate) goals: AllowedRange,
    /// The most tiles in all the cases of one input.
    pub(crate) tiles: usize,
    pub(crate) seconds: Option<f64>,
}

impl Default for Limits {
    fn default() -> Self {
        let ([cases, rows, cols, layers], [starts, goals]) = ([AllowedRange::ANY; 4], [AllowedRange::ONE; 2]);
        Self { cases, rows, cols, layers, starts, goals, tiles: usize::MAX, seconds: None }
    }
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
    pub(crate) const ONE: Self = Self { least: 1, most: 1 };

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
    /// The goal is a gap in the outer wall, and the only one.
    pub(crate) goal_in_wall: bool,
    /// Both ends cost nothing.
    pub(crate) free_ends: bool,
    /// What the tests that we make keep to, where that is more than every input does.
    pub(crate) tested_route: Routes,
}

impl Promises {
    /// Those that the tests we make keep.
    pub(crate) fn for_tests(self) -> Self {
        Self { route: self.route.max(self.tested_route), ..self }
    }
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
    /// Its only field is the case's number.
    pub(crate) no_route: Option<Template<AnswerField>>,
    pub(crate) position: Position,
    /// What stands between two positions of a path.
    pub(crate) separator: String,
    /// The number of the first row and column in a position.
    pub(crate) origin: usize,
    pub(crate) order: Order,
    pub(crate) accept: Accept,
    pub(crate) compare: Comparison,
    /// The steps that come after the last tile: 1 where the route has to leave the maze.
    pub(crate) extra_steps: u64,
    /// Whether the start's own cost is paid too.
    pub(crate) pays_for_start: bool,
    /// What a table of distances has for a wall, and for floor out of reach.
    pub(crate) wall: i64,
    pub(crate) unreached: i64,
    /// The characters that each number of a table is padded to. With 0, single spaces part them.
    pub(crate) width: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Comparison {
    #[default]
    Lines,
    /// Any run of spaces and line breaks is as good as any other.
    Tokens,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Accept {
    #[default]
    AnyShortest,
    Canonical,
    /// Any legal route with no more steps than the maze has tiles.
    AnyRoute,
}
