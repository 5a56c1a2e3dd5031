//! The random walk of Wilson's algorithm and of Aldous-Broder.
//!
//! On a long strip a walk can take billions of steps, and a seed fixes every one of them. So all that can be
//! done is to make a step cheap, and to keep reporting progress meanwhile.

use std::hint::select_unpredictable;

use mazekit_grid::Shape;

use crate::byte_grid::{ByteGrid, FREE, JOINED, Topology};
use crate::random::RandomStream;

/// The steps between two reports, which take a few milliseconds.
const STEPS_PER_REPORT: usize = 1 << 22;

/// Walks from a cell until `stops` says so, and gives the cell and the side of that last step. `stops` is shown
/// the states, and each step's cell, side and next cell.
///
/// A step towards no cell stands still. The cells are visited in the same order as if it had been drawn again,
/// so the odds of each maze are unchanged.
#[inline(always)]
pub(super) fn walk<T: Topology>(
    grid: &mut ByteGrid<T>,
    from: usize,
    stream: &mut RandomStream,
    stops: impl FnMut(&mut [u8], usize, usize, usize) -> bool,
) -> (usize, usize) {
    if grid.layout.shape() != Shape::Square || grid.progress.total() < grid.layout.place_count() {
        let step = |states: &[u8], topology: &T, cell, side| {
            let next = topology.neighbour(cell, side);
            if states[next] & (FREE | JOINED) != 0 { next } else { cell }
        };
        return walk_by(grid, from, stream, step, stops);
    }
    // In a whole rectangle the row and the column tell where the edge is, so no step waits for memory.
    let (first, cols) = (grid.topology.row_start(0), grid.layout.cols());
    let (stride, mut col) =
        (grid.topology.row_start(1) - first, ((from - first) as u32 % (cols as u32 + 1)) as usize);
    let (mut above, end) = (from - first - col, grid.layout.rows() * stride);
    let (down, right) = ([0, stride, 0, stride.wrapping_neg()], [1, 0, usize::MAX, 0]);
    let step = move |_: &[u8], _: &T, _, side: usize| {
        let (next_above, next_col) = (above.wrapping_add(down[side % 4]), col.wrapping_add(right[side % 4]));
        above = select_unpredictable(next_above < end, next_above, above);
        col = select_unpredictable(next_col < cols, next_col, col);
        first + above + col
    };
    walk_by(grid, from, stream, step, stops)
}

/// This is a function of its own so that its loop has all the registers.
#[inline(never)]
fn walk_by<T: Topology>(
    ByteGrid { states, topology, progress, .. }: &mut ByteGrid<T>,
    mut cell: usize,
    stream: &mut RandomStream,
    mut step: impl FnMut(&[u8], &T, usize, usize) -> usize,
    mut stops: impl FnMut(&mut [u8], usize, usize, usize) -> bool,
) -> (usize, usize) {
    // A copy of the stream can stay in registers.
    let (states, mut draws) = (&mut states[..], stream.clone());
    loop {
        for _ in 0..STEPS_PER_REPORT {
            let side = draws.below(T::SIDES);
            let next = step(states, topology, cell, side);
            if stops(states, cell, side, next) {
                *stream = draws;
                return (cell, side);
            }
            cell = next;
        }
        progress.report_now();
    }
}
