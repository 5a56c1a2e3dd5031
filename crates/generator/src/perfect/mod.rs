//! The algorithms that carve a perfect maze, which is a spanning tree of the cells.
//!
//! Most work on a [`ByteGrid`], and so in every shape and mask. The four that need whole rows of
//! squares write straight into the maze's bit planes, through [`PassageRows`].

mod aldous_broder;
mod backtracker;
mod backtracker_squares;
mod binary_tree;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod order;
mod prim;
mod random_walk;
mod sidewinder;
mod wilson;

use mazekit_grid::{CellGrid, Layout, Plane, Shape};

pub(crate) use self::order::carving_order;
use crate::Algorithm::{self, *};
use crate::byte_grid::{ByteGrid, Topology, for_shape};
use crate::region::{Region, keep_only};
use crate::{progress::CarveProgress, random::RandomStream};

/// The passages of square cells, for the algorithms that work row by row. `right` has a bit for the
/// passage to the right of each cell, and `down` for the one below it. All are shut at first.
struct PassageRows<'a> {
    right: &'a mut Plane,
    down: &'a mut Plane,
    progress: CarveProgress<'a>,
}

/// Carves a perfect maze. The algorithm must be a perfect one that suits the region.
pub(crate) fn carve(
    algorithm: Algorithm,
    region: &Region,
    stream: &mut RandomStream,
    progress: CarveProgress,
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
            return on_byte_grid(backtracker_squares::carve, region, stream, progress);
        }
        _ => return for_shape!(layout.shape(), on_shape)(algorithm, region, stream, progress),
    };
    let mut cells = CellGrid::walled(layout);
    if let [right, down] = cells.passages_mut() {
        by_rows(PassageRows { right, down, progress }, stream);
    }
    cells
}

/// Runs one of the algorithms that work in every shape.
fn on_shape<T: Topology>(
    algorithm: Algorithm,
    region: &Region,
    stream: &mut RandomStream,
    progress: CarveProgress,
) -> CellGrid {
    on_byte_grid::<T>(carver(algorithm, region.layout), region, stream, progress)
}

fn carver<T: Topology>(algorithm: Algorithm, layout: Layout) -> fn(&mut ByteGrid<T>, &mut RandomStream) {
    match algorithm {
        // A single line of cells has only one perfect maze, and a random walk would take quadratic time to
        // find it.
        _ if layout.rows() == 1 || layout.cols() == 1 => backtracker::carve,
        HuntAndKill => hunt_and_kill::carve,
        GrowingTree => growing_tree::carve,
        Prim => prim::carve,
        Kruskal => kruskal::carve,
        Wilson => wilson::carve,
        AldousBroder => aldous_broder::carve,
        _ => backtracker::carve,
    }
}

/// Lets `carve` work on a walled grid of the region, and packs the result.
fn on_byte_grid<T: Topology>(
    carve: fn(&mut ByteGrid<T>, &mut RandomStream),
    region: &Region,
    stream: &mut RandomStream,
    progress: CarveProgress,
) -> CellGrid {
    let mut grid = ByteGrid::<T> { progress, ..ByteGrid::walled(region.layout, region.piece.as_ref()) };
    carve(&mut grid, stream);
    let mut cells = CellGrid::walled(region.layout);
    grid.pack_passages(&mut cells);
    if let Some(piece) = &region.piece {
        keep_only(&mut cells, piece);
    }
    cells
}
