//! How well a maze misleads a depth-first search that takes the first route it finds.

use std::collections::HashSet;

use mazekit_grid::{Maze, Order};

/// In how many of the 24 orders such a search finds a route that is too long.
pub(super) fn orders_misled(maze: &Maze) -> usize {
    let fewest = mazekit_solver::solve(maze).ok().map(|route| route.steps());
    Order::all().filter(|&order| steps_depth_first(maze, order) > fewest).count()
}

fn steps_depth_first(maze: &Maze, order: Order) -> Option<usize> {
    let (mut path, mut seen) = (maze.starts().to_vec(), HashSet::from([maze.starts()[0]]));
    while let Some(&pos) = path.last() {
        if maze.goals().contains(&pos) {
            return Some(path.len() - 1);
        }
        let mut beside = order.moves().into_iter().filter_map(|step| maze.grid().step(pos, step));
        match beside.find(|&next| seen.insert(next)) {
            Some(next) => path.push(next),
            None => drop(path.pop()),
        }
    }
    None
}
