//! The backtracker on square cells: the same maze as on any shape, sooner.
//!
//! Each step waits for the one before, so that wait is cut to two reads. A cell tells its neighbours
//! when it is taken, and one table leads from what a cell was told to the next step.

use crate::board::{Board, CellList, FREE, Sides, Squares, Topology};
use crate::stream::Stream;

/// Fewer cells do not repay the table.
pub(super) const FEWEST_CELLS: usize = 150;

/// Where a cell keeps which of its four sides have no free neighbour.
const TAKEN: u32 = 2;
const NONE_FREE: usize = 0b1111;
/// A multiple of every number of sides from one to four.
const LOTS: usize = 12;

/// A step from a cell, and the states that it and the next cell gain.
#[derive(Clone, Copy, Default)]
struct Turn {
    step: i32,
    here: u8,
    there: u8,
    is_fork: bool,
}

pub(super) fn carve(board: &mut Board<Squares>, stream: &mut Stream) {
    let mut cell = board.plant(stream);
    let Board { states, topology, progress, .. } = board;
    let (states, steps, turns) = (&mut states[..], topology.steps(), turns(topology));
    take_all_but_the_free(states, steps);
    let (mut forks, mut taken) = (CellList::new(), taken_sides(states[cell]));
    while !progress.is_finished() {
        // Drawn first, the lot is ready when a dead end has surprised the processor.
        let turns = &turns[stream.below(LOTS)];
        if taken == NONE_FREE {
            take(states, steps, cell);
            while taken == NONE_FREE {
                let Some(fork) = forks.pop() else { return };
                (cell, taken) = (fork, taken_sides(states[fork]));
            }
        }
        let turn = &turns[taken];
        let next = cell.wrapping_add_signed(turn.step as isize);
        states[next] |= turn.there;
        taken = taken_sides(states[next]);
        // A cell is taken only now, so that reading the next one waits for no write.
        take(states, steps, cell);
        states[cell] |= turn.here;
        forks.push_if(turn.is_fork, cell);
        progress.advance(1);
        cell = next;
    }
}

/// The turn for each lot and each set of taken sides.
#[inline(always)]
fn turns(squares: &Squares) -> [[Turn; NONE_FREE + 1]; LOTS] {
    let by_side = [0, 1, 2, 3].map(|side| {
        let [here, there] = squares.passage(0, side);
        Turn { step: squares.steps()[side] as i32, here, there: there | facing(side), is_fork: false }
    });
    let mut turns = [[Turn::default(); _]; _];
    for (lot, turns) in turns.iter_mut().enumerate() {
        for (taken, turn) in turns.iter_mut().enumerate() {
            let free = Sides::from_bits(NONE_FREE ^ taken);
            *turn = Turn { is_fork: free.has_several(), ..by_side[free.winner::<LOTS>(lot) % 4] };
        }
    }
    turns
}

/// Takes the frame, whatever a mask leaves out, and the first cell. They are few, so most blocks are
/// passed over whole.
fn take_all_but_the_free(states: &mut [u8], steps: [usize; 4]) {
    const BLOCK: usize = 16;
    let all_free = |block: &[u8; BLOCK]| block.iter().fold(FREE, |all, state| all & state) != 0;
    for first in (0..states.len()).step_by(BLOCK) {
        if !states[first..].first_chunk().is_some_and(all_free) {
            for number in first..states.len().min(first + BLOCK) {
                if states[number] & FREE == 0 {
                    take(states, steps, number);
                }
            }
        }
    }
}

/// Tells a cell's neighbours that it is not free.
#[inline(always)]
fn take(states: &mut [u8], steps: [usize; 4], cell: usize) {
    for (side, step) in steps.into_iter().enumerate() {
        if let Some(state) = states.get_mut(cell.wrapping_add(step)) {
            *state |= facing(side);
        }
    }
}

/// The state that a taken cell gives its neighbour on one side.
const fn facing(side: usize) -> u8 {
    1 << TAKEN << (side ^ 2)
}

fn taken_sides(state: u8) -> usize {
    usize::from(state) >> TAKEN & NONE_FREE
}

#[cfg(test)]
mod tests {
    use mazekit_grid::Layout;

    use super::*;
    use crate::perfect::{backtracker, on_board};
    use crate::progress::Progress;
    use crate::region::{Region, places_where};

    #[test]
    fn it_makes_the_plain_backtrackers_maze_from_the_same_draws() {
        for seed in 0..400 {
            let layout = Layout::square(1 + seed / 20, 1 + 2 * (seed % 20)).unwrap();
            let ragged = places_where(layout, |pos| (3 * pos.row + pos.col) % 7 != 6);
            for region in [Region::whole(layout), Region::largest_piece(layout, &ragged).unwrap()] {
                let [plain, tuned] = [backtracker::carve, carve].map(|carve| {
                    let mut stream = Stream::new(seed as u64, 0, 0);
                    let cells =
                        on_board(carve, &region, &mut stream, Progress::new(region.place_count, &|_| {}));
                    (cells, stream.word())
                });
                assert_eq!(plain, tuned);
            }
        }
    }
}
