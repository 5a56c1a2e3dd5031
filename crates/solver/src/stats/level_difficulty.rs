//! Scores a level with layers or crossings as a plain maze is scored.

use std::collections::VecDeque;

use mazekit_level::{Level, Rules, Spot};

use super::Shortest;
use super::difficulty::score_wrong_turns;
use super::level_graph::LevelGraph;

const UNREACHED: u32 = u32::MAX;

/// The score that [`Stats::difficulty`](super::Stats::difficulty) defines, if a level has a route. Its walls,
/// stairs and crossings count, and its costs and other items do not. Each passage of a crossing is a place.
pub fn level_difficulty(level: &Level) -> Option<u64> {
    if let Some(maze) = level.as_maze() {
        return Shortest::find(maze).map(Shortest::into_difficulty);
    }
    let graph = LevelGraph::new(level, Rules::default());
    let (from_start, from_goal) =
        (distances(&graph, level, level.starts()), distances(&graph, level, level.goals()));
    let both_ways = || from_start.iter().zip(&from_goal).map(|(there, back)| there.saturating_add(*back));
    let steps = both_ways().min().filter(|&steps| steps != UNREACHED)?;
    let mut is_taken: Vec<bool> = both_ways().map(|through| through == steps).collect();
    let forks: Vec<usize> =
        (0..is_taken.len()).filter(|&node| is_taken[node] && from_goal[node] > 0).collect();
    let mut claim = |node: usize| !std::mem::replace(&mut is_taken[node], true);
    let turns =
        forks.into_iter().flat_map(|fork| graph.neighbours(fork)).filter(|&turn| claim(turn)).collect();
    Some(score_wrong_turns(turns, |node| graph.neighbours(node), claim))
}

/// The moves from the nearest of `ends` to each node.
fn distances(graph: &LevelGraph, level: &Level, ends: impl Iterator<Item = Spot>) -> Vec<u32> {
    let mut distances = vec![UNREACHED; graph.node_count()];
    let places = ends.filter(|&end| level.is_floor(end)).filter_map(|end| level.index(end));
    let mut queue: VecDeque<_> = places.flat_map(|place| [(2 * place, 0), (2 * place + 1, 0)]).collect();
    while let Some((node, distance)) = queue.pop_front() {
        if distances[node] == UNREACHED {
            distances[node] = distance;
            queue.extend(graph.neighbours(node).map(|next| (next, distance + 1)));
        }
    }
    distances
}
