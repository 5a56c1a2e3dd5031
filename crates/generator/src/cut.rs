//! Makes a maze unsolvable.
//!
//! Each end claims the places around it in random order, and walls go up where the two claims meet.
//! A perfect maze gains one wall, about halfway along its route, and open ground a ragged line.

use mazekit_grid::{Grid, Layout, Plane, Pos};

use crate::stream::Stream;

/// Whether a wall fits between two places.
pub(crate) fn can_part(layout: Layout, has_thin_walls: bool, [start, goal]: [Pos; 2]) -> bool {
    start != goal && (has_thin_walls || layout.move_between(start, goal).is_none())
}

/// Leaves no route between two ends that [`can_part`].
pub(crate) fn cut(grid: &mut Grid, ends: [Pos; 2], stream: &mut Stream) {
    let layout = grid.layout();
    let mut claims = ends.map(|end| {
        let mut claim = Plane::new(layout.rows(), layout.cols());
        claim.set(end, true);
        claim
    });
    let mut frontier = vec![(ends[0], 0), (ends[1], 1)];
    while let Some((pos, owner)) = stream.take(&mut frontier) {
        for &side in layout.sides(pos) {
            let Some(next) = grid.step(pos, side).filter(|&next| !claims[owner].get(next)) else { continue };
            let rival = &claims[1 - owner];
            let meets = match grid {
                Grid::Cells(_) => rival.get(next),
                Grid::Tiles(_) => grid.exits(next).any(|(_, beyond)| rival.get(beyond)),
            };
            match grid {
                Grid::Cells(cells) if meets => cells.set_wall(pos, side, true),
                Grid::Tiles(tiles) if meets => tiles.set_wall(next, true),
                _ => {
                    claims[owner].set(next, true);
                    frontier.push((next, owner));
                }
            }
        }
    }
}
