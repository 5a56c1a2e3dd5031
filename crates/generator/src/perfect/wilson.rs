//! Walks at random from each free cell until it meets the maze, then joins that walk without its
//! loops. Every spanning tree is equally likely.

use crate::board::{Board, FREE, Topology};
use crate::stream::Stream;

/// The bits of a free cell that hold the side by which the walk last left it. Overwriting them is
/// what erases a loop.
const EXIT: u8 = 0b111 << 3;

pub(super) fn carve<T: Topology>(board: &mut Board<T>, stream: &mut Stream) {
    board.plant(stream);
    for start in board.numbers() {
        let mut cell = start;
        while board.is(cell, FREE) {
            let side = stream.below(T::SIDES);
            board.states[cell] = FREE | (side as u8) << EXIT.trailing_zeros();
            cell = board.wander(cell, side);
        }
        cell = start;
        while board.is(cell, FREE) {
            cell = board.attach(cell, usize::from((board.states[cell] & EXIT) >> EXIT.trailing_zeros()));
        }
    }
}
