//! The choices that every thread of an answerer works by.

use mazekit_grid::Order;
use mazekit_level::Rules;

/// How answers are written. Each ends in a newline, and a maze with no route gets the reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// A `(row,col)` a line.
    #[default]
    Path,
    /// A string such as `DDRR`.
    Moves,
    /// The number of moves.
    Steps,
    /// All of those, as a line of JSON.
    Json,
    /// What the route costs: a whole number if every cost is whole and no move is octile, and otherwise a
    /// number with eight decimals.
    Cost,
    /// A table of the cost from the nearest start, with `-1` for a wall or a place out of reach. Layers are an
    /// empty line apart. It is an answer even where no goal is reached.
    Distances,
}

impl Style {
    /// Every style.
    pub const ALL: &[Style] =
        &[Self::Path, Self::Moves, Self::Steps, Self::Json, Self::Cost, Self::Distances];

    /// The lower-case name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Path => "path",
            Self::Moves => "moves",
            Self::Steps => "steps",
            Self::Json => "json",
            Self::Cost => "cost",
            Self::Distances => "distances",
        }
    }
}

/// What a thread of an [`Answerer`](crate::Answerer) is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// It reads mazes.
    Reading,
    /// It looks for routes.
    #[non_exhaustive]
    Solving {
        /// About how many places the mazes at hand have, or 0 for a query.
        places: usize,
    },
    /// It writes answers.
    Writing,
}

#[derive(Clone, Copy)]
pub(super) struct AnswerSettings<'a> {
    pub(super) style: Style,
    pub(super) order: Option<Order>,
    pub(super) rules: Option<Rules>,
    /// With a problem, its layouts replace the style and the detection of formats.
    #[cfg(feature = "judge")]
    pub(super) problem: Option<&'a mazekit_judge::Problem>,
    pub(super) threads: usize,
    pub(super) watch: &'a (dyn Fn(Activity) + Sync),
}

impl AnswerSettings<'_> {
    pub(super) fn order(&self) -> Order {
        #[cfg(feature = "judge")]
        if let (None, Some(problem)) = (self.order, self.problem) {
            return problem.order();
        }
        self.order.or(self.rules.map(|rules| rules.order)).unwrap_or_default()
    }

    /// The rules for a puzzle, with the order in force.
    pub(super) fn rules(&self) -> Rules {
        let mut rules = self.rules.unwrap_or_default();
        #[cfg(feature = "judge")]
        if let Some(problem) = self.problem {
            rules = problem.rules();
        }
        rules.order = self.order();
        rules
    }

    /// Whether a plain maze goes to the classic solver, and not to a puzzle.
    pub(super) fn are_classic(&self) -> bool {
        #[cfg(feature = "judge")]
        if let Some(problem) = self.problem {
            return problem.is_classic();
        }
        self.rules.is_none() && self.style != Style::Distances
    }
}
