//! The Aldous-Broder algorithm.
//!
//! One random walk goes on until it has visited every cell. It opens a passage whenever it enters a
//! cell for the first time. Every perfect maze is equally likely, but the walk spends most of its time
//! among cells that it has already seen.

use super::random_walk::walk;
use crate::byte_grid::{ByteGrid, FREE, Topology};
use crate::random::RandomStream;

pub(super) fn carve<T: Topology>(grid: &mut ByteGrid<T>, stream: &mut RandomStream) {
    let mut cell = grid.join_random_cell(stream);
    while !grid.progress.is_finished() {
        let (last, side) = walk(grid, cell, stream, |states, _, _, next| states[next] & FREE != 0);
        cell = grid.join_neighbour(last, side);
    }
}
