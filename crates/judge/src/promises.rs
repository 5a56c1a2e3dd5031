//! Checks a case against a problem's limits and promises.

use mazekit_error::ErrorKind;
use mazekit_grid::Route;
use mazekit_level::{Cost, Level, Spot};
use mazekit_solver::{NoRoute, stats::Stats};

use crate::cases::is_on_rim;
use crate::problem::{AllowedRange, EndsRule, Routes, SizeLine, Target};
use crate::rivals::tie_tiles;
use crate::solution::Solution;
use crate::{Problem, Test};

impl Problem {
    /// The first limit or promise that a case breaks, as a kind of error and the rest of a sentence
    /// about the case. `promised` is what its routes are held to.
    pub(crate) fn breach(
        &self,
        level: &Level,
        found: &Result<Solution, NoRoute>,
        promised: Routes,
    ) -> Option<(ErrorKind, String)> {
        self.breach_of_size(level)
            .or_else(|| {
                Some((
                    ErrorKind::Malformed,
                    self.breach_of_ends(level).or_else(|| self.breach_of_tiles(level))?,
                ))
            })
            .or_else(|| {
                let kind = if found.is_ok() { ErrorKind::Malformed } else { ErrorKind::NoRoute };
                Some((kind, self.breach_of_routes(level, found.as_ref().ok(), promised)?))
            })
    }

    fn breach_of_size(&self, level: &Level) -> Option<(ErrorKind, String)> {
        let (layers, rows, cols) = (level.layers(), level.rows(), level.cols());
        let outside = |name: &str, count: usize, allowed: AllowedRange| {
            let kind = if count > allowed.most { ErrorKind::TooLarge } else { ErrorKind::Malformed };
            let layers = level.is_layered().then(|| format!("{layers}x"));
            let breach = || {
                format!("is {}{rows}x{cols}, but the {name} may number {allowed}", layers.unwrap_or_default())
            };
            (!allowed.contains(count)).then(|| (kind, breach()))
        };
        let should_be_square = self.input.size == SizeLine::Side && rows != cols;
        outside("layers", layers, self.limits.layers)
            .or_else(|| outside("rows", rows, self.limits.rows))
            .or_else(|| outside("columns", cols, self.limits.cols))
            .or_else(|| should_be_square.then(|| (ErrorKind::Malformed, "is not square".into())))
    }

    fn breach_of_ends(&self, level: &Level) -> Option<String> {
        let [starts, goals] = self.input.given_ends(level);
        let goal_count = if self.input.target == Target::Goal { goals.len() } else { 1 };
        for (name, count, allowed) in
            [("starts", starts.len(), self.limits.starts), ("goals", goal_count, self.limits.goals)]
        {
            // Where any number of sources spread, none at all still has an answer.
            let may_lack = self.input.target == Target::Everywhere && allowed.most > 1;
            if !allowed.contains(count) && (count > 0 || !may_lack) {
                return Some(format!("has {count} {name}, but they may number {allowed}"));
            }
        }
        let named = [("start", starts), ("goal", goals)].into_iter();
        for (name, end) in named.flat_map(|(name, ends)| ends.iter().map(move |&end| (name, level.spot(end))))
        {
            if self.needs_open_ends() && !level.is_floor(end) {
                return Some(format!("has its {name} in the wall at {}", self.shown(level, end)));
            } else if self.promises.free_ends && level.cost(end) != Cost::ZERO {
                return Some(format!("has a {name} that costs {}, but its ends are free", level.cost(end)));
            } else if self.promises.goal_in_wall && name == "goal" && !is_on_rim(level, end) {
                return Some(format!(
                    "has its goal at {}, and not in its outer wall",
                    self.shown(level, end)
                ));
            }
        }
        let is_at_goal = starts.iter().any(|start| goals.binary_search(start).is_ok());
        (is_at_goal && (self.promises.distinct_ends || self.has_marks())).then(|| "starts at its goal".into())
    }

    fn breach_of_tiles(&self, level: &Level) -> Option<String> {
        let is_goal = |spot| self.promises.goal_in_wall && level.goals().any(|goal| goal == spot);
        let is_gap = |&spot: &Spot| is_on_rim(level, spot) && level.is_floor(spot) && !is_goal(spot);
        if let Some(gap) = level.spots().take_while(|_| self.promises.walled).find(is_gap) {
            return Some(format!("has a gap in its outer wall at {}", self.shown(level, gap)));
        }
        let [least, most] = self.input.terrain.weights?;
        let is_allowed =
            |cost: Cost| (least.into()..=most.into()).contains(&cost) && cost.to_whole().is_some();
        let odd = level.spots().find(|&spot| level.is_floor(spot) && !is_allowed(level.cost(spot)))?;
        Some(format!(
            "has a cost of {} at {}, but costs are {least} to {most}",
            level.cost(odd),
            self.shown(level, odd)
        ))
    }

    fn breach_of_routes(&self, level: &Level, found: Option<&Solution>, promised: Routes) -> Option<String> {
        let trail = match found {
            None => return (promised >= Routes::Exists).then(|| "has no route, but one is promised".into()),
            Some(Solution::Route(trail)) if promised >= Routes::OneShortest => trail,
            Some(_) => return None,
        };
        let maze = level.stacked();
        let route = Route::new(maze.layout(), trail.start().pos(), trail.moves().into())?;
        if let Some(&rival) = tie_tiles(maze, &route).first() {
            let rival = self.shown(level, rival.into());
            return Some(format!("has a second shortest route, through {rival}, but only one is promised"));
        }
        let has_second = promised == Routes::OnlyOne && !Stats::of(maze).only_route;
        has_second.then(|| "has a second, longer route, but only one is promised".into())
    }

    pub(crate) fn has_marks(&self) -> bool {
        matches!(self.input.ends, EndsRule::Marks { .. })
    }

    pub(crate) fn needs_open_ends(&self) -> bool {
        self.promises.open_ends || self.promises.route >= Routes::Exists || self.has_marks()
    }

    /// A position as the problem's input counts it.
    fn shown(&self, level: &Level, spot: Spot) -> String {
        let (EndsRule::Header { origin } | EndsRule::Footer { origin }) = self.input.ends else {
            return level.spot_text(spot);
        };
        level.spot_text((spot.row + origin, spot.col + origin).into())
    }
}

impl Test<'_> {
    /// Whether it keeps all that the tests we make are held to.
    pub(crate) fn is_valid(&self) -> bool {
        let (problem, mut cases) = (self.problem, self.levels.iter().zip(&self.solutions));
        // Without a stated layout, the first row of a narrow matrix can pass for something else.
        let reads_back = || problem.read_all(&self.input()[..], "").is_ok_and(|read| read == self.levels);
        problem.limits.cases.contains(self.levels.len())
            && self.tile_count() <= problem.limits.tiles
            && cases.all(|(level, found)| {
                problem.breach(level, found, problem.promises.for_tests().route).is_none()
            })
            && (problem.input.size != SizeLine::Any || reads_back())
    }
}
