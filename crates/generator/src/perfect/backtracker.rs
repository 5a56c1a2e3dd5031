//! The backtracker, which is a depth-first search in random order.
//!
//! It walks from cell to free cell, opening passages as it goes. When it is stuck, it goes back to the
//! latest cell that still has a free neighbour. Only cells that had another way to go are remembered,
//! since there is no point in going back to the others.

use crate::byte_grid::{ByteGrid, CellList, FREE, Topology};
use crate::random::RandomStream;

pub(super) fn carve<T: Topology>(grid: &mut ByteGrid<T>, stream: &mut RandomStream) {
    let mut forks = CellList::new();
    let mut cell = grid.join_random_cell(stream);
    loop {
        let mut free = grid.sides(cell, FREE);
        while free.is_empty() {
            let Some(fork) = forks.pop() else { return };
            (cell, free) = (fork, grid.sides(fork, FREE));
        }
        forks.push_if(free.has_several(), cell);
        cell = grid.join_neighbour(cell, free.pick(stream));
    }
}
