//! The hunt-and-kill algorithm.
//!
//! It walks at random from cell to free cell, opening passages as it goes. When it is stuck, it hunts
//! in reading order for the first free cell that touches the maze, joins that cell, and walks on.

use std::hint::select_unpredictable;

use crate::byte_grid::{ByteGrid, FREE, JOINED, Topology};
use crate::random::RandomStream;

pub(super) fn carve<T: Topology>(grid: &mut ByteGrid<T>, stream: &mut RandomStream) {
    let mut cell = grid.join_random_cell(stream);
    // No free cell before `first` touches the maze. A hunt starts there, because starting from the top
    // each time would take quadratic time.
    let mut first = grid.states.len();
    while !grid.progress.is_finished() {
        let free = grid.sides(cell, FREE);
        if free.is_empty() {
            while !grid.is(first, FREE) || grid.sides(first, JOINED).is_empty() {
                first += 1;
            }
            cell = first;
            grid.join_to_neighbour(cell, grid.sides(cell, JOINED).pick(stream));
            continue;
        }
        // This cell's free neighbours touch the maze, so the next hunt must not start after them.
        for next in (0..T::SIDES).map(|side| grid.neighbour(cell, side)) {
            first = first.min(select_unpredictable(grid.is(next, FREE), next, first));
        }
        cell = grid.join_neighbour(cell, free.pick(stream));
    }
}
