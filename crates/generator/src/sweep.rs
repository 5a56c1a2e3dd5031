use std::collections::VecDeque;

use mazekit_grid::{Plane, Pos};

/// Visits, nearest first, every place that `neighbours` leads to from `start` and that is not yet
/// `seen`, with its number of steps.
pub(crate) fn sweep<N: Iterator<Item = Pos>>(
    start: Pos,
    seen: &mut Plane,
    neighbours: impl Fn(Pos) -> N,
    mut visit: impl FnMut(Pos, usize),
) {
    seen.set(start, true);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((pos, steps)) = queue.pop_front() {
        visit(pos, steps);
        neighbours(pos).for_each(|next| {
            if !seen.get(next) {
                seen.set(next, true);
                queue.push_back((next, steps + 1));
            }
        });
    }
}
