//! The list of tests in a pack, each with the mistake that it aims at.

use mazekit_grid::Move;

use super::pattern::WallPattern::{self, *};
use crate::Problem;
use crate::problem::{Routes, SizeLine};

/// The size that a test asks for. It is then clamped to the problem's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    Smallest,
    Largest,
    /// Rows and columns inside any outer wall.
    About(usize, usize),
    FewestRows,
    FewestCols,
    /// Drawn from the smallest dozen sides.
    Small,
    /// Drawn from all sides, each power of two about as often.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CaseCount {
    /// As few as the problem allows.
    Fewest,
    /// Large, small and large again, so that whatever a program keeps from a case is in the way.
    Several,
    Most,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TestRecipe {
    pub(super) aim: &'static str,
    pub(super) pattern: WallPattern,
    pub(super) scale: Scale,
    pub(super) cases: CaseCount,
    /// The moves that the route must make for the aim to be true.
    pub(super) moves: &'static [Move],
}

const fn one(aim: &'static str, pattern: WallPattern, scale: Scale) -> TestRecipe {
    TestRecipe { aim, pattern, scale, cases: CaseCount::Fewest, moves: &[] }
}

impl TestRecipe {
    /// The tests that aim at a mistake. The commonest mistakes come first, since a small pack holds only
    /// the first few.
    pub(super) const AIMED: &[Self] = &[
        one("the smallest maze", Open, Scale::Smallest),
        one("a snake through the largest maze", Snake, Scale::Largest),
        Self { moves: &[Move::Up], ..one("a route that must go up", SnakeOfColumns, Scale::About(4, 7)) },
        one("loops that mislead a depth-first search", Misleading, Scale::About(9, 7)),
        one("a sealed goal", SealedGoal, Scale::About(5, 6)),
        Self { cases: CaseCount::Several, ..one("several cases of different sizes", Mixed, Scale::Small) },
        one("the largest field, as open as allowed", Open, Scale::Largest),
        one("as few rows and as many columns as allowed", Scattered, Scale::FewestRows),
        one("as many rows and as few columns as allowed", Scattered, Scale::FewestCols),
        Self {
            moves: &[Move::Up, Move::Left],
            ..one("a route that must go up and left", Winding, Scale::About(9, 10))
        },
        one("a start in a wall", WalledStart, Scale::About(3, 4)),
        one("a goal in a wall", WalledGoal, Scale::About(4, 3)),
        one("many equally short routes", Ties, Scale::About(6, 8)),
        Self { moves: &[Move::Left], ..one("a route that must go left", Snake, Scale::About(7, 4)) },
        one("a wall from top to bottom", Split, Scale::About(4, 7)),
        one("the largest maze with loops", Loops, Scale::Largest),
        one("more loops that mislead a depth-first search", Misleading, Scale::About(6, 9)),
        one("a sealed goal in the largest field", SealedGoal, Scale::Largest),
        one("the largest maze with one route", Tree, Scale::Largest),
        Self { cases: CaseCount::Most, ..one("as many cases as fit", Mixed, Scale::Small) },
    ];

    pub(super) const RANDOM: &[Self] = &[
        one("a random maze", Mixed, Scale::Small),
        one("a random maze", Mixed, Scale::Any),
        one("random walls", Scattered, Scale::Small),
        Self { cases: CaseCount::Several, ..one("several random cases", Mixed, Scale::Small) },
    ];

    /// Whether the problem allows what this recipe aims at.
    pub(super) fn suits(&self, problem: &Problem) -> bool {
        let (limits, promised) = (problem.limits, problem.promises.route);
        let cases_suit = match self.cases {
            CaseCount::Fewest => true,
            CaseCount::Several => limits.cases.most > 1 && problem.input.size.has_line(),
            CaseCount::Most => (2..usize::MAX).contains(&limits.cases.most) && problem.input.size.has_line(),
        };
        let is_fixed = limits.rows.only().and(limits.cols.only()).is_some();
        let scale_suits = match self.scale {
            Scale::Smallest => !is_fixed,
            Scale::FewestRows | Scale::FewestCols => !is_fixed && problem.input.size != SizeLine::Side,
            _ => true,
        };
        let pattern_suits = match self.pattern {
            SealedGoal | Split => promised == Routes::Maybe,
            WalledStart | WalledGoal => !problem.needs_open_ends(),
            Ties => promised < Routes::OneShortest,
            Misleading | Loops => promised < Routes::OnlyOne,
            _ => true,
        };
        cases_suit && scale_suits && pattern_suits
    }
}
