//! Finds and walls up the routes that a problem promises not to have.

use std::collections::VecDeque;

use mazekit_grid::{Maze, Pos, Route, TileGrid};
use mazekit_level::Level;
use mazekit_solver::Distances;

use crate::Problem;
use crate::problem::Routes;

impl Problem {
    /// Where a single route is promised, walls up the others.
    pub(crate) fn without_rivals(&self, level: Level) -> Level {
        let (maze, promised) = (level.stacked(), self.promises.for_tests().route);
        let walled = || {
            let (route, mut tiles) = (mazekit_solver::solve(maze).ok()?, maze.grid().as_tiles()?.clone());
            // A file of version 1 must pack as it always has, and so keeps its longer routes.
            if promised == Routes::OnlyOne && self.version > 1 {
                tiles = tree_round(&route, &tiles)?;
            } else {
                tie_tiles(maze, &route).into_iter().for_each(|rival| tiles.set_wall(rival, true));
            }
            Maze::new(tiles).with_ends(route.start(), route.goal()).ok()
        };
        (promised >= Routes::OneShortest).then(walled).flatten().map_or(level, Level::from)
    }
}

/// The tiles from which other shortest routes join this one. Once they are walls, it is the only
/// shortest route.
pub(crate) fn tie_tiles(maze: &Maze, route: &Route) -> Vec<Pos> {
    let distances = &Distances::new(maze.grid(), maze.starts());
    let steps = route.positions().zip(route.positions().skip(1));
    let others = |(from, to): (Pos, Pos)| {
        let beside = maze.grid().exits(to).map(|(_, next)| next);
        beside.filter(move |&next| next != from && distances.get(next) == distances.get(from))
    };
    steps.flat_map(others).collect()
}

/// A shortest route, and as much more of the floor as can hang from it without closing a loop.
fn tree_round(route: &Route, tiles: &TileGrid) -> Option<TileGrid> {
    let (layout, mut tree) = (tiles.layout(), TileGrid::walled(tiles.rows(), tiles.cols()).ok()?);
    let beside = |pos| layout.sides(pos).iter().filter_map(move |&side| layout.neighbour(pos, side));
    let mut queue = VecDeque::from_iter(route.positions());
    queue.iter().for_each(|&pos| tree.set_wall(pos, false));
    while let Some(pos) = queue.pop_front() {
        for next in beside(pos).filter(|&next| tiles.is_floor(next)) {
            if !tree.is_floor(next) && beside(next).filter(|&it| tree.is_floor(it)).count() == 1 {
                tree.set_wall(next, false);
                queue.push_back(next);
            }
        }
    }
    Some(tree)
}
