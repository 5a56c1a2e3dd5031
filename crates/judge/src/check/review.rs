//! A verdict with what a picture of it needs.

use mazekit_grid::Pos;
use mazekit_level::Trail;

use super::claim::{ClaimedPos, to_pos};
use crate::solution::Solution;
use crate::{Test, Verdict};

/// A verdict, and where on the maze its fault lies. [`Test::review`] gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// What [`Test::check`] says.
    pub verdict: Verdict,
    /// The case at fault, from 0, if any one is.
    pub case: Option<usize>,
    /// The route that the output gives for that case, up to and with its first illegal step, as far as it is in
    /// the maze. It is empty if the output gives none.
    pub walked: Vec<Pos>,
    /// The place to blame, if there is one: where the route breaks a rule, first goes a longer way or ends too
    /// soon, or where a table is wrong. If the route leaves the maze, this is its last place inside.
    pub fault: Option<Pos>,
}

impl Review {
    /// A verdict that is on no one case.
    pub(super) fn of(verdict: Verdict) -> Self {
        Self { verdict, case: None, walked: Vec::new(), fault: None }
    }
}

/// What is wrong with one answer.
pub(super) struct Objection {
    pub(super) reason: String,
    pub(super) walked: Vec<ClaimedPos>,
    pub(super) at: Option<ClaimedPos>,
}

impl Objection {
    /// The walk's last point is to blame.
    pub(super) fn at_end(reason: String, walk: &[ClaimedPos]) -> Self {
        Self { reason, walked: walk.into(), at: walk.last().copied() }
    }
}

impl From<String> for Objection {
    fn from(reason: String) -> Self {
        Self { reason, walked: Vec::new(), at: None }
    }
}

impl Test<'_> {
    /// The canonical route of a case, if it has one and the problem asks about a route.
    pub fn route(&self, case: usize) -> Option<&Trail> {
        match self.solutions.get(case)? {
            Ok(Solution::Route(trail)) => Some(trail),
            _ => None,
        }
    }

    /// The review of a wrong answer. `label` names its case.
    pub(super) fn review_of(&self, case: usize, label: &str, objection: Objection) -> Review {
        let layout = self.levels[case].stacked().layout();
        let inside = |point| to_pos(point).filter(|&pos| layout.contains(pos));
        let walked = Vec::from_iter(objection.walked.into_iter().map_while(inside));
        let fault = objection.at.and_then(|at| inside(at).or(walked.last().copied()));
        let verdict = Verdict::Wrong(format!("{label}{}", objection.reason));
        Review { verdict, case: Some(case), walked, fault }
    }
}
