//! Walks at random into free cells, and when stuck goes back to the last cell that had a choice.

use crate::board::{Board, CellList, FREE, Topology};
use crate::stream::Stream;

pub(super) fn carve<T: Topology>(board: &mut Board<T>, stream: &mut Stream) {
    let mut forks = CellList::new();
    let mut cell = board.plant(stream);
    loop {
        let mut free = board.sides(cell, FREE);
        while free.is_empty() {
            let Some(fork) = forks.pop() else { return };
            (cell, free) = (fork, board.sides(fork, FREE));
        }
        forks.push_if(free.has_several(), cell);
        cell = board.grow(cell, free.pick(stream));
    }
}
