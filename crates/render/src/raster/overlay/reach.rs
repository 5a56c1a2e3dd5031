//! The places that some ends can reach, at one bit a place.

use mazekit_grid::{Grid, Plane, Pos};
use mazekit_solver::Distances;

/// The steps are not kept, because each pixel of a photograph may be a place.
pub(super) fn reach(grid: &Grid, ends: &[Pos]) -> Plane {
    let (layout, distances) = (grid.layout(), Distances::new(grid, ends));
    let mut reached = Plane::new(layout.rows(), layout.cols());
    layout.positions().for_each(|pos| reached.set(pos, distances.get(pos).is_some()));
    reached
}
