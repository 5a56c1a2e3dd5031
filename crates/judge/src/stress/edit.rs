//! The changes that make a maze smaller or plainer.

use std::ops::Range;

use mazekit_grid::{Maze, Pos, TileGrid};

use crate::Problem;
use crate::problem::EndsRule;

/// The maze without some rows and columns. An end that was in them moves to the next line.
pub(super) fn without(
    problem: &Problem,
    maze: &Maze,
    rows: Range<usize>,
    cols: Range<usize>,
) -> Option<Maze> {
    let (grid, layout) = (maze.grid(), maze.layout());
    let old = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
    let is_wall = |pos: Pos| !grid.is_floor(Pos::new(old(pos.row, &rows), old(pos.col, &cols)));
    let mut tiles =
        TileGrid::from_fn(layout.rows() - rows.len(), layout.cols() - cols.len(), is_wall).ok()?;
    let (last, rim) = (tiles.layout().last(), usize::from(problem.promises.walled));
    let new = |at: usize, cut: &Range<usize>, last: usize| {
        if at < cut.start { at } else { (at.max(cut.end) - cut.len()).min(last.saturating_sub(rim)) }
    };
    let ends = [maze.starts()[0], maze.goals()[0]];
    let moved = match problem.input.ends {
        EndsRule::Corners => [Pos::default(), last],
        _ => ends.map(|end| Pos::new(new(end.row, &rows, last.row), new(end.col, &cols, last.col))),
    };
    for (&end, &place) in ends.iter().zip(&moved) {
        tiles.set_wall(place, !grid.is_floor(end));
    }
    Some(problem.without_ties(Maze::new(tiles).with_ends(moved[0], moved[1]).ok()?))
}

/// The walls, or the floor, that may be changed: not an outer wall that is promised, nor an open end.
pub(super) fn changeable(problem: &Problem, maze: &Maze, walls: bool) -> Vec<Pos> {
    let (last, rim) = (maze.layout().last(), usize::from(problem.promises.walled));
    let is_inside = |pos: Pos| pos.row.min(pos.col).min(last.row - pos.row).min(last.col - pos.col) >= rim;
    let is_end = |pos: Pos| maze.starts().contains(&pos) || maze.goals().contains(&pos);
    let matching = maze.layout().positions().filter(|&pos| maze.grid().is_floor(pos) != walls);
    matching.filter(|&pos| is_inside(pos) && (walls || !is_end(pos))).collect()
}

/// The maze with these walls made floor, or this floor made wall.
pub(super) fn flipped(maze: &Maze, places: &[Pos]) -> Option<Maze> {
    let mut tiles = maze.grid().as_tiles()?.clone();
    places.iter().for_each(|&pos| tiles.set_wall(pos, tiles.is_floor(pos)));
    Maze::new(tiles).with_ends(maze.starts()[0], maze.goals()[0]).ok()
}
