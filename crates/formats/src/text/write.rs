//! Writing `matrix`, `csv` and `chars`.

use std::io::{self, Write};

use mazekit_grid::{Layout, Maze, Pos};

use crate::tiles::{Alphabet, DIGITS};
use crate::write::{Tiled, WriteError, WriteOptions};

pub(crate) const CHARS: Alphabet = Alphabet { wall: b'#', floor: b'.', gap: None };

pub(crate) fn write_matrix(maze: &Maze, _: WriteOptions, out: &mut dyn Write) -> Result<bool, WriteError> {
    let tiled = Tiled::new(maze, Maze::to_bare_tiles)?;
    let (maze, layout) = (tiled.maze(), tiled.maze().layout());
    write_size(layout, out)?;
    Alphabet { gap: Some(b' '), ..DIGITS }.write_rows(tiled.tiles().floor(), &[], b"\n", out)?;
    Ok(maze.starts() == [Pos::default()] && maze.goals() == [layout.last()])
}

pub(crate) fn write_csv(maze: &Maze, _: WriteOptions, out: &mut dyn Write) -> Result<bool, WriteError> {
    let tiled = Tiled::new(maze, Maze::to_walled_tiles)?;
    let tiles = tiled.tiles();
    if (tiles.rows(), tiles.cols()) == (2, 1) && !tiles.is_floor(Pos::default()) {
        // Without its quotes, `1` above one more tile would be read as a square's side.
        writeln!(out, "\"1\"\n\"{}\"", u8::from(!tiles.is_floor(Pos::new(1, 0))))?;
    } else {
        Alphabet { gap: Some(b','), ..DIGITS }.write_rows(tiles.floor(), &[], b"\n", out)?;
    }
    Ok(tiled.keeps_ends(Vec::new()))
}

pub(crate) fn write_chars(
    maze: &Maze,
    options: WriteOptions,
    out: &mut dyn Write,
) -> Result<bool, WriteError> {
    let tiled = Tiled::new(maze, Maze::to_walled_tiles)?;
    let (maze, tiles) = (tiled.maze(), tiled.tiles());
    if options.index.is_some() {
        write_size(tiles.layout(), out)?;
    }
    let marks = end_marks(maze);
    CHARS.write_rows(tiles.floor(), &marks, b"\n", out)?;
    Ok(tiled.keeps_ends(marks))
}

/// The letters for the ends that are on floor, in reading order.
pub(crate) fn end_marks(maze: &Maze) -> Vec<(char, Pos)> {
    let starts = maze.starts().iter().map(|&pos| ('S', pos));
    let mut marks: Vec<_> = starts.chain(maze.goals().iter().map(|&pos| ('E', pos))).collect();
    marks.retain(|mark| maze.grid().is_floor(mark.1));
    marks.sort_by_key(|mark| mark.1);
    marks.dedup_by_key(|mark| mark.1);
    marks
}

fn write_size(size: Layout, out: &mut dyn Write) -> io::Result<()> {
    for (side, after) in [(size.rows(), b" "), (size.cols(), b"\n")] {
        out.write_all(itoa::Buffer::new().format(side).as_bytes())?;
        out.write_all(after)?;
    }
    Ok(())
}
