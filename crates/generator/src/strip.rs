//! Carves tile mazes with a side of 2, where no line of walls fits between two lines of cells.
//!
//! The strip has two lanes, and a corridor runs along one of them. Now and then the tile beside the
//! corridor is opened too. The corridor then either crosses to that lane, or stays and leaves the tile
//! as a dead end.

use mazekit_grid::{Layout, Pos, TileGrid};

use crate::Error;
use crate::random::{RandomStream, Share};

/// Carves a corridor from corner to corner. The share `braid` of its dead ends is left out, because
/// there is no room to turn them into loops.
pub(crate) fn carve(layout: Layout, braid: Share, stream: &mut RandomStream) -> Result<TileGrid, Error> {
    let mut tiles = TileGrid::walled(layout.rows(), layout.cols())?;
    let is_wide = layout.rows() == 2;
    let len = if is_wide { layout.cols() } else { layout.rows() };
    let (mut lane, mut had_both) = (0, false);
    for along in 0..len {
        let tile = |lane| if is_wide { Pos::new(lane, along) } else { Pos::new(along, lane) };
        tiles.set_wall(tile(lane), false);
        // Opening both lanes twice in a row would make a loop. The goal is in lane 1, so the corridor
        // must have crossed to that lane by the last tile.
        let left = len - 1 - along;
        let has_both = left == 0 && lane == 0 || !had_both && stream.coin();
        let next_lane = if has_both { usize::from(left <= 1 || stream.coin()) } else { lane };
        had_both = has_both && (next_lane != lane || !stream.chance(braid));
        tiles.set_wall(tile(1 - lane), !had_both);
        lane = next_lane;
    }
    Ok(tiles)
}
