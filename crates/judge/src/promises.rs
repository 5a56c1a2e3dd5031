//! Checks a case against a problem's limits and promises.

use mazekit_error::ErrorKind;
use mazekit_grid::{Maze, Pos, Route};
use mazekit_solver::{Distances, NoRoute, stats::Stats};

use crate::problem::{AllowedRange, EndsRule, Routes, SizeLine};
use crate::{Problem, Test};

impl Problem {
    /// The first limit or promise that a case breaks, as a kind of error and the rest of a sentence
    /// about the case.
    pub(crate) fn breach(&self, maze: &Maze, found: Result<&Route, &NoRoute>) -> Option<(ErrorKind, String)> {
        self.breach_of_size(maze)
            .or_else(|| Some((ErrorKind::Malformed, self.breach_of_tiles(maze)?)))
            .or_else(|| {
                let kind = if found.is_ok() { ErrorKind::Malformed } else { ErrorKind::NoRoute };
                Some((kind, self.breach_of_routes(maze, found.ok())?))
            })
    }

    fn breach_of_size(&self, maze: &Maze) -> Option<(ErrorKind, String)> {
        let (rows, cols) = (maze.layout().rows(), maze.layout().cols());
        let outside = |name: &str, count: usize, allowed: AllowedRange| {
            let kind = if count > allowed.most { ErrorKind::TooLarge } else { ErrorKind::Malformed };
            let breach = || format!("is {rows}x{cols}, but the {name} may number {allowed}");
            (!allowed.contains(count)).then(|| (kind, breach()))
        };
        let should_be_square = self.input.size == SizeLine::Side && rows != cols;
        outside("rows", rows, self.limits.rows)
            .or_else(|| outside("columns", cols, self.limits.cols))
            .or_else(|| should_be_square.then(|| (ErrorKind::Malformed, "is not square".into())))
    }

    fn breach_of_tiles(&self, maze: &Maze) -> Option<String> {
        let (grid, last, start, goal) =
            (maze.grid(), maze.layout().last(), maze.starts()[0], maze.goals()[0]);
        let walled_end = [("start", start), ("goal", goal)].into_iter().find(|end| !grid.is_floor(end.1));
        if let Some((name, end)) = walled_end.filter(|_| self.needs_open_ends()) {
            return Some(format!("has its {name} in the wall at {}", self.shown(end)));
        }
        if start == goal && (self.promises.distinct_ends || self.has_marks()) {
            return Some("starts at its goal".into());
        }
        let is_rim = |pos: &Pos| [0, last.row].contains(&pos.row) || [0, last.col].contains(&pos.col);
        let mut rim = maze.layout().positions().take_while(|_| self.promises.walled).filter(is_rim);
        rim.find(|&pos| grid.is_floor(pos))
            .map(|gap| format!("has a gap in its outer wall at {}", self.shown(gap)))
    }

    fn breach_of_routes(&self, maze: &Maze, route: Option<&Route>) -> Option<String> {
        let promised = self.promises.route;
        let Some(route) = route else {
            return (promised >= Routes::Exists).then(|| "has no route, but one is promised".into());
        };
        if promised >= Routes::OneShortest
            && let Some(&rival) = tie_tiles(maze, route).first()
        {
            let rival = self.shown(rival);
            return Some(format!("has a second shortest route, through {rival}, but only one is promised"));
        }
        let has_second = promised == Routes::OnlyOne && !Stats::of(maze).only_route;
        has_second.then(|| "has a second, longer route, but only one is promised".into())
    }

    /// Where one shortest route is promised, walls up the others.
    pub(crate) fn without_ties(&self, maze: Maze) -> Maze {
        let walled = || {
            let (route, mut tiles) = (mazekit_solver::solve(&maze).ok()?, maze.grid().as_tiles()?.clone());
            tie_tiles(&maze, &route).into_iter().for_each(|rival| tiles.set_wall(rival, true));
            Maze::new(tiles).with_ends(route.start(), route.goal()).ok()
        };
        (self.promises.route >= Routes::OneShortest).then(walled).flatten().unwrap_or(maze)
    }

    fn has_marks(&self) -> bool {
        matches!(self.input.ends, EndsRule::Marks { .. })
    }

    pub(crate) fn needs_open_ends(&self) -> bool {
        self.promises.open_ends || self.promises.route >= Routes::Exists || self.has_marks()
    }

    /// A position as the problem's input counts it.
    fn shown(&self, pos: Pos) -> Pos {
        let origin = if let EndsRule::Header { origin } = self.input.ends { origin } else { 0 };
        Pos::new(pos.row + origin, pos.col + origin)
    }
}

impl Test<'_> {
    pub(crate) fn is_valid(&self) -> bool {
        let (problem, mut cases) = (self.problem, self.mazes.iter().zip(&self.routes));
        // Without a stated layout, the first row of a narrow matrix can pass for something else.
        let reads_back = || problem.read_all(&self.input()[..], "").is_ok_and(|read| read == self.mazes);
        problem.limits.cases.contains(self.mazes.len())
            && cases.all(|(maze, route)| problem.breach(maze, route.as_ref()).is_none())
            && (problem.input.size != SizeLine::Any || reads_back())
    }
}

/// The tiles from which other shortest routes join this one. Once they are walls, it is the only
/// shortest route.
fn tie_tiles(maze: &Maze, route: &Route) -> Vec<Pos> {
    let distances = &Distances::new(maze.grid(), maze.starts());
    let steps = route.positions().zip(route.positions().skip(1));
    let others = |(from, to): (Pos, Pos)| {
        let beside = maze.grid().exits(to).map(|(_, next)| next);
        beside.filter(move |&next| next != from && distances.get(next) == distances.get(from))
    };
    steps.flat_map(others).collect()
}
