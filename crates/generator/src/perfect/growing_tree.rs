//! The growing tree algorithm.
//!
//! It keeps a list of the cells in the maze that may have a free neighbour. It walks on from the newest
//! cell, as the backtracker does, but when it is stuck, and now and then when it is not, it jumps to a
//! random cell of the list.

use crate::byte_grid::{ByteGrid, CellList, FREE, Topology};
use crate::random::RandomStream;

/// One step in this many is followed by a jump. At one in two the maze looks much like Prim's.
const JUMP_ODDS: usize = 4;

pub(super) fn carve<T: Topology>(grid: &mut ByteGrid<T>, stream: &mut RandomStream) {
    let mut active = CellList::new();
    active.push_if(true, grid.join_random_cell(stream));
    while let Some(mut cell) = active.take_random(stream) {
        loop {
            let free = grid.sides(cell, FREE);
            if free.is_empty() {
                break;
            }
            active.push_if(free.has_several(), cell);
            cell = grid.join_neighbour(cell, free.pick(stream));
            if stream.below(JUMP_ODDS) == 0 {
                active.push_if(!grid.sides(cell, FREE).is_empty(), cell);
                break;
            }
        }
    }
}
