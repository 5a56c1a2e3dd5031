//! The algorithms that carve a spanning tree of the cells.

mod aldous_broder;
mod backtracker;
mod backtracker_squares;
mod binary_tree;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod sidewinder;
mod wilson;

use mazekit_grid::{CellGrid, Plane, Shape};

use crate::Algorithm::{self, *};
use crate::board::{Board, Topology, for_shape};
use crate::region::{Region, keep_only};
use crate::{progress::Progress, stream::Stream};

/// Square cells, as the algorithms that need rows see them: the passages to the right of each cell
/// and below it, all shut at first.
struct Rows<'a> {
    right: &'a mut Plane,
    down: &'a mut Plane,
    progress: Progress<'a>,
}

/// A perfect maze. The algorithm must be a perfect one that suits the region.
pub(crate) fn carve(
    algorithm: Algorithm,
    region: &Region,
    stream: &mut Stream,
    progress: Progress,
) -> CellGrid {
    let layout = region.layout;
    let by_rows = match algorithm {
        Eller => eller::carve,
        Sidewinder => sidewinder::carve,
        BinaryTree => binary_tree::carve,
        Division => division::carve,
        Backtracker
            if layout.shape() == Shape::Square && region.place_count >= backtracker_squares::FEWEST_CELLS =>
        {
            return on_board(backtracker_squares::carve, region, stream, progress);
        }
        _ => {
            let on_shape = for_shape!(layout.shape(), on_shape);
            // One line of cells has one maze, and a random walk would take quadratic time to find it.
            let is_line = layout.rows() == 1 || layout.cols() == 1;
            return on_shape(if is_line { Backtracker } else { algorithm }, region, stream, progress);
        }
    };
    let mut cells = CellGrid::walled(layout);
    if let [right, down] = cells.passages_mut() {
        by_rows(Rows { right, down, progress }, stream);
    }
    cells
}

fn on_shape<T: Topology>(
    algorithm: Algorithm,
    region: &Region,
    stream: &mut Stream,
    progress: Progress,
) -> CellGrid {
    let carve = match algorithm {
        HuntAndKill => hunt_and_kill::carve,
        GrowingTree => growing_tree::carve,
        Prim => prim::carve,
        Kruskal => kruskal::carve,
        Wilson => wilson::carve,
        AldousBroder => aldous_broder::carve,
        _ => backtracker::carve,
    };
    on_board::<T>(carve, region, stream, progress)
}

fn on_board<T: Topology>(
    carve: fn(&mut Board<T>, &mut Stream),
    region: &Region,
    stream: &mut Stream,
    progress: Progress,
) -> CellGrid {
    let mut board = Board::<T> { progress, ..Board::walled(region.layout, region.piece.as_ref()) };
    carve(&mut board, stream);
    let mut cells = CellGrid::walled(region.layout);
    board.pack_passages(&mut cells);
    if let Some(piece) = &region.piece {
        keep_only(&mut cells, piece);
    }
    cells
}
