//! The textbook breadth-first search: the one to read first, and the definition of the answer.
//!
//! Places leave the queue in order of distance. Within one distance they leave in the order of
//! their smallest move strings, because each place is claimed by the first neighbour to reach it
//! and neighbours are tried in the tie-break order. So the first goal to leave the queue ends the
//! canonical route.

use std::collections::VecDeque;

use mazekit_grid::{Grid, Move, Order, Pos, Shape};

/// The search's memory, kept between mazes: one byte a place, and the queue.
#[derive(Debug, Default)]
pub(crate) struct Bfs {
    /// For each place reached, the move that leads back towards the start.
    way_back: Vec<Option<Move>>,
    queue: VecDeque<Pos>,
}

impl Bfs {
    /// Appends the canonical route's moves and returns its ends. Both lists of ends are sorted.
    pub(crate) fn search(
        &mut self,
        grid: &Grid,
        starts: &[Pos],
        goals: &[Pos],
        order: Order,
        moves: &mut Vec<Move>,
    ) -> Option<(Pos, Pos)> {
        let layout = grid.layout();
        let index = |pos: Pos| pos.row * layout.cols() + pos.col;
        let is_start = |pos: Pos| starts.binary_search(&pos).is_ok();
        self.way_back.clear();
        self.way_back.resize(layout.rows() * layout.cols(), None);
        self.queue.clear();
        self.queue.extend(starts.iter().filter(|&&start| grid.is_floor(start)));

        let goal = loop {
            let pos = self.queue.pop_front()?;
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

        let mut pos = goal;
        while let Some(back) = self.way_back[index(pos)] {
            let previous = layout.neighbour(pos, back)?;
            moves.push(layout.move_between(previous, pos)?);
            pos = previous;
        }
        moves.reverse();
        Some((pos, goal))
    }
}
