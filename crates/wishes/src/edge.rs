//! Measures how much of a route runs along the edge of its maze.

use mazekit_grid::{Grid, Pos};

/// How many candidates are compared for the wish to avoid the edge. This decides which maze a seed gives.
pub(crate) const RIVALS: usize = 16;
/// Rivals are looked for only among this many candidates after the first, which bounds the time.
pub(crate) const TRIES_FOR_RIVALS: u64 = 400;

/// The share of a route's places that are on the edge, in 65,536ths. A mask's outline is an edge among cells.
pub(crate) fn share_on_edge(grid: &Grid, route: impl Iterator<Item = Pos>) -> u64 {
    let layout = grid.layout();
    let is_inside = |next| grid.as_cells().is_none_or(|cells| cells.is_floor(next));
    let is_inner =
        |pos| layout.sides(pos).iter().all(|&side| layout.neighbour(pos, side).is_some_and(is_inside));
    let (on_edge, all) =
        route.fold((0, 0), |(on_edge, all), pos| (on_edge + u64::from(!is_inner(pos)), all + 1));
    (on_edge << 16) / all
}
