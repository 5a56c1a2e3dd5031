//! Cuts a chamber in two with a wall that has one door, until every chamber is a corridor.

use mazekit_grid::Pos;

use super::Rows;
use crate::stream::Stream;

/// Indexed by axis: rows, then columns.
#[derive(Clone, Copy)]
struct Chamber {
    corner: [usize; 2],
    size: [usize; 2],
}

pub(super) fn carve(Rows { right, down, mut progress }: Rows, stream: &mut Stream) {
    let mut chambers = vec![Chamber { corner: [0, 0], size: [right.rows(), right.cols()] }];
    let passages = [down, right];
    let mut open = |axis: usize, [row, col]: [usize; 2]| passages[axis].set(Pos::new(row, col), true);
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
        let axis = usize::from(chamber.size[0] == 1);
        for _ in 1..chamber.size[axis] {
            open(axis, chamber.corner);
            chamber.corner[axis] += 1;
        }
        progress.advance(chamber.size[axis]);
    }
}
