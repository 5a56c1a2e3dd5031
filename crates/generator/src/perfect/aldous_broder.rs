//! One random walk, which opens a passage whenever it enters a cell for the first time. Every
//! spanning tree is equally likely.

use crate::board::{Board, FREE, Topology};
use crate::stream::Stream;

pub(super) fn carve<T: Topology>(board: &mut Board<T>, stream: &mut Stream) {
    let mut cell = board.plant(stream);
    for _ in 1..board.cell_count() {
        cell = loop {
            let side = stream.below(T::SIDES);
            if board.is(board.neighbour(cell, side), FREE) {
                break board.grow(cell, side);
            }
            cell = board.wander(cell, side);
        };
    }
}
