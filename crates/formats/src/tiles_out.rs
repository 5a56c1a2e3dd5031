use crate::write::{WriteError, WriteOptions, as_tiles};
use mazekit_grid::{Maze, Pos};
use std::io::Write;

pub(crate) fn matrix(maze: &Maze, _: WriteOptions, out: &mut dyn Write) -> Result<bool, WriteError> {
    let maze = as_tiles(maze, Maze::to_bare_tiles)?;
    let layout = maze.layout();
    writeln!(out, "{} {}", layout.rows(), layout.cols())?;
    for pos in layout.positions() {
        out.write_all(&[
            b'1' - u8::from(maze.grid().is_floor(pos)),
            if pos.col + 1 < layout.cols() { b' ' } else { b'\n' },
        ])?;
    }
    Ok(maze.starts() == [Pos::default()] && maze.goals() == [layout.last()])
}

pub(crate) fn chars(maze: &Maze, options: WriteOptions, out: &mut dyn Write) -> Result<bool, WriteError> {
    let maze = as_tiles(maze, Maze::to_walled_tiles)?;
    let layout = maze.layout();
    if options.index.is_some() {
        writeln!(out, "{} {}", layout.rows(), layout.cols())?;
    }
    for pos in layout.positions() {
        let symbol = if !maze.grid().is_floor(pos) {
            '#'
        } else if maze.starts().contains(&pos) {
            'S'
        } else if maze.goals().contains(&pos) {
            'E'
        } else {
            '.'
        };
        write!(out, "{symbol}{}", if pos.col + 1 < layout.cols() { "" } else { "\n" })?;
    }
    Ok(true)
}
