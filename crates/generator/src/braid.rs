//! Braids a maze, which means turning some of its dead ends into loops.
//!
//! The dead ends are listed and then taken in random order. Each that is still a dead end has one of
//! its walls opened.

use mazekit_grid::CellGrid;

use crate::byte_grid::{ByteGrid, CellList, FREE, Topology, for_shape};
use crate::random::{RandomStream, Share};

/// Removes `share` of the dead ends. One with a single neighbour has no wall to open, and stays.
pub(crate) fn braid(cells: &mut CellGrid, share: Share, stream: &mut RandomStream) {
    if share != Share::NONE {
        for_shape!(cells.layout().shape(), braid_shape)(cells, share, stream);
    }
}

fn braid_shape<T: Topology>(cells: &mut CellGrid, share: Share, stream: &mut RandomStream) {
    let mut grid = ByteGrid::<T>::of_cells(cells);
    let mut dead_ends = CellList::new();
    for cell in grid.numbers().filter(|&cell| grid.is(cell, FREE)) {
        dead_ends.push_if(!grid.exits(cell).has_several(), cell);
    }
    let mut wanted = share.of(dead_ends.len());
    while wanted > 0
        && let Some(cell) = dead_ends.take_random(stream)
    {
        let exits = grid.exits(cell);
        let walls = grid.sides(cell, FREE).without(exits);
        if !exits.has_several() && !walls.is_empty() {
            let side = walls.pick(stream);
            // Opening a wall between two dead ends removes both.
            let meets_dead_end = !grid.exits(grid.neighbour(cell, side)).has_several();
            wanted = wanted.saturating_sub(1 + usize::from(meets_dead_end));
            grid.toggle(cell, side);
        }
    }
    grid.pack_passages(cells);
}
