//! Recursive division.
//!
//! The whole grid begins as one chamber. A straight wall with one door cuts a chamber in two, and each
//! half is cut in turn, until every chamber is a corridor one cell wide. The grid starts with all its
//! walls standing, so the code opens the doors and the corridors rather than building walls. A list
//! of chambers takes the place of recursion.

use mazekit_grid::Pos;

use super::PassageRows;
use crate::progress::CarveProgress;
use crate::random::RandomStream;

/// A rectangle of cells. Both arrays hold the row first and the column second, so that one piece of
/// code can cut along either axis.
#[derive(Clone, Copy)]
struct Chamber {
    corner: [usize; 2],
    size: [usize; 2],
}

pub(super) fn carve(PassageRows { right, down, progress }: PassageRows, stream: &mut RandomStream) {
    let (size, passages) = ([right.rows(), right.cols()], [down, right]);
    divide(size, stream, progress, |axis, [row, col]| passages[axis].set(Pos::new(row, col), true));
}

/// Gives `open` each passage, as its axis and the upper or left of its two cells.
#[inline(always)]
pub(super) fn divide(
    size: [usize; 2],
    stream: &mut RandomStream,
    mut progress: CarveProgress,
    mut open: impl FnMut(usize, [usize; 2]),
) {
    let mut chambers = vec![Chamber { corner: [0, 0], size }];
    while let Some(mut chamber) = chambers.pop() {
        while let [rows, cols] = chamber.size
            && rows.min(cols) > 1
        {
            // The longer side is the more likely to be cut.
            let axis = usize::from(stream.below(rows + cols) >= rows);
            let kept = 1 + stream.below(chamber.size[axis] - 1);
            let mut door = chamber.corner;
            door[axis] += kept - 1;
            door[1 - axis] += stream.below(chamber.size[1 - axis]);
            open(axis, door);

            let mut rest = chamber;
            rest.corner[axis] += kept;
            rest.size[axis] -= kept;
            chambers.push(rest);
            chamber.size[axis] = kept;
        }
        // What is left is a corridor, which is opened from end to end.
        let axis = usize::from(chamber.size[0] == 1);
        for _ in 1..chamber.size[axis] {
            open(axis, chamber.corner);
            chamber.corner[axis] += 1;
        }
        progress.advance(chamber.size[axis]);
    }
}
