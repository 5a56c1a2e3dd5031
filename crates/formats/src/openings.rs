//! Finds the ways through a maze's outer wall.

use mazekit_grid::{CellGrid, Grid, Layout, Move, Pos, TileGrid};

/// The places just inside one gap in the outer wall, each beside the next.
pub(crate) type OpeningPlaces = Vec<Pos>;

/// The middle place of an opening. If there are two, it is the first in reading order.
pub(crate) fn middle(opening: &OpeningPlaces) -> Pos {
    opening[(opening.len() - 1) / 2].min(opening[opening.len() / 2])
}

/// The runs of floor on the border of a walled maze. Any other maze has no openings.
///
/// A maze is walled if three quarters of its border are wall, or half of it and every corner,
/// unless it can be run from corner to corner.
pub(crate) fn of_tiles(tiles: &TileGrid) -> Vec<OpeningPlaces> {
    let last = tiles.layout().last();
    if last.row < 2 || last.col < 2 || tiles.is_floor(Pos::default()) && tiles.is_floor(last) {
        return Vec::new();
    }
    let corners = [Pos::default(), Pos::new(0, last.col), Pos::new(last.row, 0), last];
    let share = if corners.iter().any(|&corner| tiles.is_floor(corner)) { 4 } else { 2 };
    let border = border(tiles.layout());
    if border.clone().filter(|&pos| tiles.is_floor(pos)).count() * share > 2 * (last.row + last.col) {
        return Vec::new();
    }
    // The walk round the border starts at a wall, so that it does not cut an opening in two.
    let first_wall = border.clone().take_while(|&pos| tiles.is_floor(pos)).count();
    let round = border.clone().skip(first_wall).chain(border.take(first_wall));
    runs(round.filter(|&pos| tiles.is_floor(pos)), |a, b| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1)
}

/// Whether no tile of the border is a wall.
pub(crate) fn is_open_all_round(grid: &Grid) -> bool {
    border(grid.layout()).all(|pos| grid.is_floor(pos))
}

/// Joins a drawing's gaps, each a cell and its open side, where they lie side by side.
pub(crate) fn of_gaps(cells: &CellGrid, gaps: &[(Pos, Move)]) -> Vec<OpeningPlaces> {
    let on_side = |side: Move| {
        let along = if matches!(side, Move::Up | Move::Down) { Move::Right } else { Move::Down };
        let behind = gaps.iter().filter(|gap| gap.1 == side).map(|gap| gap.0);
        runs(behind, |a, b| cells.step(a, along) == Some(b))
    };
    [Move::Up, Move::Left, Move::Right, Move::Down].into_iter().flat_map(on_side).collect()
}

fn runs(places: impl Iterator<Item = Pos>, touch: impl Fn(Pos, Pos) -> bool) -> Vec<OpeningPlaces> {
    places.collect::<Vec<_>>().chunk_by(|&a, &b| touch(a, b)).map(<[Pos]>::to_vec).collect()
}

/// Every way out, in reading order: the cells behind gaps or, with none, all floor on the rim.
pub(crate) fn edge(grid: &Grid, openings: &[OpeningPlaces]) -> Vec<Pos> {
    let layout = grid.layout();
    let is_on_rim = |&pos: &Pos| layout.sides(pos).iter().any(|&side| layout.neighbour(pos, side).is_none());
    let mut places: Vec<Pos> = match grid {
        Grid::Tiles(_) => border(layout).collect(),
        Grid::Cells(_) if openings.is_empty() => layout.positions().filter(is_on_rim).collect(),
        Grid::Cells(_) => openings.concat(),
    };
    places.retain(|&pos| grid.is_floor(pos));
    places.sort_unstable();
    places
}

/// The floor on the rim of each layer of a stack, in reading order.
pub(crate) fn edge_of_layers(stacked: &Grid, layer: Layout) -> Vec<Pos> {
    let firsts = (0..stacked.layout().rows()).step_by(layer.rows());
    let rims = firsts.flat_map(|first| border(layer).map(move |pos| Pos::new(first + pos.row, pos.col)));
    let mut places = Vec::from_iter(rims.filter(|&pos| stacked.is_floor(pos)));
    places.sort_unstable();
    places
}

/// The border, clockwise from the top left. In a single row or column places come twice.
fn border(layout: Layout) -> impl Iterator<Item = Pos> + Clone {
    let last = layout.last();
    let top = (0..=last.col).map(|col| Pos::new(0, col));
    let right = (1..=last.row).map(move |row| Pos::new(row, last.col));
    let bottom = (0..last.col).rev().map(move |col| Pos::new(last.row, col));
    let left = (1..last.row).rev().map(|row| Pos::new(row, 0));
    top.chain(right).chain(bottom).chain(left)
}
