//! Joins a random cell of the frontier to a random neighbour in the maze.

use crate::board::{Board, CellList, FREE, JOINED, Topology};
use crate::stream::Stream;

pub(super) fn carve<T: Topology>(board: &mut Board<T>, stream: &mut Stream) {
    let mut frontier = CellList::new();
    let mut cell = board.plant(stream);
    loop {
        for side in 0..T::SIDES {
            // A frontier cell is neither free nor joined, so it is listed once.
            let next = board.neighbour(cell, side);
            frontier.push_if(board.is(next, FREE), next);
            board.states[next] &= !FREE;
        }
        let Some(next) = frontier.take(stream) else { return };
        board.attach(next, board.sides(next, JOINED).pick(stream));
        cell = next;
    }
}
