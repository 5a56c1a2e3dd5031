//! The general pathfinding crates, used as their documentation suggests.

use mazekit_grid::{Pos, TileGrid};
use petgraph::graph::{NodeIndex, UnGraph};

type Tile = (u32, u32);

fn tile(pos: Pos) -> Tile {
    (pos.row as u32, pos.col as u32)
}

fn neighbours(grid: &TileGrid, (row, col): Tile) -> impl Iterator<Item = Tile> {
    let around = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
    around.into_iter().filter(|&(row, col)| grid.is_floor(Pos::new(row as usize, col as usize)))
}

pub(crate) fn pathfinding_bfs(grid: &TileGrid, ends: [Pos; 2]) -> Option<usize> {
    let [start, goal] = ends.map(tile);
    pathfinding::prelude::bfs(&start, |&at| neighbours(grid, at), |&at| at == goal).map(|path| path.len() - 1)
}

pub(crate) fn pathfinding_astar(grid: &TileGrid, ends: [Pos; 2]) -> Option<usize> {
    let [start, goal] = ends.map(tile);
    let successors = |&at: &Tile| neighbours(grid, at).map(|next| (next, 1));
    let estimate = |at: &Tile| at.0.abs_diff(goal.0) + at.1.abs_diff(goal.1);
    pathfinding::prelude::astar(&start, successors, estimate, |&at| at == goal)
        .map(|(path, _)| path.len() - 1)
}

/// Builds the graph, then runs petgraph's `Bfs` until it visits the goal. That gives no route.
pub(crate) fn petgraph_reaches(grid: &TileGrid, ends: [Pos; 2]) -> bool {
    let node = |(row, col): Tile| NodeIndex::new(row as usize * grid.cols() + col as usize);
    let mut graph = UnGraph::<(), ()>::with_capacity(grid.rows() * grid.cols(), 0);
    grid.layout().positions().for_each(|_| _ = graph.add_node(()));
    for at in grid.layout().positions().filter(|&pos| grid.is_floor(pos)).map(tile) {
        neighbours(grid, at)
            .filter(|&next| next > at)
            .for_each(|next| _ = graph.add_edge(node(at), node(next), ()));
    }
    let [start, goal] = ends.map(tile).map(node);
    let mut search = petgraph::visit::Bfs::new(&graph, start);
    std::iter::from_fn(|| search.next(&graph)).any(|visited| visited == goal)
}

/// knossos's run of an algorithm, for those that it has and finishes within seconds.
#[cfg(feature = "knossos")]
pub(crate) fn knossos(
    algorithm: mazekit_generator::Algorithm,
    side: usize,
) -> Option<impl FnOnce() -> knossos::maze::OrthogonalMaze> {
    use knossos::maze as theirs;
    use mazekit_generator::Algorithm as Ours;

    let algorithm: Box<dyn theirs::Algorithm> = match algorithm {
        Ours::Backtracker => Box::new(theirs::RecursiveBacktracking),
        Ours::Eller => Box::new(theirs::Eller),
        Ours::Sidewinder => Box::new(theirs::Sidewinder),
        Ours::BinaryTree => Box::new(theirs::BinaryTree::new(theirs::Bias::NorthEast)),
        Ours::Division => Box::new(theirs::RecursiveDivision),
        Ours::AldousBroder => Box::new(theirs::AldousBroder),
        _ => return None,
    };
    let builder = theirs::OrthogonalMazeBuilder::new().width(side).height(side).algorithm(algorithm);
    Some(|| builder.build())
}
