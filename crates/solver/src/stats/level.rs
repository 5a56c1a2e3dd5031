//! [`LevelStats`]: the measurements that keep their meaning under any rules.

use mazekit_level::Cost;

use super::level_graph::LevelGraph;
use crate::Puzzle;

/// The measurements of a level under its rules. The counts are those of [`Stats`](super::Stats), in the graph of
/// the steps that lead [from floor to floor](Puzzle::exits). A crossing is one place of the floor, but joins
/// neither of its passages to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelStats {
    /// The places that can be stood on.
    pub floor: usize,
    /// The separate pieces of floor.
    pub components: usize,
    /// How many steps could be taken away without parting any piece.
    pub loops: usize,
    /// The places with one exit.
    pub dead_ends: usize,
    /// The places with three exits or more.
    pub junctions: usize,
    /// The moves of a cheapest route, and its cost, if there is one.
    pub route: Option<(usize, Cost)>,
}

impl LevelStats {
    /// Measures a puzzle.
    pub fn of(puzzle: &mut Puzzle) -> Self {
        let route = puzzle.solve().ok().map(|trail| (trail.steps(), trail.cost()));
        let mut rules = *puzzle.rules();
        rules.breaks = 0;
        let graph = LevelGraph::new(puzzle.level(), rules);
        let LevelGraph { board, exits, is_crossing } = &graph;
        let floor = (0..exits.len()).filter(|&place| board.is_floor(place)).count();
        let degrees = exits.iter().map(|exits| exits.count_ones() as usize);
        let (links, lone) =
            (degrees.clone().sum::<usize>() / 2, floor - degrees.clone().filter(|&it| it > 0).count());
        let (dead_ends, junctions) =
            (degrees.clone().filter(|&it| it == 1).count(), degrees.filter(|&it| it > 2).count());
        let crossings = is_crossing.iter().filter(|&&is_crossing| is_crossing).count();
        let components = lone + count_pieces(&graph);
        let loops = links + components - floor - crossings;
        Self { floor, components, loops, dead_ends, junctions: junctions - crossings, route }
    }
}

/// The pieces of two places or more.
fn count_pieces(graph: &LevelGraph) -> usize {
    let (mut pieces, mut stack, mut is_seen) = (0, Vec::new(), vec![false; graph.node_count()]);
    for first in 0..graph.node_count() {
        if !is_seen[first] && graph.neighbours(first).next().is_some() {
            pieces += 1;
            stack.push(first);
        }
        while let Some(node) = stack.pop() {
            stack.extend(graph.neighbours(node).filter(|&next| !std::mem::replace(&mut is_seen[next], true)));
        }
    }
    pieces
}
