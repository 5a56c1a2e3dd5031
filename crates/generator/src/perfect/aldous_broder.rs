//! One random walk, which opens a passage whenever it enters a cell for the first time. Every
//! spanning tree is equally likely.

use crate::board::{Board, FREE, Topology};
use crate::stream::Stream;

pub(super) fn carve<T: Topology>(board: &mut Board<T>, stream: &mut Stream) {
    let mut cell = board.plant(stream);
    while !board.progress.is_finished() {
        let side = stream.below(T::SIDES);
        let is_new = board.is(board.neighbour(cell, side), FREE);
        cell = if is_new { board.grow(cell, side) } else { board.wander(cell, side) };
    }
}
