//! What a problem asks of one case, worked out.

use mazekit_level::{Cost, Level, Spot, Trail};
use mazekit_solver::{DistanceMap, NoRoute, Puzzle};

use crate::problem::{AnswerField, OutputRules};

#[derive(Clone, Debug)]
pub(crate) enum Solution {
    Route(Trail),
    Map(Box<DistanceMap>),
}

impl OutputRules {
    pub(crate) fn solve(&self, puzzle: &mut Puzzle) -> Result<Solution, NoRoute> {
        if !self.answer.has_any(&[AnswerField::Farthest, AnswerField::Distances]) {
            return puzzle.solve().map(Solution::Route);
        }
        let mut map = DistanceMap::default();
        puzzle.distances(&Vec::from_iter(puzzle.level().goals()), None, &mut map);
        let level = puzzle.level();
        let is_left_out = |spot| level.is_floor(spot) && map.get(spot).is_none();
        if self.answer.has_any(&[AnswerField::Farthest]) && level.spots().any(is_left_out) {
            return Err(NoRoute::Unreachable);
        }
        Ok(Solution::Map(map.into()))
    }

    /// The right value of a field that is one number, other than the case's.
    pub(crate) fn number(&self, field: AnswerField, level: &Level, solution: &Solution) -> u64 {
        match (solution, field) {
            (Solution::Map(map), _) => map.greatest().map_or(0, whole),
            (Solution::Route(trail), AnswerField::Cost) => {
                let start = if self.pays_for_start { level.cost(trail.start()) } else { Cost::ZERO };
                whole(start + trail.cost()) + self.extra_steps
            }
            (Solution::Route(trail), _) => {
                trail.steps() as u64 + self.extra_steps + u64::from(field == AnswerField::Tiles)
            }
        }
    }

    /// The right entry of a table of distances.
    pub(crate) fn entry(&self, level: &Level, map: &DistanceMap, spot: Spot) -> i64 {
        let missing = || if level.is_floor(spot) { self.unreached } else { self.wall };
        map.get(spot).map_or_else(missing, |cost| whole(cost) as i64)
    }
}

/// A problem's costs are all whole.
fn whole(cost: Cost) -> u64 {
    cost.to_whole().unwrap_or_default()
}
