//! The choices that every thread of an answerer works by.

use mazekit_grid::Order;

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
}

impl Style {
    /// Every style.
    pub const ALL: &[Style] = &[Self::Path, Self::Moves, Self::Steps, Self::Json];

    /// The lower-case name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Path => "path",
            Self::Moves => "moves",
            Self::Steps => "steps",
            Self::Json => "json",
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
        self.order.unwrap_or_default()
    }
}
