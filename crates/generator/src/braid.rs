//! Turns dead ends into loops.

use mazekit_grid::{CellGrid, Pos};

use crate::stream::{Share, Stream};

/// Opens a random wall of random dead ends, until `share` of them are gone. A dead end with one
/// neighbour has no wall to open, and stays.
pub(crate) fn braid(cells: &mut CellGrid, share: Share, stream: &mut Stream) {
    if share == Share::NONE {
        return;
    }
    let layout = cells.layout();
    let dead_ends = layout.positions().filter(|&pos| is_dead_end(cells, pos));
    let mut dead_ends: Vec<_> = dead_ends.map(|pos| [pos.row as u32, pos.col as u32]).collect();
    let mut wanted = share.of(dead_ends.len());
    while wanted > 0
        && let Some([row, col]) = stream.take(&mut dead_ends)
    {
        let pos = Pos::new(row as usize, col as usize);
        let walls = layout.sides(pos).iter().filter_map(|&side| {
            let next = layout.neighbour(pos, side)?;
            (cells.is_floor(next) && cells.step(pos, side).is_none()).then_some((side, next))
        });
        if is_dead_end(cells, pos)
            && let Some((side, next)) = stream.pick(walls)
        {
            wanted = wanted.saturating_sub(1 + usize::from(is_dead_end(cells, next)));
            cells.set_wall(pos, side, false);
        }
    }
}

#[inline]
fn is_dead_end(cells: &CellGrid, pos: Pos) -> bool {
    cells.layout().sides(pos).iter().filter(|&&side| cells.step(pos, side).is_some()).count() == 1
}
