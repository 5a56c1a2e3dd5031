//! A faster backtracker for square cells. It makes the same maze as `backtracker` from the same draws.
//!
//! Each step of the walk depends on the one before, so the speed is set by the chain of memory reads
//! within a step. Here that chain is two reads long. When a cell is taken into the maze, it sets a bit
//! in each of its neighbours. One read of a cell therefore tells which of its sides are still free,
//! and one read of a table turns that, with a random draw, into the next step.
//!
//! The four bits are bits 2 to 5 of a cell's state. Square cells need only bits 0 and 1 for passages.

use crate::byte_grid::{ByteGrid, CellList, FREE, Sides, Squares, Topology};
use crate::random::RandomStream;

/// In a smaller maze, building the table takes more time than it saves.
pub(super) const FEWEST_CELLS: usize = 150;

/// The lowest of the four state bits that tell which sides of a cell have no free neighbour.
const TAKEN_SHIFT: u32 = 2;
/// The set of taken sides of a cell from which the walk cannot go on.
const NONE_FREE: usize = 0b1111;
/// The least common multiple of 1 to 4, so that the draws divide evenly among any free sides.
const DRAWS: usize = 12;

/// One step of the walk, worked out in advance.
#[derive(Clone, Copy, Default)]
struct TableStep {
    /// What to add to the cell's number to get the next cell's.
    step: i32,
    /// The state bits that the cell gains.
    here: u8,
    /// The state bits that the next cell gains.
    there: u8,
    /// Whether the cell has another free side, and so is worth coming back to.
    is_fork: bool,
}

pub(super) fn carve(grid: &mut ByteGrid<Squares>, stream: &mut RandomStream) {
    let mut cell = grid.join_random_cell(stream);
    let ByteGrid { states, topology, progress, .. } = grid;
    let (states, steps, table) = (&mut states[..], topology.steps(), step_table(topology));
    take_all_but_the_free(states, steps);
    let (mut forks, mut taken) = (CellList::new(), taken_sides(states[cell]));
    while !progress.is_finished() {
        // The draw comes before the test for a dead end. That test is often mispredicted, and work done
        // before it does not have to be done again.
        let entries = &table[stream.below(DRAWS)];
        if taken == NONE_FREE {
            take(states, steps, cell);
            while taken == NONE_FREE {
                let Some(fork) = forks.pop() else { return };
                (cell, taken) = (fork, taken_sides(states[fork]));
            }
        }
        let entry = &entries[taken];
        let next = cell.wrapping_add_signed(entry.step as isize);
        states[next] |= entry.there;
        taken = taken_sides(states[next]);
        // The neighbours are told only now, so that the read above does not wait for these writes.
        // The one bit that the next cell needed from them was part of `entry.there`.
        take(states, steps, cell);
        states[cell] |= entry.here;
        forks.push_if(entry.is_fork, cell);
        progress.advance(1);
        cell = next;
    }
}

/// The step for each draw and each set of taken sides.
#[inline(always)]
fn step_table(squares: &Squares) -> [[TableStep; NONE_FREE + 1]; DRAWS] {
    let by_side = [0, 1, 2, 3].map(|side| {
        let [here, there] = squares.passage(0, side);
        TableStep { step: squares.steps()[side] as i32, here, there: there | facing(side), is_fork: false }
    });
    let mut table = [[TableStep::default(); _]; _];
    for (draw, entries) in table.iter_mut().enumerate() {
        for (taken, entry) in entries.iter_mut().enumerate() {
            let free = Sides::from_bits(NONE_FREE ^ taken);
            *entry = TableStep { is_fork: free.has_several(), ..by_side[free.side_for::<DRAWS>(draw) % 4] };
        }
    }
    table
}

/// Takes every number that is not a free cell: the border, whatever a mask leaves out, and the first
/// cell. These are usually few, so blocks of free cells are recognised and skipped whole.
fn take_all_but_the_free(states: &mut [u8], steps: [usize; 4]) {
    /// The bytes that fit in a 128-bit vector, and so can be tested together.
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

/// The state bit that a taken cell sets in its neighbour on one side. `side ^ 2` is the opposite
/// side, by which that neighbour faces the cell.
const fn facing(side: usize) -> u8 {
    1 << TAKEN_SHIFT << (side ^ 2)
}

fn taken_sides(state: u8) -> usize {
    usize::from(state) >> TAKEN_SHIFT & NONE_FREE
}

#[cfg(test)]
mod tests {
    use mazekit_grid::Layout;

    use super::*;
    use crate::perfect::{backtracker, on_byte_grid};
    use crate::progress::CarveProgress;
    use crate::region::{Region, places_where};

    #[test]
    fn it_makes_the_plain_backtrackers_maze_from_the_same_draws() {
        for seed in 0..400 {
            let layout = Layout::square(1 + seed / 20, 1 + 2 * (seed % 20)).unwrap();
            let ragged = places_where(layout, |pos| (3 * pos.row + pos.col) % 7 != 6);
            for region in [Region::whole(layout), Region::largest_piece(layout, &ragged).unwrap()] {
                let [plain, tuned] = [backtracker::carve, carve].map(|carve| {
                    let mut stream = RandomStream::new(seed as u64, 0, 0);
                    let cells = on_byte_grid(
                        carve,
                        &region,
                        &mut stream,
                        CarveProgress::new(region.place_count, &|_| {}),
                    );
                    (cells, stream.word())
                });
                assert_eq!(plain, tuned);
            }
        }
    }
}
