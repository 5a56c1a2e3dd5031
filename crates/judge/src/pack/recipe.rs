//! The list of tests in a pack, each with the mistake that it aims at.

use mazekit_grid::Move;
use mazekit_level::Moves;

use super::mistake::SolverMistake::{self, *};
use super::pattern::WallPattern::{self, *};
use crate::problem::{Routes, SizeLine, Spacing, Target};
use crate::solution::Solution;
use crate::{Problem, Test};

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
    /// As many of the largest as fit.
    Filling,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TestRecipe {
    pub(super) aim: &'static str,
    pub(super) pattern: WallPattern,
    pub(super) scale: Scale,
    pub(super) cases: CaseCount,
    /// The moves that the route must make for the aim to be true.
    pub(super) moves: &'static [Move],
    /// The mistake that the test must be seen to expose.
    pub(super) mistake: Option<SolverMistake>,
}

const fn one(aim: &'static str, pattern: WallPattern, scale: Scale) -> TestRecipe {
    TestRecipe { aim, pattern, scale, cases: CaseCount::Fewest, moves: &[], mistake: None }
}

const fn against(mistake: SolverMistake, aim: &'static str) -> TestRecipe {
    TestRecipe { mistake: Some(mistake), ..one(aim, Mixed, Scale::About(6, 7)) }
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

    /// The tests that aim at a mistake under a rule, and those that fill the limits. Packs of version 1 have none.
    pub(super) const FURTHER: &[Self] = &[
        against(OneFlag, "a tile that must be entered again in another state"),
        against(PlainQueue, "a cheapest route that is not the first one found"),
        against(LateFire, "fire that reaches a tile together with the runner"),
        against(PortalBounces, "a portal that must not send the runner straight back"),
        against(PortalIsOptional, "a portal that cannot be walked past"),
        against(PortalWorksOnce, "a portal that must be taken both ways"),
        against(OnlyRightAndDown, "a cheapest route that goes up or left"),
        against(NoLayerBefore, "a route that must go back a layer"),
        against(EndlessBreaks, "more walls in the way than may be broken"),
        against(OpenDoors, "a door in the way"),
        against(UnreachedBurns, "a way out that no fire reaches"),
        against(EarlyFire, "a runner just ahead of the fire"),
        against(FirstFireOnly, "several fires"),
        against(FirstStartOnly, "several starts"),
        against(FirstGoalOnly, "several goals"),
        Self {
            cases: CaseCount::Filling,
            ..one("as many of the largest fields as fit", Open, Scale::Largest)
        },
        Self {
            cases: CaseCount::Filling,
            ..one("as many of the largest mazes as fit", Mixed, Scale::Largest)
        },
    ];

    pub(super) const RANDOM: &[Self] = &[
        one("a random maze", Mixed, Scale::Small),
        one("a random maze", Mixed, Scale::Any),
        one("random walls", Scattered, Scale::Small),
        Self { cases: CaseCount::Several, ..one("several random cases", Mixed, Scale::Small) },
    ];

    /// Whether the problem allows what this recipe aims at.
    pub(super) fn suits(&self, problem: &Problem) -> bool {
        let (limits, promised) = (problem.limits, problem.promises.for_tests().route);
        let cases_suit = match self.cases {
            CaseCount::Fewest => true,
            CaseCount::Several | CaseCount::Filling => limits.cases.most > 1 && problem.input.size.has_line(),
            CaseCount::Most => (2..usize::MAX).contains(&limits.cases.most) && problem.input.size.has_line(),
        };
        let is_fixed = limits.rows.only().and(limits.cols.only()).is_some();
        let scale_suits = match self.scale {
            Scale::Smallest => !is_fixed,
            Scale::FewestRows | Scale::FewestCols => !is_fixed && problem.input.size != SizeLine::Side,
            _ => true,
        };
        let has_route = problem.input.target != Target::Everywhere;
        let pattern_suits = match self.pattern {
            Open | Mixed => true,
            _ if problem.input.spacing == Spacing::None => {
                matches!(self.scale, Scale::FewestRows | Scale::FewestCols)
            }
            SealedGoal | Split | WalledStart | WalledGoal if problem.input.wall.is_none() => false,
            SealedGoal | Ties if !has_route => false,
            SealedGoal | Split => promised == Routes::Maybe,
            WalledStart | WalledGoal => !problem.needs_open_ends(),
            Ties => promised < Routes::OneShortest,
            Misleading | Loops => promised < Routes::OnlyOne,
            _ => true,
        };
        let moves_suit = self.moves.is_empty() || has_route && problem.rules.moves == Moves::Sides;
        cases_suit
            && scale_suits
            && pattern_suits
            && moves_suit
            && self.mistake.is_none_or(|it| it.is_possible_in(problem))
    }

    /// Whether the aim is true of a test.
    pub(super) fn is_met_by(&self, test: &Test) -> bool {
        let moves = match &test.solutions[0] {
            Ok(Solution::Route(_)) if self.pattern == SealedGoal => return false,
            Ok(Solution::Route(trail)) => trail.moves(),
            _ => &[],
        };
        self.moves.iter().all(|step| moves.contains(step))
            && self.mistake.is_none_or(|it| it.is_exposed_by(test))
    }
}
