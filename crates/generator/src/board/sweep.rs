use super::{Board, CellList, FREE, JOINED, Topology};

impl<T: Topology> Board<'_, T> {
    /// Visits, nearest first, every cell that passages lead to from `start`, with its steps.
    ///
    /// Free cells become joined and joined ones free, so a piece can be swept again at once.
    pub(crate) fn sweep(&mut self, start: usize, mut visit: impl FnMut(usize, usize)) {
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
                    let is_new = self.is_open(cell, side) & self.is(next, unseen);
                    self.states[next] ^= u8::from(is_new) * (FREE | JOINED);
                    next_level.push_if(is_new, next);
                }
            }
            (level, next_level, steps) = (next_level, level, steps + 1);
        }
    }
}
