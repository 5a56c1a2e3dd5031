//! A level's steps as a graph in which the two passages of a crossing do not meet.

use mazekit_level::{Axis, Level, Rules};

use crate::cpu::Cpu;
use crate::puzzle::{Board, crossing_places};

/// A node is twice a place, and one more for the passage of a crossing that runs along its column.
pub(super) struct LevelGraph<'a> {
    pub(super) board: Board<'a>,
    /// For each place, a bit for each move that leads out of it.
    pub(super) exits: Vec<u32>,
    pub(super) is_crossing: Vec<bool>,
}

impl<'a> LevelGraph<'a> {
    pub(super) fn new(level: &'a Level, rules: Rules) -> Self {
        let (board, mut exits) = (Board::new(level, rules), Vec::new());
        board.append_exits(Cpu::default(), 0, &mut exits);
        Self { board, exits, is_crossing: crossing_places(level) }
    }

    pub(super) fn node_count(&self) -> usize {
        2 * self.exits.len()
    }

    /// The node of a place that the `nth` move goes through.
    fn node(&self, place: usize, nth: usize) -> usize {
        2 * place
            + usize::from(self.is_crossing[place] && Axis::of(self.board.moves[nth]) == Some(Axis::Column))
    }

    pub(super) fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> {
        let place = node / 2;
        (0..self.board.moves.len())
            .filter(move |&nth| self.exits[place] >> nth & 1 != 0 && self.node(place, nth) == node)
            .map(move |nth| self.node(self.board.target(place, nth), nth))
    }
}
