//! Walks at random into free cells, and when stuck hunts for the first free cell beside the maze.

use std::hint::select_unpredictable;

use crate::board::{Board, FREE, JOINED, Topology};
use crate::stream::Stream;

pub(super) fn carve<T: Topology>(board: &mut Board<T>, stream: &mut Stream) {
    let mut cell = board.plant(stream);
    // No free cell before this one touches the maze, so a hunt need not start from the top.
    let mut first = board.states.len();
    while !board.progress.is_finished() {
        let free = board.sides(cell, FREE);
        if free.is_empty() {
            while !board.is(first, FREE) || board.sides(first, JOINED).is_empty() {
                first += 1;
            }
            cell = first;
            board.attach(cell, board.sides(cell, JOINED).pick(stream));
            continue;
        }
        for next in (0..T::SIDES).map(|side| board.neighbour(cell, side)) {
            first = first.min(select_unpredictable(board.is(next, FREE), next, first));
        }
        cell = board.grow(cell, free.pick(stream));
    }
}
