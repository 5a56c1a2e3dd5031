//! Saves the mazes of one file in another format, as they are read.

use anyhow::{Result, bail};
use mazekit_formats::{Format, Reader};
use mazekit_grid::{Maze, Pos};

use crate::input::read_into;
use crate::painter::Source;
use crate::status::Status;
use crate::target::{SaveArgs, usual_format};

/// The first maze decides the format, if nothing else does.
pub(crate) fn rewrite(reader: &mut Reader, save: &SaveArgs) -> Result<Status> {
    let (mut maze, mut next) = (Maze::default(), Maze::default());
    if !read_into(reader, &mut maze)? {
        bail!("{}: there is no maze to convert", reader.name());
    }
    let mut saver = save.saver(format_to_suit(&maze))?;

    // Reading one maze ahead tells the first whether it has the file to itself.
    loop {
        let more = read_into(reader, &mut next);
        if matches!(more, Ok(true)) {
            saver.expect_several()?;
        }
        saver.save_from(&maze, Source { caption: "", original: None })?;
        if !more? {
            return saver.finish();
        }
        std::mem::swap(&mut maze, &mut next);
    }
}

fn format_to_suit(maze: &Maze) -> Format {
    let corner_to_corner = maze.starts() == [Pos::default()] && maze.goals() == [maze.layout().last()];
    usual_format(maze.layout().shape(), maze.grid().as_tiles().is_some(), corner_to_corner)
}
