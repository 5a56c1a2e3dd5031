//! Wilson's algorithm.
//!
//! From each free cell in turn, it walks at random until it meets the maze, and then adds that walk
//! to the maze without its loops. Every perfect maze is equally likely.
//!
//! The walk is not stored. Each cell only records the side by which the walk last left it, so
//! following those sides from the start skips every loop.

use super::random_walk::walk;
use crate::byte_grid::{ByteGrid, FREE, Topology};
use crate::random::RandomStream;

/// The state bits of a free cell that hold the side by which the walk last left it.
const EXIT: u8 = 0b111 << 3;

pub(super) fn carve<T: Topology>(grid: &mut ByteGrid<T>, stream: &mut RandomStream) {
    grid.join_random_cell(stream);
    for start in grid.numbers() {
        if grid.is(start, FREE) {
            walk(grid, start, stream, |states, cell, side, next| {
                let has_arrived = states[next] & FREE == 0;
                states[cell] = FREE | (side as u8) << EXIT.trailing_zeros();
                has_arrived
            });
        }
        let mut cell = start;
        while grid.is(cell, FREE) {
            cell = grid
                .join_to_neighbour(cell, usize::from((grid.states[cell] & EXIT) >> EXIT.trailing_zeros()));
        }
    }
}
