//! The places that some ends can reach, at one bit a place.

use mazekit_grid::{Grid, Layout, Pos};
use mazekit_solver::Distances;

pub(super) struct Reach {
    layout: Layout,
    bits: Vec<u64>,
}

impl Reach {
    /// The steps are not kept, because each pixel of a photograph may be a place.
    pub(super) fn new(grid: &Grid, ends: &[Pos]) -> Self {
        let (layout, distances) = (grid.layout(), Distances::new(grid, ends));
        let mut reach = Self { layout, bits: vec![0; (layout.rows() * layout.cols()).div_ceil(64)] };
        for pos in layout.positions().filter(|&pos| distances.get(pos).is_some()) {
            let (word, bit) = reach.locate(pos);
            reach.bits[word] |= bit;
        }
        reach
    }

    pub(super) fn contains(&self, pos: Pos) -> bool {
        self.layout.contains(pos) && {
            let (word, bit) = self.locate(pos);
            self.bits[word] & bit != 0
        }
    }

    fn locate(&self, pos: Pos) -> (usize, u64) {
        let index = pos.row * self.layout.cols() + pos.col;
        (index / 64, 1 << (index % 64))
    }
}
