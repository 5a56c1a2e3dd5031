//! Turns walls into paths, merged into as few segments as their shape allows.
//!
//! Thin walls that stand on one line are joined end to end. Wall tiles are covered with rectangles.

use std::ops::Range;

use mazekit_grid::{Layout, Maze, Move, Pos, Shape, TileGrid};

use super::batches::Batches;
use super::geometry::{Geometry, RowSpan};
use super::path::Path;
use super::runs::runs;

/// The most lines whose walls are collected apart. In a larger maze some lines share a path, which
/// bounds the memory and only means that fewer walls merge.
pub(super) const MOST_LINES: usize = 1 << 13;

/// Which sides of a cell maze's cells are drawn as walls.
pub(crate) struct ThinWalls<'a> {
    maze: &'a Maze,
    gaps: [Option<(Pos, Move)>; 2],
    /// The rows of the layer that is drawn, whose first and last have an outer wall.
    rows: Range<usize>,
}

impl<'a> ThinWalls<'a> {
    pub(crate) fn new(maze: &'a Maze) -> Self {
        Self { maze, gaps: maze.gaps(), rows: 0..maze.layout().rows() }
    }

    pub(crate) fn of_layer(maze: &'a Maze, layer: &Geometry) -> Self {
        Self { rows: layer.rows(), ..Self::new(maze) }
    }

    /// The walls that one cell has to draw. Of two cells, the later draws the wall between them.
    pub(crate) fn of(&self, pos: Pos) -> impl Iterator<Item = Move> {
        let (grid, layout) = (self.maze.grid(), self.maze.layout());
        let sides = if grid.is_floor(pos) { layout.sides(pos) } else { &[] };
        sides.iter().copied().filter(move |&side| {
            match layout
                .neighbour(pos, side)
                .filter(|&next| self.rows.contains(&next.row) && grid.is_floor(next))
            {
                Some(next) => next < pos && grid.step(pos, side).is_none(),
                None => !self.gaps.contains(&Some((pos, side))),
            }
        })
    }

    /// Gathers the walls by the line they stand on, so that neighbours on a line meet and merge.
    pub(crate) fn trace(
        &self,
        geometry: &Geometry,
        spans: impl Iterator<Item = RowSpan>,
        draw: impl FnMut(usize, &Path),
    ) {
        let layout = self.maze.layout();
        let mut lines = Batches::joined(MOST_LINES.min(6 * (self.rows.len() + layout.cols())), draw);
        for pos in spans.flat_map(|(row, cols)| cols.map(move |col| Pos::new(row, col))) {
            for side in self.of(pos) {
                lines.add(line_number(layout, pos, side), |path| path.push(geometry.side(pos, side)));
            }
        }
        lines.finish();
    }
}

/// A number shared by all the sides that lie on one straight line, zigzag or circle.
///
/// Lines come in up to three families: those along the rows, and those that cross the rows, which
/// for triangles slant in two ways. The number combines the family with the line's place in it.
fn line_number(layout: Layout, pos: Pos, side: Move) -> usize {
    let Pos { row, col } = pos;
    let (family, nth) = match (layout.shape(), side) {
        (_, Move::Up | Move::UpLeft | Move::UpRight | Move::In) => (0, row),
        (Shape::Triangle, Move::Left | Move::Right) => {
            let col = col + usize::from(side == Move::Right);
            if (row + col).is_multiple_of(2) {
                (1, (row + col) / 2)
            } else {
                (2, (col + (layout.rows() | 1) - row) / 2)
            }
        }
        (_, Move::Left) => (1, col),
        (_, Move::Right) => (1, col + 1),
        (_, Move::Anticlockwise | Move::Clockwise) => {
            // Counting in cells of the outermost ring gives a spoke the same number in every ring.
            let len = layout.row_len(row);
            (1, (col + usize::from(side == Move::Clockwise)) % len * (layout.cols() / len))
        }
        _ => (0, row + 1),
    };
    3 * nth + family
}

/// Covers the wall tiles with rectangles. Each is a run of walls along a row, which grows downwards for
/// as long as the rows below have exactly the same run.
pub(crate) fn cover_tiles(
    tiles: &TileGrid,
    geometry: &Geometry,
    spans: impl Iterator<Item = RowSpan>,
    draw: impl FnMut(usize, &Path),
) {
    let mut blocks = Batches::joined(1, draw);
    let mut close = |(top, cols): RowSpan, below: usize| {
        let (from, to) = (Pos::new(top, cols.start), Pos::new(below, cols.end));
        blocks.add(0, |path| path.rectangle(geometry.corner(from), geometry.corner(to)));
    };
    // The rectangles that reach the row above, each with its top row.
    let (mut open, mut below) = (Vec::<RowSpan>::new(), 0);
    for (row, cols) in spans {
        let mut above = std::mem::take(&mut open).into_iter().peekable();
        for (run, _) in runs(cols, |col| (!tiles.is_floor(Pos::new(row, col))).then_some(())) {
            while let Some(ended) = above.next_if(|(_, cols)| cols.start <= run.start && *cols != run) {
                close(ended, row);
            }
            open.push(above.next_if(|(_, cols)| *cols == run).unwrap_or((row, run)));
        }
        above.for_each(|ended| close(ended, row));
        below = row + 1;
    }
    open.into_iter().for_each(|ended| close(ended, below));
    blocks.finish();
}

/// Whether a tile maze has floor on its edge at more than two tiles, which would be a way in and a way
/// out. If so, its walls do not show where it ends.
pub(crate) fn needs_frame(maze: &Maze) -> bool {
    let last = maze.layout().last();
    let across = (0..=last.col).flat_map(|col| [Pos::new(0, col), Pos::new(last.row, col)]);
    let down = (0..=last.row).flat_map(|row| [Pos::new(row, 0), Pos::new(row, last.col)]);
    maze.grid()
        .as_tiles()
        .is_some_and(|tiles| across.chain(down).filter(|&pos| tiles.is_floor(pos)).nth(2).is_some())
}
