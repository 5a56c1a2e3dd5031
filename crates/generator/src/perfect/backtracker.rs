//! Walks at random into free cells, and when stuck goes back to the last cell that had a choice.

use crate::board::{Board, CellList, FREE, Sides, Squares, Topology};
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

/// Where a square cell keeps its four sides that have no free neighbour.
const TAKEN: u32 = 2;

/// The same maze as [`carve`] makes, sooner. Each cell tells its neighbours when it is taken, so a
/// step waits for one byte in place of four, and so does each fork on the way back.
pub(super) fn carve_squares(board: &mut Board<Squares>, stream: &mut Stream) {
    let mut forks = CellList::new();
    let mut cell = board.plant(stream);
    for number in 0..board.states.len() {
        if !board.is(number, FREE) {
            for side in 0..Squares::SIDES {
                let next = board.neighbour(number, side);
                board.states.get_mut(next).into_iter().for_each(|state| *state |= facing(side));
            }
        }
    }
    let free_sides = |board: &Board<_>, cell: usize| Sides::from_bits(!board.states[cell] >> TAKEN & 0b1111);
    let mut free = free_sides(board, cell);
    loop {
        while free.is_empty() {
            let Some(fork) = forks.pop() else { return };
            (cell, free) = (fork, free_sides(board, fork));
        }
        forks.push_if(free.has_several(), cell);
        let side = free.pick(stream);
        let next = board.neighbour(cell, side);
        free = free_sides(board, next);
        board.toggle(cell, side);
        for side in 0..Squares::SIDES {
            let neighbour = board.neighbour(next, side);
            board.states[neighbour] |= facing(side);
        }
        board.progress.advance(1);
        cell = next;
    }
}

/// The state of the neighbour on one side of a cell that is taken.
const fn facing(side: usize) -> u8 {
    1 << TAKEN << (side ^ 2)
}
