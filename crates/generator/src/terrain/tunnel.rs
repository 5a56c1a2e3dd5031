//! Digs through walls until the ends of open ground are connected, whatever its density.
//!
//! A random shortest route from the start to the goal, which ignores walls, serves as a guide. The
//! floor is flood-filled from the start. Whenever the fill stops short of the goal, the wall that
//! follows the guide's last reached tile is dug out, and the fill resumes from there. No tile is filled
//! twice, and ground that already has a route is left as it is.

use mazekit_grid::{Plane, Pos, TileGrid};

use super::flood_fill::FloorFill;
use crate::byte_grid::{ByteGrid, Squares};
use crate::{random::RandomStream, region::Region, unfinished::UnfinishedMaze};

/// Walls off all that is outside the region, and connects its corners.
pub(crate) fn connect(mut tiles: TileGrid, region: &Region, stream: &mut RandomStream) -> UnfinishedMaze {
    if let Some(piece) = &region.piece {
        let words = tiles.floor_mut().words_mut().iter_mut();
        words.zip(piece.words()).for_each(|(floor, inside)| *floor &= inside);
    }
    let mut guide = guide(region, stream);
    let mut flood = FloorFill::new(tiles.floor());
    // The guide is erased as it is walked, and `reached_ahead` counts the tiles of what remains that the
    // fill has reached. While there are any, the walls on the way need not be dug.
    let (mut here, mut reached_ahead) = (Some(region.corners[0]), 0);
    while let Some(pos) = here {
        if reached_ahead == 0 {
            tiles.set_wall(pos, false);
            flood.fill_from(pos, |row, nth, reached| {
                reached_ahead += (reached & guide.row_word(row, nth)).count_ones()
            });
        }
        reached_ahead -= u32::from(tiles.is_floor(pos) && !flood.unreached.get(pos));
        guide.set(pos, false);
        here = region.neighbours(pos).find(|&next| guide.get(next));
    }
    UnfinishedMaze { unreachable: Some(flood.unreached), ..UnfinishedMaze::new(tiles, region.corners) }
}

/// A random shortest route between the region's corners, as if there were no walls. A shortest route
/// never runs beside itself, so the set of its tiles is enough to follow it.
fn guide(region: &Region, stream: &mut RandomStream) -> Plane {
    let (layout, [mut pos, goal]) = (region.layout, region.corners);
    // Within a mask, the route follows the distances to the goal. One byte each is enough: they may wrap
    // round, since they only have to tell a neighbour that is nearer from one that is farther.
    let around_mask = region.piece.as_ref().map(|piece| {
        let mut grid = ByteGrid::<Squares>::open(layout, piece);
        let mut distances = vec![0; grid.states.len()];
        grid.breadth_first(grid.cell(goal), |cell, steps| distances[cell] = steps as u8);
        move |pos| distances[grid.cell(pos)]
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
            // Going down in proportion to the rows that remain makes all shortest routes equally likely.
            Pos::new(pos.row + 1, pos.col)
        } else {
            Pos::new(pos.row, pos.col + 1)
        };
    }
    guide
}
