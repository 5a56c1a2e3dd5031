//! Mazes that wait to be answered together, in memory that is used again and again.

use std::io::{self, Write};
use std::mem;

use mazekit_formats::Unit;
use mazekit_grid::Maze;

use super::answerer::{Answerer, size};

/// Every maze counts as at least this many places.
pub(super) const LEAST_SIZE: usize = 128;
/// After a larger batch the memory is freed, or every slot could come to keep the largest maze's.
const MOST_KEPT: usize = 1 << 19;

#[derive(Default)]
pub(super) struct Batch {
    /// Those past `len` are spent, and kept for their memory.
    mazes: Vec<(Maze, Unit)>,
    len: usize,
    /// The places of all the waiting mazes.
    pub(super) size: usize,
}

impl Batch {
    /// Takes a maze, and leaves a spent one in its place.
    #[inline]
    pub(super) fn push(&mut self, maze: &mut Maze, unit: Unit) {
        self.size += size(maze).max(LEAST_SIZE);
        if self.len == self.mazes.len() {
            self.mazes.push((Maze::default(), unit));
        }
        let slot = &mut self.mazes[self.len];
        mem::swap(&mut slot.0, maze);
        slot.1 = unit;
        self.len += 1;
    }

    /// Answers the waiting mazes, and empties the batch.
    pub(super) fn answer(&mut self, answerer: &mut Answerer, out: &mut impl Write) -> io::Result<()> {
        let answered = answerer.answer_all(&self.mazes[..mem::take(&mut self.len)], out);
        if mem::take(&mut self.size) > MOST_KEPT {
            self.mazes.clear();
        }
        answered
    }
}
