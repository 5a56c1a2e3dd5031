//! Grows from the newest cell while it can, but now and then from a random cell that still can.

use crate::board::{Board, CellList, FREE, Topology};
use crate::stream::Stream;

/// One step in this many is followed by a jump. At one in two the maze looks much like Prim's.
const JUMP_ODDS: usize = 4;

pub(super) fn carve<T: Topology>(board: &mut Board<T>, stream: &mut Stream) {
    let mut active = CellList::new();
    active.push_if(true, board.plant(stream));
    while let Some(mut cell) = active.take(stream) {
        loop {
            let free = board.sides(cell, FREE);
            if free.is_empty() {
                break;
            }
            active.push_if(free.has_several(), cell);
            cell = board.grow(cell, free.pick(stream));
            if stream.below(JUMP_ODDS) == 0 {
                active.push_if(!board.sides(cell, FREE).is_empty(), cell);
                break;
            }
        }
    }
}
