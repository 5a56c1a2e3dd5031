//! Prim's algorithm, in the form that picks cells rather than weighted walls.
//!
//! The frontier is the list of cells that touch the maze but are not in it. Each step takes a random
//! cell from it, joins that cell to a random neighbour in the maze, and adds its free neighbours.

use crate::byte_grid::{ByteGrid, CellList, FREE, JOINED, Topology};
use crate::random::RandomStream;

pub(super) fn carve<T: Topology>(grid: &mut ByteGrid<T>, stream: &mut RandomStream) {
    let mut frontier = CellList::new();
    let mut cell = grid.join_random_cell(stream);
    loop {
        for side in 0..T::SIDES {
            // A cell stops being free when it enters the frontier, so it is never listed twice.
            let next = grid.neighbour(cell, side);
            frontier.push_if(grid.is(next, FREE), next);
            grid.states[next] &= !FREE;
        }
        let Some(next) = frontier.take_random(stream) else { return };
        grid.join_to_neighbour(next, grid.sides(next, JOINED).pick(stream));
        cell = next;
    }
}
