//! Walls, merged into as few legs as their shape allows.

use mazekit_grid::{Layout, Maze, Move, Pos, Shape, TileGrid};

use super::geometry::{Geometry, Span};
use super::path::Path;
use super::runs::{Batches, runs};

/// Walls on lines this many apart share a list, which bounds the lists for any maze.
const LINES: usize = 1 << 13;

/// Which sides of a cell maze's cells are drawn as walls.
pub(crate) struct ThinWalls<'a> {
    maze: &'a Maze,
    gaps: [Option<(Pos, Move)>; 2],
}

impl<'a> ThinWalls<'a> {
    pub(crate) fn new(maze: &'a Maze) -> Self {
        Self { maze, gaps: maze.gaps() }
    }

    /// The walls that one cell has to draw. Of two cells, the later draws the wall between them.
    pub(crate) fn of(&self, pos: Pos) -> impl Iterator<Item = Move> {
        let (grid, layout) = (self.maze.grid(), self.maze.layout());
        let sides = if grid.is_floor(pos) { layout.sides(pos) } else { &[] };
        sides.iter().copied().filter(move |&side| {
            match layout.neighbour(pos, side).filter(|&next| grid.is_floor(next)) {
                Some(next) => next < pos && grid.step(pos, side).is_none(),
                None => !self.gaps.contains(&Some((pos, side))),
            }
        })
    }

    /// Gathers the walls by the line they stand on, so that neighbours on a line meet and merge.
    pub(crate) fn trace(
        &self,
        geometry: &Geometry,
        spans: impl Iterator<Item = Span>,
        draw: impl FnMut(usize, &Path),
    ) {
        let layout = self.maze.layout();
        let mut lines = Batches::joined(LINES.min(6 * (layout.rows() + layout.cols())), draw);
        for pos in spans.flat_map(|(row, cols)| cols.map(move |col| Pos::new(row, col))) {
            for side in self.of(pos) {
                lines.add(line_number(layout, pos, side), |path| path.push(geometry.side(pos, side)));
            }
        }
        lines.finish();
    }
}

/// A number shared by all sides on one straight line, zigzag or circle.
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
            let len = layout.row_len(row);
            (1, (col + usize::from(side == Move::Clockwise)) % len * (layout.cols() / len))
        }
        _ => (0, row + 1),
    };
    3 * nth + family
}

/// Covers the wall tiles with rectangles: a run along a row, and the same run in the rows below.
pub(crate) fn cover_tiles(
    tiles: &TileGrid,
    geometry: &Geometry,
    spans: impl Iterator<Item = Span>,
    draw: impl FnMut(usize, &Path),
) {
    let mut blocks = Batches::joined(1, draw);
    let mut close = |(top, cols): Span, below: usize| {
        let (from, to) = (Pos::new(top, cols.start), Pos::new(below, cols.end));
        blocks.add(0, |path| path.rectangle(geometry.corner(from), geometry.corner(to)));
    };
    // The rectangles that reach the row above, each with its top row.
    let (mut open, mut below) = (Vec::<Span>::new(), 0);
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

/// Whether floor reaches the edge of a tile maze at more than a way in and a way out.
pub(crate) fn needs_frame(maze: &Maze) -> bool {
    let last = maze.layout().last();
    let across = (0..=last.col).flat_map(|col| [Pos::new(0, col), Pos::new(last.row, col)]);
    let down = (0..=last.row).flat_map(|row| [Pos::new(row, 0), Pos::new(row, last.col)]);
    maze.grid()
        .as_tiles()
        .is_some_and(|tiles| across.chain(down).filter(|&pos| tiles.is_floor(pos)).nth(2).is_some())
}
