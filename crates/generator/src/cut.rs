//! Makes a maze unsolvable.
//!
//! Each end claims the places around it in random order, and walls go up where the two claims meet.
//! A perfect maze gains one wall, about halfway along its route, and open ground a ragged line.

use mazekit_grid::{Grid, Layout, Pos};

use crate::board::{Board, CellList, FREE, Topology, for_shape};
use crate::stream::Stream;

/// The states of the places that the start and the goal have claimed.
const CLAIMS: [u8; 2] = [1 << 3, 1 << 4];
const CLAIMED: u8 = CLAIMS[0] | CLAIMS[1];

/// Whether a wall fits between two places.
pub(crate) fn can_part(layout: Layout, has_thin_walls: bool, [start, goal]: [Pos; 2]) -> bool {
    start != goal && (has_thin_walls || layout.move_between(start, goal).is_none())
}

/// Leaves no route between two ends that [`can_part`].
pub(crate) fn cut(grid: &mut Grid, ends: [Pos; 2], stream: &mut Stream) {
    for_shape!(grid.layout().shape(), cut_shape)(grid, ends, stream);
}

fn cut_shape<T: Topology>(grid: &mut Grid, ends: [Pos; 2], stream: &mut Stream) {
    let (mut board, has_thin_walls) = (Board::<T>::of_grid(grid), grid.as_cells().is_some());
    let mut frontier = CellList::new();
    for (end, claim) in ends.map(|end| board.cell(end)).into_iter().zip(CLAIMS) {
        board.states[end] |= claim;
        frontier.push_if(true, end);
    }
    while let Some(cell) = frontier.take(stream) {
        let claim = board.states[cell] & CLAIMED;
        let rival = claim ^ CLAIMED;
        for side in 0..T::SIDES {
            let next = board.neighbour(cell, side);
            if !(board.is_open(cell, side) & (board.states[next] & (FREE | claim) == FREE)) {
                continue;
            }
            if board.is(next, rival) {
                board.toggle(cell, side);
            } else if !has_thin_walls && !board.sides(next, rival).is_empty() {
                board.states[next] = 0;
            } else {
                board.states[next] |= claim;
                frontier.push_if(true, next);
            }
        }
    }
    match grid {
        Grid::Cells(cells) => board.pack_passages(cells),
        Grid::Tiles(tiles) => board.pack(FREE, tiles.floor_mut()),
    }
}
