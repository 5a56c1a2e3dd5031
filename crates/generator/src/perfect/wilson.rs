//! Walks at random from each free cell until it meets the maze, then joins that walk without its
//! loops. Every spanning tree is equally likely.

use crate::board::{Board, FREE, Topology};
use crate::stream::Stream;

/// The bits of a free cell that hold the side by which the walk last left it. Overwriting them is
/// what erases a loop.
const EXIT: u8 = 0b111 << 3;

pub(super) fn carve<T: Topology>(board: &mut Board<T>, stream: &mut Stream) {
    board.plant(stream);
    for start in 0..board.states.len() {
        let mut cell = start;
        while board.is(cell, FREE) {
            let side = stream.below(T::SIDES);
            board.states[cell] = FREE | (side as u8) << EXIT.trailing_zeros();
            cell = board.wander(cell, side);
        }
        cell = start;
        while board.is(cell, FREE) {
            // The cell before may have left a passage here, which must be kept.
            let state = board.states[cell];
            let next = board.attach(cell, usize::from((state & EXIT) >> EXIT.trailing_zeros()));
            board.states[cell] |= state & !(FREE | EXIT);
            cell = next;
        }
    }
}
