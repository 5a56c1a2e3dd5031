//! Tile mazes with a side of 2, where no line of walls fits between two lines of cells.

use mazekit_grid::{Layout, Pos, TileGrid};

use crate::Error;
use crate::stream::{Share, Stream};

/// A corridor that changes lanes at random and has dead ends one tile deep, less the share `braid`.
pub(crate) fn carve(layout: Layout, braid: Share, stream: &mut Stream) -> Result<TileGrid, Error> {
    let mut tiles = TileGrid::walled(layout.rows(), layout.cols())?;
    let is_wide = layout.rows() == 2;
    let len = if is_wide { layout.cols() } else { layout.rows() };
    let (mut lane, mut had_both) = (0, false);
    for along in 0..len {
        let tile = |lane| if is_wide { Pos::new(lane, along) } else { Pos::new(along, lane) };
        tiles.set_wall(tile(lane), false);
        // Both lanes open twice running would be a loop, and the goal is in lane 1.
        let left = len - 1 - along;
        let has_both = left == 0 && lane == 0 || !had_both && stream.coin();
        let next_lane = if has_both { usize::from(left <= 1 || stream.coin()) } else { lane };
        had_both = has_both && (next_lane != lane || !stream.chance(braid));
        tiles.set_wall(tile(1 - lane), !had_both);
        lane = next_lane;
    }
    Ok(tiles)
}
