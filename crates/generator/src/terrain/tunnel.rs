//! Connects the ends of open ground, whatever its density, in one pass.
//!
//! A random guide runs from start to goal. Water is poured at the start, and whenever it stops short
//! of the goal, the wall after the last wet tile of the guide is dug out. Ground that already has a
//! route is left as it is.

use mazekit_grid::{Plane, Pos, TileGrid};

use super::flood::Flood;
use crate::board::{Board, Squares};
use crate::{draft::Draft, region::Region, stream::Stream};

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
    // Steps to the goal may wrap round, as they need only tell one nearer from one farther.
    let around_mask = region.piece.as_ref().map(|piece| {
        let mut board = Board::<Squares>::open(layout, piece);
        let mut distances = vec![0; board.states.len()];
        board.sweep(board.cell(goal), |cell, steps| distances[cell] = steps as u8);
        move |pos| distances[board.cell(pos)]
    });
    let mut guide = Plane::new(layout.rows(), layout.cols());
    guide.set(goal, true);
    while pos != goal {
        guide.set(pos, true);
        pos = if let Some(distance) = &around_mask {
            let nearer =
                region.neighbours(pos).filter(|&next| distance(next) == distance(pos).wrapping_sub(1));
            stream.pick(nearer).unwrap_or(goal)
        } else if stream.below(goal.row - pos.row + goal.col - pos.col) < goal.row - pos.row {
            Pos::new(pos.row + 1, pos.col)
        } else {
            Pos::new(pos.row, pos.col + 1)
        };
    }
    guide
}
