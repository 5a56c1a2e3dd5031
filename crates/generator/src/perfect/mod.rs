//! The algorithms that carve a spanning tree of the cells.

mod aldous_broder;
mod backtracker;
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
use crate::board::{Board, Hexagons, Rings, Squares, Topology, Triangles};
use crate::{progress::Progress, region::Region, stream::Stream};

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
        _ => {
            let on_shape = match layout.shape() {
                Shape::Hex => on_board::<Hexagons>,
                Shape::Triangle => on_board::<Triangles>,
                Shape::Polar => on_board::<Rings>,
                _ => on_board::<Squares>,
            };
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

fn on_board<T: Topology>(
    algorithm: Algorithm,
    region: &Region,
    stream: &mut Stream,
    progress: Progress,
) -> CellGrid {
    let mut board = Board::<T>::new(region, progress);
    let carve = match algorithm {
        HuntAndKill => hunt_and_kill::carve,
        GrowingTree => growing_tree::carve,
        Prim => prim::carve,
        Kruskal => kruskal::carve,
        Wilson => wilson::carve,
        AldousBroder => aldous_broder::carve,
        _ => backtracker::carve,
    };
    carve(&mut board, stream);
    board.pack()
}
