//! Makes a maze unsolvable by walling its ends off from each other.
//!
//! Each end claims the places around it in random order, and walls go up where the two claims meet.
//! A perfect maze gains one wall, about halfway along its route, and open ground gains a ragged line.

use mazekit_grid::{Grid, Layout, Pos};

use crate::byte_grid::{ByteGrid, CellList, FREE, Topology, for_shape};
use crate::random::RandomStream;

/// The state bits of the places that the start and the goal have claimed.
const CLAIMS: [u8; 2] = [1 << 3, 1 << 4];
const CLAIMED: u8 = CLAIMS[0] | CLAIMS[1];

/// Whether a wall fits between two places. A thin wall can stand between neighbours, but a wall tile
/// needs a place of its own.
pub(crate) fn can_separate(layout: Layout, has_thin_walls: bool, [start, goal]: [Pos; 2]) -> bool {
    start != goal && (has_thin_walls || layout.move_between(start, goal).is_none())
}

/// Leaves no route between two ends, for which [`can_separate`] must hold.
pub(crate) fn cut(grid: &mut Grid, ends: [Pos; 2], stream: &mut RandomStream) {
    for_shape!(grid.layout().shape(), cut_shape)(grid, ends, stream);
}

fn cut_shape<T: Topology>(grid: &mut Grid, ends: [Pos; 2], stream: &mut RandomStream) {
    let (mut byte_grid, has_thin_walls) = (ByteGrid::<T>::of_grid(grid), grid.as_cells().is_some());
    let mut frontier = CellList::new();
    for (end, claim) in ends.map(|end| byte_grid.cell(end)).into_iter().zip(CLAIMS) {
        byte_grid.states[end] |= claim;
        frontier.push_if(true, end);
    }
    while let Some(cell) = frontier.take_random(stream) {
        let claim = byte_grid.states[cell] & CLAIMED;
        let rival = claim ^ CLAIMED;
        for side in 0..T::SIDES {
            let next = byte_grid.neighbour(cell, side);
            // Only floor that a passage leads to, and that this end has not claimed yet, is of interest.
            if !(byte_grid.is_open(cell, side) & (byte_grid.states[next] & (FREE | claim) == FREE)) {
                continue;
            }
            if byte_grid.is(next, rival) {
                // The claims meet at a passage, which is shut.
                byte_grid.toggle(cell, side);
            } else if !has_thin_walls && !byte_grid.sides(next, rival).is_empty() {
                // Claiming this tile would make the claims touch, so it becomes a wall.
                byte_grid.states[next] = 0;
            } else {
                byte_grid.states[next] |= claim;
                frontier.push_if(true, next);
            }
        }
    }
    match grid {
        Grid::Cells(cells) => byte_grid.pack_passages(cells),
        Grid::Tiles(tiles) => byte_grid.pack(FREE, tiles.floor_mut()),
    }
}
