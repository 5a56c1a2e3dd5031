//! The list of algorithms, with their names and what each one needs.

use std::{fmt, str::FromStr};

use crate::Error;

/// How a maze is made, which decides how it looks.
///
/// All but the last three make *perfect* mazes, with exactly one route between any two places.
///
/// ```
/// use mazekit_generator::Algorithm;
///
/// assert_eq!("hunt-and-kill".parse(), Ok(Algorithm::HuntAndKill));
/// assert_eq!(Algorithm::default().name(), "backtracker");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// A random depth-first search: long, winding corridors and few dead ends.
    #[default]
    Backtracker,
    /// Random walks, each begun beside the maze so far: winding, with a shorter route.
    HuntAndKill,
    /// Grows from the newest cell, or one time in four from a random one: corridors with many branches.
    GrowingTree,
    /// Adds a random frontier cell at a time: many short dead ends and a direct route.
    Prim,
    /// Opens walls in random order: short dead ends, evenly spread.
    Kruskal,
    /// Loop-erased random walks: every possible maze is equally likely.
    Wilson,
    /// One random walk: the same odds as [`Wilson`](Self::Wilson), far more slowly.
    AldousBroder,
    /// Joins sets of cells a row at a time. Needs square cells and no mask.
    Eller,
    /// Runs along each row, one way up from each. Needs square cells and no mask.
    Sidewinder,
    /// Every cell opens up or left. Needs square cells and no mask.
    BinaryTree,
    /// Cuts chambers in two with straight walls. Needs square cells and no mask.
    Division,
    /// Wall tiles dropped at random.
    Scatter,
    /// Caverns of tiles, smoothed by a cellular automaton.
    Cave,
    /// A dungeon of tiles: rooms joined by corridors.
    Rooms,
}

use Algorithm::*;

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Algorithm] = &[
        Backtracker,
        HuntAndKill,
        GrowingTree,
        Prim,
        Kruskal,
        Wilson,
        AldousBroder,
        Eller,
        Sidewinder,
        BinaryTree,
        Division,
        Scatter,
        Cave,
        Rooms,
    ];

    /// The lower-case name, as it is parsed.
    pub const fn name(self) -> &'static str {
        match self {
            Backtracker => "backtracker",
            HuntAndKill => "hunt-and-kill",
            GrowingTree => "growing-tree",
            Prim => "prim",
            Kruskal => "kruskal",
            Wilson => "wilson",
            AldousBroder => "aldous-broder",
            Eller => "eller",
            Sidewinder => "sidewinder",
            BinaryTree => "binary-tree",
            Division => "division",
            Scatter => "scatter",
            Cave => "cave",
            Rooms => "rooms",
        }
    }

    /// Whether its mazes have no loops until they are braided. The others make only tile mazes.
    pub const fn is_perfect(self) -> bool {
        !matches!(self, Scatter | Cave | Rooms)
    }

    /// Whether it works only on whole rows of squares, and so on no other shape and in no mask.
    pub const fn needs_rows(self) -> bool {
        matches!(self, Eller | Sidewinder | BinaryTree | Division)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a [name](Algorithm::name) in either case.
impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|algorithm| algorithm.name().eq_ignore_ascii_case(name));
        found.copied().ok_or(Error::UnknownAlgorithm)
    }
}
