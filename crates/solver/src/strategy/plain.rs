//! The textbook breadth-first search: the one to read first, and the definition of the answer.
//!
//! Places leave the queue in order of distance. Within one distance they leave in the order of
//! their smallest move strings, because each place is claimed by the first neighbour to reach it
//! and neighbours are tried in the tie-break order. So the first goal to leave the queue ends the
//! canonical route.

use std::collections::VecDeque;

use mazekit_grid::{Grid, Move, Pos, Shape};

use crate::query::{Finding, Query};

/// The search's memory, kept between mazes: one byte a place, and the queue.
#[derive(Debug, Default)]
pub(crate) struct Plain {
    /// For each place reached, the move that leads back towards the start.
    way_back: Vec<Option<Move>>,
    queue: VecDeque<Pos>,
    /// Counts the places that leave the queue.
    pub(crate) taken: u64,
}

impl Plain {
    pub(crate) fn solve(&mut self, grid: &Grid, query: Query, moves: &mut Vec<Move>) -> Finding {
        let Query { starts, goals, order } = query;
        let layout = grid.layout();
        let index = |pos: Pos| pos.row * layout.cols() + pos.col;
        let is_start = |pos: Pos| starts.binary_search(&pos).is_ok();
        self.way_back.clear();
        self.way_back.resize(layout.rows() * layout.cols(), None);
        self.queue.clear();
        self.queue.extend(starts.iter().filter(|&&start| grid.is_floor(start)));

        let goal = loop {
            let Some(pos) = self.queue.pop_front() else { return Finding::Unreachable };
            self.taken += 1;
            if goals.binary_search(&pos).is_ok() {
                break pos;
            }
            let tie_break = match layout.shape() {
                Shape::Square | Shape::Triangle => &order.moves(),
                _ => layout.sides(pos),
            };
            for &step in tie_break {
                if let Some(next) = grid.step(pos, step)
                    && self.way_back[index(next)].is_none()
                    && !is_start(next)
                {
                    self.way_back[index(next)] = layout.move_between(next, pos);
                    self.queue.push_back(next);
                }
            }
        };

        // Only a start has no way back, so the walk back from the goal stops at one.
        let mut start = goal;
        while let Some(previous) = self.way_back[index(start)].and_then(|back| layout.neighbour(start, back))
        {
            moves.extend(layout.move_between(previous, start));
            start = previous;
        }
        moves.reverse();
        Finding::Found { start, goal }
    }
}
