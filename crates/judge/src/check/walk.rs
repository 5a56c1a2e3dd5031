//! Compares what an answer claims with its case, to say exactly what is wrong with it.

use mazekit_level::{Item, Trail};
use mazekit_solver::Distances;

use super::claim::{CaseBounds, Claim, ClaimedPos, are_neighbours, point, to_pos};
use super::review::Objection;
use crate::problem::{Accept, AnswerField, OutputRules};
use crate::solution::Solution;

/// Compares an answer with the right one.
pub(super) fn judge(
    output: &OutputRules,
    case: CaseBounds,
    solution: &Solution,
    claim: &Claim,
) -> Result<(), Objection> {
    let walked = match solution {
        Solution::Route(best) => Walker { output, case, best }.follow(claim)?,
        Solution::Map(map) => {
            let mut entries = case.level.spots().zip(claim.table.iter().flatten());
            if let Some((spot, said)) =
                entries.find(|&(spot, &said)| said != output.entry(case.level, map, spot))
            {
                let (at, right) = (shown(output, point(spot.pos())), output.entry(case.level, map, spot));
                let reason = format!("the table has {said} at {at}, but {right} is right");
                return Err(Objection { at: Some(point(spot.pos())), ..reason.into() });
            }
            None
        }
    };
    let numbers = judge_numbers(output, case, solution, claim, walked.as_deref());
    match (walked, solution) {
        (Some(walk), Solution::Route(best)) => {
            let walker = Walker { output, case, best };
            match numbers.map_err(Objection::from).and_then(|()| walker.is_good_enough(&walk)) {
                Err(objection) => Err(Objection { walked: walk, ..objection }),
                good => good,
            }
        }
        _ => Ok(numbers?),
    }
}

fn judge_numbers(
    output: &OutputRules,
    case: CaseBounds,
    solution: &Solution,
    claim: &Claim,
    walked: Option<&[ClaimedPos]>,
) -> Result<(), String> {
    for &(field, said) in &claim.numbers {
        let right = if field == AnswerField::Case {
            case.index as u64 + 1
        } else {
            output.number(field, case.level, solution)
        } as i64;
        let (unit, extra) = if field == AnswerField::Tiles { ("tile", 1) } else { ("step", 0) };
        match (field, walked.map(|walk| walk.len() as i64 - 1 + extra)) {
            (AnswerField::Steps | AnswerField::Tiles, Some(has)) if said != has => {
                return Err(format!("the answer says {}, but its route has {has}", counted(said, unit)));
            }
            (AnswerField::Steps | AnswerField::Tiles, Some(_)) => {}
            (AnswerField::Steps | AnswerField::Tiles, None) => is_fewest(said, right as usize, unit)?,
            _ if said == right => {}
            (AnswerField::Case, _) => return Err(format!("the answer is numbered {said}, not {right}")),
            (AnswerField::Cost, _) => return Err(format!("a cost of {said}, but the least is {right}")),
            _ => return Err(format!("{said}, but the greatest distance is {right}")),
        }
    }
    Ok(())
}

/// What is wrong with saying that a case has no answer, when it has this one.
pub(super) fn denial(output: &OutputRules, case: CaseBounds, solution: &Solution) -> String {
    let number = |field| output.number(field, case.level, solution) as i64;
    match solution {
        Solution::Map(_) => "the answer says that some floor is out of reach, but none is".into(),
        _ if output.answer.has_any(&[AnswerField::Cost]) => {
            format!("the answer says there is no route, but one costs {}", number(AnswerField::Cost))
        }
        _ => format!(
            "the answer says there is no route, but one takes {}",
            counted(number(AnswerField::Steps), "step")
        ),
    }
}

fn counted(count: i64, unit: &str) -> String {
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}

fn is_fewest(said: i64, fewest: usize, unit: &str) -> Result<(), String> {
    let verb = if fewest == 1 { "is" } else { "are" };
    match said.cmp(&(fewest as i64)) {
        std::cmp::Ordering::Equal => Ok(()),
        std::cmp::Ordering::Greater => Err(format!("{}, but {fewest} {verb} enough", counted(said, unit))),
        std::cmp::Ordering::Less => {
            Err(format!("{}, but the shortest route has {fewest}", counted(said, unit)))
        }
    }
}

fn points_of(moves: &[u8], start: ClaimedPos) -> Vec<ClaimedPos> {
    let rest = moves.iter().scan(start, |(row, col), &letter| {
        *row += i64::from(letter == b'D') - i64::from(letter == b'U');
        *col += i64::from(letter == b'R') - i64::from(letter == b'L');
        Some((*row, *col))
    });
    std::iter::once(start).chain(rest).collect()
}

struct Walker<'a> {
    output: &'a OutputRules,
    case: CaseBounds<'a>,
    best: &'a Trail,
}

