//! Kruskal's algorithm.
//!
//! It takes all the walls in random order, and opens each one that stands between cells that are not
//! yet connected. Disjoint sets keep track of which cells are.

use crate::byte_grid::{ByteGrid, FREE, Topology};
use crate::{disjoint_sets::DisjointSets, random::RandomStream};

/// How many walls have their cells' sets fetched into the cache together. The walls come in random
/// order, so in a large maze nearly every one would otherwise wait for memory.
const BATCH: usize = 64;

pub(super) fn carve<T: Topology>(grid: &mut ByteGrid<T>, stream: &mut RandomStream) {
    let mut walls = Vec::with_capacity(T::PLANES * grid.numbers().len());
    for cell in grid.numbers().filter(|&cell| grid.is(cell, FREE)) {
        // Each wall is listed once, by the cell that would hold its passage.
        for side in 0..T::PLANES {
            if grid.topology.passage(cell, side)[0] != 0 && grid.is(grid.neighbour(cell, side), FREE) {
                walls.push((cell as u32, side as u8));
            }
        }
    }
    stream.shuffle(&mut walls);
    let mut sets = DisjointSets::new(grid.states.len());
    for batch in walls.chunks(BATCH) {
        let batch = batch.iter().map(|&(cell, side)| (cell as usize, usize::from(side)));
        sets.prefetch(batch.clone().flat_map(|(cell, side)| [cell, grid.neighbour(cell, side)]));
        for (cell, side) in batch {
            let opens = sets.merge(cell, grid.neighbour(cell, side));
            grid.states[cell] |= u8::from(opens) << side;
            if opens {
                grid.topology.note_passage(cell, grid.neighbour(cell, side));
            }
            grid.progress.advance(usize::from(opens));
        }
    }
}
