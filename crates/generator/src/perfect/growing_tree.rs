//! Grows from the newest cell half the time, and otherwise from a random cell that still can.

use crate::board::{Board, CellList, FREE, Topology};
use crate::stream::Stream;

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
            if stream.coin() {
                active.push_if(!board.sides(cell, FREE).is_empty(), cell);
                break;
            }
        }
    }
}
