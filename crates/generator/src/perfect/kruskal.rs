//! Takes the walls in random order, and opens each that stands between cells not yet connected.

use crate::board::{Board, FREE, Topology};
use crate::{sets::Sets, stream::Stream};

const BATCH: usize = 64;

pub(super) fn carve<T: Topology>(board: &mut Board<T>, stream: &mut Stream) {
    let mut walls = Vec::with_capacity(T::PLANES * board.numbers().len());
    for cell in board.numbers().filter(|&cell| board.is(cell, FREE)) {
        for side in 0..T::PLANES {
            if board.topology.passage(cell, side)[0] != 0 && board.is(board.neighbour(cell, side), FREE) {
                walls.push((cell as u32, side as u8));
            }
        }
    }
    stream.shuffle(&mut walls);
    let mut sets = Sets::new(board.states.len());
    for batch in walls.chunks(BATCH) {
        let batch = batch.iter().map(|&(cell, side)| (cell as usize, usize::from(side)));
        sets.warm(batch.clone().flat_map(|(cell, side)| [cell, board.neighbour(cell, side)]));
        for (cell, side) in batch {
            let opens = sets.merge(cell, board.neighbour(cell, side));
            board.states[cell] |= u8::from(opens) << side;
            board.progress.advance(usize::from(opens));
        }
    }
}
