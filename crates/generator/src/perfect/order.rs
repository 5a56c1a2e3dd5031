//! Runs a perfect algorithm again, to learn the order in which it opens its passages.

use mazekit_grid::{Layout, Move, Pos};

use super::{carve, carver, division};
use crate::Algorithm::{self, Division, Eller};
use crate::byte_grid::{ByteGrid, Topology, for_shape};
use crate::{progress::CarveProgress, random::RandomStream, region::Region};

/// The passages that [`carve`] makes from the same stream, in order, each from one cell into another.
pub(crate) fn carving_order(
    algorithm: Algorithm,
    region: &Region,
    stream: &mut RandomStream,
) -> Vec<[Pos; 2]> {
    let (layout, progress, mut order) = (region.layout, CarveProgress::unwatched(), Vec::new());
    if algorithm == Division {
        division::divide([layout.rows(), layout.cols()], stream, progress, |axis, [row, col]| {
            order.push([Pos::new(row, col), Pos::new(row + 1 - axis, col + axis)]);
        });
    } else if algorithm.needs_rows() {
        // These decide a row's cells from left to right, so the maze itself shows the order.
        let cells = carve(algorithm, region, stream, progress);
        for pos in layout.positions() {
            order.extend(
                [Move::Left, Move::Up].into_iter().filter_map(|side| Some([cells.step(pos, side)?, pos])),
            );
        }
        if algorithm == Eller {
            // It joins all of a row before it opens any of it downwards.
            order.sort_by_key(|[from, to]| from.row + to.row);
        }
    } else {
        order = for_shape!(layout.shape(), recorded)(algorithm, region, stream);
    }
    order
}

fn recorded<T: Topology>(algorithm: Algorithm, region: &Region, stream: &mut RandomStream) -> Vec<[Pos; 2]> {
    let progress = CarveProgress::new(region.place_count, &|_| {});
    let mut grid =
        ByteGrid::<Recording<T>> { progress, ..ByteGrid::walled(region.layout, region.piece.as_ref()) };
    carver(algorithm, region.layout)(&mut grid, stream);
    grid.topology.passages.iter().map(|cells| cells.map(|cell| grid.pos(cell as usize))).collect()
}

/// A topology that also lists the passages that are carved in it.
struct Recording<T> {
    inner: T,
    passages: Vec<[u32; 2]>,
}

impl<T: Topology> Topology for Recording<T> {
    const SIDES: usize = T::SIDES;
    const PLANES: usize = T::PLANES;

    fn new(layout: Layout) -> Self {
        Self { inner: T::new(layout), passages: Vec::new() }
    }

    fn row_start(&self, row: usize) -> usize {
        self.inner.row_start(row)
    }

    fn row(&self, cell: usize) -> usize {
        self.inner.row(cell)
    }

    fn neighbour(&self, cell: usize, side: usize) -> usize {
        self.inner.neighbour(cell, side)
    }

    fn passage(&self, cell: usize, side: usize) -> [u8; 2] {
        self.inner.passage(cell, side)
    }

    fn note_passage(&mut self, from: usize, to: usize) {
        self.passages.push([from as u32, to as u32]);
    }
}
