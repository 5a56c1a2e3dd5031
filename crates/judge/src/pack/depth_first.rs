//! Measures how well a maze misleads a depth-first search that takes the first route it finds.

use mazekit_grid::{Maze, Order};

/// In how many of the 24 orders such a search finds a route that is too long.
pub(super) fn orders_misled(maze: &Maze) -> usize {
    let fewest = mazekit_solver::solve(maze).ok().map(|route| route.steps());
    Order::all().filter(|&order| steps_depth_first(maze, order) > fewest).count()
}

fn steps_depth_first(maze: &Maze, order: Order) -> Option<usize> {
    let (mut path, mut unseen) = (maze.starts().to_vec(), maze.grid().as_tiles()?.clone());
    while let Some(&pos) = path.last() {
        if maze.goals().contains(&pos) {
            return Some(path.len() - 1);
        }
        unseen.set_wall(pos, true);
        let mut beside = order.moves().into_iter().filter_map(|step| maze.layout().neighbour(pos, step));
        match beside.find(|&next| unseen.is_floor(next)) {
            Some(next) => path.push(next),
            None => drop(path.pop()),
        }
    }
    None
}