impl Walker<'_> {
    /// The route that an answer shows, if it shows one, once it is known to be legal.
    fn follow(&self, claim: &Claim) -> Result<Option<Vec<ClaimedPos>>, Objection> {
        let by_moves = claim.moves.map(|moves| points_of(moves, point(self.best.start().pos())));
        claim.path.iter().chain(&by_moves).try_for_each(|walk| self.reaches_goal(walk))?;
        if claim.path.is_some() && by_moves.is_some() && claim.path != by_moves {
            return Err(String::from("the moves and the positions are different routes").into());
        }
        Ok(by_moves.or_else(|| claim.path.clone()))
    }

    /// A walk has at least one point.
    fn reaches_goal(&self, walk: &[ClaimedPos]) -> Result<(), Objection> {
        let (level, maze) = (self.case.level, self.case.level.stacked());
        let (start, last) = (point(self.best.start().pos()), walk[walk.len() - 1]);
        let fires =
            Vec::from_iter(level.items().filter(|item| item.1 == Item::Fire).map(|item| item.0.pos()));
        let burns_at = (!fires.is_empty()).then(|| Distances::new(maze.grid(), &fires));
        if walk[0] != start {
            let hint =
                if self.case.is_goal(walk[0]) && last == start { ": it is printed backwards" } else { "" };
            let reason =
                format!("the route starts at {}, not at {}{hint}", self.shown(walk[0]), self.shown(start));
            return Err(Objection::at_end(reason, &walk[..1]));
        }
        for (step, (&from, &to)) in (1..).zip(walk.iter().zip(&walk[1..])) {
            let fault = match to_pos(to).filter(|&pos| maze.layout().contains(pos)) {
                _ if from == to => "stays at".into(),
                _ if !are_neighbours(from, to) => format!("jumps from {} to", self.shown(from)),
                None => "leaves the maze at".into(),
                Some(pos) if !maze.grid().is_floor(pos) => "enters the wall at".into(),
                Some(pos)
                    if burns_at
                        .as_ref()
                        .and_then(|times| times.get(pos))
                        .is_some_and(|time| time <= step) =>
                {
                    "is caught by the fire at".into()
                }
                Some(_) => continue,
            };
            return Err(Objection::at_end(format!("step {step} {fault} {}", self.shown(to)), &walk[..=step]));
        }
        let verb =
            if walk.iter().any(|&it| self.case.is_goal(it)) { "passes the goal and ends" } else { "stops" };
        let remark = match maze.goals() {
            _ if self.case.is_goal(last) => return Ok(()),
            &[goal] => format!("and the goal is {}", self.shown(point(goal))),
            _ => "which is no way out".into(),
        };
        Err(Objection::at_end(format!("the route {verb} at {}, {remark}", self.shown(last)), walk))
    }

    /// Whether a legal route is as short as the problem asks, and breaks ties as it asks.
    fn is_good_enough(&self, walk: &[ClaimedPos]) -> Result<(), Objection> {
        let (steps, tiles) = (walk.len() - 1, self.case.level.index_count());
        if self.output.accept == Accept::AnyRoute {
            return if steps <= tiles {
                Ok(())
            } else {
                Err(format!("{steps} steps, but at most {tiles} are allowed").into())
            };
        }
        is_fewest(steps as i64, self.best.steps(), "step")
            .map_err(|reason| Objection { at: self.first_detour(walk), ..reason.into() })?;
        let mut pairs = walk.iter().copied().zip(self.best.spots().map(|spot| point(spot.pos()))).enumerate();
        match pairs.find(|(_, (theirs, ours))| theirs != ours) {
            Some((step, (theirs, ours))) if self.output.accept == Accept::Canonical => {
                let (at, ours, order) = (self.shown(theirs), self.shown(ours), self.output.order);
                let reason = format!(
                    "step {step} goes to {at}, not {ours}: of equally short routes, this problem wants the first in the order {order}"
                );
                Err(Objection { at: Some(theirs), ..reason.into() })
            }
            _ => Ok(()),
        }
    }

    /// The first point of a legal walk from which no goal can be reached in the fewest steps any more.
    fn first_detour(&self, walk: &[ClaimedPos]) -> Option<ClaimedPos> {
        let maze = self.case.level.stacked();
        let to_goal = Distances::new(maze.grid(), maze.goals());
        let is_late = |&(step, &at): &(usize, &ClaimedPos)| {
            to_pos(at).and_then(|pos| to_goal.get(pos)).is_none_or(|left| step + left > self.best.steps())
        };
        walk.iter().enumerate().find(is_late).map(|(_, &at)| at)
    }

    fn shown(&self, point: ClaimedPos) -> String {
        shown(self.output, point)
    }
}

/// A point as the problem's output counts it.
fn shown(output: &OutputRules, (row, col): ClaimedPos) -> String {
    format!("({},{})", row + output.origin as i64, col + output.origin as i64)
}
