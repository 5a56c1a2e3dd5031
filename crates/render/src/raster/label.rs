//! Writes the PNG text chunk that lets `mazekit-picture` read a square maze back at any size and scale.
//!
//! The pixels alone are not always enough. Cells at scale 2 look just like tiles, and a heat map hides
//! the marks on the ends. `docs/pictures.md` gives the format.

use mazekit_grid::{Grid, Maze, Pos, Shape};

use crate::Palette;
use crate::scene::Geometry;
use crate::scene::runs::runs;

pub(super) const KEYWORD: &str = "mazekit grid 1";
/// This chunk makes a reader refuse the picture, in which it would take the crossings for walls.
pub(super) const WEAVE_KEYWORD: &str = "mazekit weave";

/// Every line of the label but the checksum. There is no label unless the maze is square and its walls
/// have an opaque colour of their own, by which a reader can find them.
pub(super) fn text(maze: &Maze, geometry: &Geometry, palette: Palette) -> Option<String> {
    let (layout, grid) = (maze.layout(), maze.grid());
    let [red, green, blue, alpha] = palette.wall.0;
    let is_shared = [palette.floor, palette.route, palette.start, palette.goal].contains(&palette.wall);
    if layout.shape() != Shape::Square || alpha < 255 || is_shared {
        return None;
    }
    let mut text = format!(
        "{} {} {}\ngrid {} {}\nwall {red} {green} {blue}\n",
        if grid.as_tiles().is_some() { "tiles" } else { "cells" },
        layout.rows(),
        layout.cols(),
        geometry.corner(Pos::default()).x as usize,
        geometry.scale as usize,
    );
    for (name, ends) in [("start", maze.starts()), ("goal", maze.goals())] {
        for end in ends {
            text += &format!("{name} {} {}\n", end.row, end.col);
            // An end may lie on a wall tile, which its mark would hide from the reader.
            if grid.as_tiles().is_some() && !grid.is_floor(*end) {
                text += &format!("absent {} {} 1\n", end.row, end.col);
            }
        }
    }
    if let Grid::Cells(cells) = grid {
        for row in 0..layout.rows() {
            let is_absent = |col| (!cells.is_floor(Pos::new(row, col))).then_some(());
            for (cols, ()) in runs(0..layout.cols(), is_absent) {
                text += &format!("absent {row} {} {}\n", cols.start, cols.len());
            }
        }
    }
    Some(text)
}
