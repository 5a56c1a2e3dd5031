//! Breadth-first search over a [`ByteGrid`].
//!
//! The search keeps two lists: the cells at the current distance, and those one step farther. When the
//! first is empty they swap roles, so no distance has to be stored for any cell.

use super::{ByteGrid, CellList, FREE, JOINED, Topology};

impl<T: Topology> ByteGrid<'_, T> {
    /// Visits every cell that can be reached from `start`, nearest first. `visit` is given the cell and
    /// its steps from `start`.
    ///
    /// A visit turns a free cell into a joined one and a joined cell into a free one. So the same cells
    /// can be searched again without clearing any marks.
    pub(crate) fn breadth_first(&mut self, start: usize, mut visit: impl FnMut(usize, usize)) {
        let unseen = self.states[start] & (FREE | JOINED);
        self.states[start] ^= FREE | JOINED;
        let mut lists = [CellList::new(), CellList::new()];
        let [mut level, mut next_level] = lists.each_mut();
        level.push_if(true, start);
        let mut steps = 0;
        while !level.is_empty() {
            while let Some(cell) = level.pop() {
                visit(cell, steps);
                for side in 0..T::SIDES {
                    let next = self.neighbour(cell, side);
                    // `&` and the multiplication stand in for branches, which a maze makes unpredictable.
                    let is_new = self.is_open(cell, side) & self.is(next, unseen);
                    self.states[next] ^= u8::from(is_new) * (FREE | JOINED);
                    next_level.push_if(is_new, next);
                }
            }
            (level, next_level, steps) = (next_level, level, steps + 1);
        }
    }
}
