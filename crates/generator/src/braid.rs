//! Turns dead ends into loops.

use mazekit_grid::CellGrid;

use crate::board::{Board, CellList, FREE, Topology, for_shape};
use crate::stream::{Share, Stream};

/// Opens a random wall of random dead ends, until `share` of them are gone. A dead end with one
/// neighbour has no wall to open, and stays.
pub(crate) fn braid(cells: &mut CellGrid, share: Share, stream: &mut Stream) {
    if share != Share::NONE {
        for_shape!(cells.layout().shape(), braid_shape)(cells, share, stream);
    }
}

fn braid_shape<T: Topology>(cells: &mut CellGrid, share: Share, stream: &mut Stream) {
    let mut board = Board::<T>::of_cells(cells);
    let mut dead_ends = CellList::new();
    for cell in board.numbers().filter(|&cell| board.is(cell, FREE)) {
        dead_ends.push_if(!board.exits(cell).has_several(), cell);
    }
    let mut wanted = share.of(dead_ends.len());
    while wanted > 0
        && let Some(cell) = dead_ends.take(stream)
    {
        let exits = board.exits(cell);
        let walls = board.sides(cell, FREE).without(exits);
        if !exits.has_several() && !walls.is_empty() {
            let side = walls.pick(stream);
            let meets_dead_end = !board.exits(board.neighbour(cell, side)).has_several();
            wanted = wanted.saturating_sub(1 + usize::from(meets_dead_end));
            board.toggle(cell, side);
        }
    }
    board.pack_passages(cells);
}
