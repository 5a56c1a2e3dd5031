//! A maze as a petgraph graph, and what petgraph says about it.

use mazekit_grid::{Grid, Maze, Move, Order, Pos, Route, Shape};
use petgraph::Direction::Incoming;
use petgraph::algo::{connected_components, dijkstra};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, EdgeRef};

struct MazeGraph {
    graph: DiGraph<Pos, Move>,
    nodes: Vec<Option<NodeIndex>>,
    cols: usize,
}

impl MazeGraph {
    fn new(grid: &Grid, order: Order) -> Self {
        let layout = grid.layout();
        let nodes = vec![None; layout.rows() * layout.cols()];
        let mut this = Self { graph: DiGraph::new(), nodes, cols: layout.cols() };
        for pos in layout.positions().filter(|&pos| grid.is_floor(pos)) {
            this.nodes[pos.row * this.cols + pos.col] = Some(this.graph.add_node(pos));
        }
        let ordered = order.moves();
        for from in this.graph.node_indices() {
            let pos = this.graph[from];
            let fixed = matches!(layout.shape(), Shape::Hex | Shape::Polar);
            // A `DiGraph` lists a node's edges newest first.
            for &step in if fixed { layout.sides(pos) } else { &ordered }.iter().rev() {
                if let Some(to) = grid.step(pos, step).and_then(|next| this.node(next)) {
                    this.graph.add_edge(from, to, step);
                }
            }
        }
        this
    }

    fn node(&self, pos: Pos) -> Option<NodeIndex> {
        self.nodes[pos.row * self.cols + pos.col]
    }
}

/// The canonical route, derived from the order in which `petgraph::visit::Bfs` visits places.
pub fn canonical_route(maze: &Maze, order: Order) -> Option<Route> {
    let maze_graph = MazeGraph::new(maze.grid(), order);
    let graph = &maze_graph.graph;
    let from = |start: NodeIndex| {
        let mut visited_at = vec![usize::MAX; graph.node_count()];
        let mut search = Bfs::new(graph, start);
        let mut visits = std::iter::from_fn(|| search.next(graph)).enumerate();
        let (_, mut node) = visits.find(|&(time, node)| {
            visited_at[node.index()] = time;
            maze.goals().contains(&graph[node])
        })?;
        let mut moves = Vec::new();
        while node != start {
            // A node's parent is its earliest-visited neighbour.
            let edge =
                graph.edges_directed(node, Incoming).min_by_key(|edge| visited_at[edge.source().index()])?;
            moves.push(*edge.weight());
            node = edge.source();
        }
        moves.reverse();
        Route::new(maze.layout(), graph[start], moves)
    };
    maze.starts().iter().filter_map(|&start| from(maze_graph.node(start)?)).min_by_key(Route::steps)
}

/// The steps from `start` to every place it reaches, in reading order.
pub fn distances(grid: &Grid, start: Pos) -> Vec<(Pos, usize)> {
    let maze_graph = MazeGraph::new(grid, Order::default());
    let reached =
        maze_graph.node(start).into_iter().flat_map(|node| dijkstra(&maze_graph.graph, node, None, |_| 1));
    let mut found: Vec<_> = reached.map(|(node, steps)| (maze_graph.graph[node], steps)).collect();
    found.sort_unstable();
    found
}

/// The number of separate pieces of floor.
pub fn components(grid: &Grid) -> usize {
    connected_components(&MazeGraph::new(grid, Order::default()).graph)
}

/// Whether the floor is one piece with no loop.
pub fn is_tree(grid: &Grid) -> bool {
    let graph = MazeGraph::new(grid, Order::default()).graph;
    connected_components(&graph) == 1 && graph.edge_count() / 2 + 1 == graph.node_count()
}
