//! Line drawings of cell mazes: `+--+`, `o---o`, `_|` and Unicode box lines.

mod drawn_cells;
mod extent;
mod glyph;
mod lattice;
mod underscore;
mod write;

pub(crate) use write::{write_ascii, write_box, write_micromouse};

use mazekit_error::Message;
use mazekit_grid::Maze;

use self::extent::top_at;
use self::glyph::LineStyle;
use crate::input::ReaderInput;
use crate::settings::FROM;
use crate::source::Line;
use crate::text::is_title;
use crate::{Format, ReadError, micromouse};

pub(crate) fn begins_ascii(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    Ok(matches!(top_at(input, line)?, Some(LineStyle::Posts(_) | LineStyle::Underscores)))
}

pub(crate) fn begins_box(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    Ok(top_at(input, line)? == Some(LineStyle::Boxes))
}

/// Unless the caller gives the format, only `o` posts tell a micromouse drawing from any other.
pub(crate) fn begins_micromouse(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    Ok(top_at(input, line)?
        .is_some_and(|style| style == LineStyle::Posts('o') || input.options.from.is_some()))
}

pub(crate) fn read(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    let (first, style) = loop {
        let Some(line) = input.source.filled_line()? else { return Ok(false) };
        let text = input.source.text(line);
        let is_heading = is_title(text, &input.rows.legend) || crate::text::is_size_line(text);
        match top_at(input, line)? {
            Some(style) => break (line, style),
            None if is_heading && !extent::has_strokes(input.source.text(line)) => input.skip_title(line),
            None => return Err(input.source.fail_in(line, 0, "expected the top wall of another drawing")),
        }
    };
    let lines = extent::lines(input, first, style)?;
    let drawn = match style {
        LineStyle::Underscores => underscore::read(input, &lines),
        _ => lattice::read(input, &lines, style),
    }?;
    if drawn.frames_tiles() {
        return Err(input.source.fail_in(first, 0, drawn_cells::tiles_inside()));
    }
    let mut hints = drawn.finish(maze, &mut input.notes);
    if input.format == Some(Format::Micromouse) {
        hints.usual = micromouse::usual_ends(maze.layout());
    } else if hints.marks.is_empty()
        && hints.openings.is_empty()
        && micromouse::is_contest_size(maze.layout())
    {
        input.notes.say("mouse", || {
            Message::from("if this is a micromouse maze, ")
                + FROM.set_to(Format::Micromouse)
                + " gives it that contest's ends"
        });
    }
    lines.last().into_iter().for_each(|&last| input.source.pass(last));
    input.finish(maze, &hints)
}
