//! Connects the ends of open ground, whatever its density, in one pass.
//!
//! A random guide runs from start to goal. Water is poured at the start, and whenever it stops short
//! of the goal, the wall after the last wet tile of the guide is dug out. Ground that already has a
//! route is left as it is.

use mazekit_grid::{Plane, Pos, TileGrid};

use super::flood::Flood;
use crate::{draft::Draft, region::Region, stream::Stream, sweep::sweep};

/// Walls off all that is outside the region, and connects its corners.
pub(crate) fn connect(mut tiles: TileGrid, region: &Region, stream: &mut Stream) -> Draft {
    if let Some(piece) = &region.piece {
        let words = tiles.floor_mut().words_mut().iter_mut();
        words.zip(piece.words()).for_each(|(floor, inside)| *floor &= inside);
    }
    let mut guide = guide(region, stream);
    let mut flood = Flood::new(tiles.floor());
    let (mut here, mut wet_ahead) = (Some(region.corners[0]), 0);
    while let Some(pos) = here {
        if wet_ahead == 0 {
            tiles.set_wall(pos, false);
            flood.pour(pos, |row, nth, wet| wet_ahead += (wet & guide.row_word(row, nth)).count_ones());
        }
        wet_ahead -= u32::from(tiles.is_floor(pos) && !flood.dry.get(pos));
        guide.set(pos, false);
        here = region.neighbours(pos).find(|&next| guide.get(next));
    }
    Draft { pockets: Some(flood.dry), ..Draft::new(tiles, region.corners) }
}

/// A random shortest route between the region's corners. Being shortest, it never touches itself.
fn guide(region: &Region, stream: &mut Stream) -> Plane {
    let (layout, [mut pos, goal]) = (region.layout, region.corners);
    let blank = || Plane::new(layout.rows(), layout.cols());
    // The second bit of each tile's steps to the goal, which tells one step nearer from one farther.
    let mut twos = blank();
    if region.is_masked() {
        sweep(goal, &mut blank(), |pos| region.neighbours(pos), |pos, steps| twos.set(pos, steps & 2 != 0));
    }
    let mut guide = blank();
    guide.set(goal, true);
    while pos != goal {
        guide.set(pos, true);
        let (down, across) = (goal.row.abs_diff(pos.row), goal.col.abs_diff(pos.col));
        pos = if region.is_masked() {
            let nearer = twos.get(pos) ^ (down + across).is_multiple_of(2);
            stream.pick(region.neighbours(pos).filter(|&next| twos.get(next) == nearer)).unwrap_or(goal)
        } else if stream.below(down + across) < down {
            Pos::new(pos.row + 1, pos.col)
        } else {
            Pos::new(pos.row, pos.col + 1)
        };
    }
    guide
}
