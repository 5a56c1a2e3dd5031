//! Follows a claimed route through its maze, to say exactly what is wrong with it.

use mazekit_grid::{Maze, Pos, Route};

use super::claim::{Claim, ClaimedPos, are_neighbours, point};
use crate::problem::{Accept, OutputRules};

/// Compares an answer with the canonical route, `best`.
pub(super) fn judge(output: &OutputRules, maze: &Maze, best: &Route, claim: &Claim) -> Result<(), String> {
    let walker = Walker { output, maze, best };
    let by_moves = claim.moves.map(|moves| points_of(moves, point(best.start())));
    let walks = || claim.path.iter().chain(&by_moves);
    walks().try_for_each(|walk| walker.reaches_goal(walk))?;
    if walks().count() == 2 && claim.path != by_moves {
        return Err("the moves and the positions are different routes".into());
    }
    let walked = walks().next().map(|walk| walk.len() - 1);
    for (said, unit, extra) in [(claim.steps, "step", 0), (claim.tiles, "tile", 1)] {
        match (said, walked) {
            (Some(said), Some(walked)) if said != (walked + extra) as i64 => {
                let has = walked + extra;
                return Err(format!("the answer says {}, but its route has {has}", counted(said, unit)));
            }
            (Some(said), None) => is_fewest(said, best.steps() + extra, unit)?,
            _ => {}
        }
    }
    walks().next().map_or(Ok(()), |walk| {
        is_fewest(walk.len() as i64 - 1, best.steps(), "step")?;
        walker.breaks_ties_rightly(walk)
    })
}

pub(super) fn steps(count: usize) -> String {
    counted(count as i64, "step")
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
    maze: &'a Maze,
    best: &'a Route,
}

impl Walker<'_> {
    /// A walk has at least one point.
    fn reaches_goal(&self, walk: &[ClaimedPos]) -> Result<(), String> {
        let (start, goal, last) = (point(self.best.start()), point(self.best.goal()), walk[walk.len() - 1]);
        if walk[0] != start {
            let hint = if (walk[0], last) == (goal, start) { ": it is printed backwards" } else { "" };
            return Err(format!(
                "the route starts at {}, not at {}{hint}",
                self.shown(walk[0]),
                self.shown(start)
            ));
        }
        for (step, (&from, &to)) in (1..).zip(walk.iter().zip(&walk[1..])) {
            let pos = usize::try_from(to.0).ok().zip(usize::try_from(to.1).ok()).map(Pos::from);
            let fault = match pos.filter(|&pos| self.maze.layout().contains(pos)) {
                _ if from == to => "stays at".into(),
                _ if !are_neighbours(from, to) => format!("jumps from {} to", self.shown(from)),
                None => "leaves the maze at".into(),
                Some(pos) if !self.maze.grid().is_floor(pos) => "enters the wall at".into(),
                Some(_) => continue,
            };
            return Err(format!("step {step} {fault} {}", self.shown(to)));
        }
        if last != goal {
            let verb = if walk.contains(&goal) { "passes the goal and ends" } else { "stops" };
            return Err(format!(
                "the route {verb} at {}, and the goal is {}",
                self.shown(last),
                self.shown(goal)
            ));
        }
        Ok(())
    }

    fn breaks_ties_rightly(&self, walk: &[ClaimedPos]) -> Result<(), String> {
        let mut pairs = walk.iter().copied().zip(self.best.positions().map(point)).enumerate();
        match pairs.find(|(_, (theirs, ours))| theirs != ours) {
            Some((step, (theirs, ours))) if self.output.accept == Accept::Canonical => {
                let (theirs, ours, order) = (self.shown(theirs), self.shown(ours), self.output.order);
                Err(format!(
                    "step {step} goes to {theirs}, not {ours}: of equally short routes, this problem wants the first in the order {order}"
                ))
            }
            _ => Ok(()),
        }
    }

    /// A point as the problem's output counts it.
    fn shown(&self, (row, col): ClaimedPos) -> String {
        format!("({},{})", row + self.output.origin as i64, col + self.output.origin as i64)
    }
}
