//! Thickens thin letters, whose strokes would otherwise have room for a maze only at a great size.

use mazekit_grid::{Pos, TileGrid};

/// Gaps count as narrow from the width at which filling them adds this percentage to the ink. The points of
/// wedges, which are narrow at any size, add less.
const NARROW_PERCENT: usize = 12;

/// The ink with its strokes thickened by up to four fifths, as far as leaves its narrow gaps as wide as they are.
pub(super) fn embolden(ink: TileGrid, stroke: f64) -> TileGrid {
    let (area, mut bold) = (ink.floor().count_ones(), None);
    for reach in 1..=(0.4 * stroke) as usize {
        // Thickening by `reach` on either side widens a stroke, and narrows a gap, by twice that.
        let half_gap = (stroke / 2.0) as usize + 2 * reach;
        let closed = spread(&spread(&padded(&ink, half_gap + 1), half_gap, true), half_gap, false);
        if 100 * closed.floor().count_ones() > (100 + NARROW_PERCENT) * area {
            break;
        }
        bold = Some(reach);
    }
    bold.map_or(ink.clone(), |reach| spread(&padded(&ink, reach), reach, true))
}

fn padded(ink: &TileGrid, by: usize) -> TileGrid {
    let is_blank = |pos: Pos| !ink.is_floor(Pos::new(pos.row.wrapping_sub(by), pos.col.wrapping_sub(by)));
    TileGrid::from_fn(ink.rows() + 2 * by, ink.cols() + 2 * by, is_blank).unwrap_or_else(|_| ink.clone())
}

/// Lets the ink, or else the blank, take every tile within `reach` rows and columns of it.
fn spread(tiles: &TileGrid, reach: usize, is_ink: bool) -> TileGrid {
    // Each pass spreads along the rows and then swaps rows for columns, so two of them do both ways.
    let pass = |tiles: &TileGrid| {
        let mut turned = TileGrid::walled(tiles.cols(), tiles.rows()).expect("it has as many tiles");
        for row in 0..tiles.rows() {
            let mut last = None;
            for ahead in 0..tiles.cols() + reach {
                last = Some(ahead)
                    .filter(|&col| col < tiles.cols() && tiles.is_floor(Pos::new(row, col)) == is_ink)
                    .or(last);
                let is_taken = last.is_some_and(|last| ahead - last <= 2 * reach);
                turned.set_wall(Pos::new(ahead.wrapping_sub(reach), row), is_taken != is_ink);
            }
        }
        turned
    };
    pass(&pass(tiles))
}
