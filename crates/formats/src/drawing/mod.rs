//! Line drawings of cell mazes: `+--+`, `o---o`, `_|` and Unicode box lines.

mod extent;
mod glyph;
mod lattice;
mod pen;
mod sketch;
mod underscore;

pub(crate) use pen::{write_ascii, write_box, write_micromouse};

use mazekit_grid::Maze;

use self::extent::top_at;
use self::glyph::Style;
use crate::input::Input;
use crate::source::Line;
use crate::text::is_title;
use crate::{Format, ReadError, micromouse};

pub(crate) fn begins_ascii(input: &mut Input, line: Line) -> Result<bool, ReadError> {
    Ok(matches!(top_at(input, line)?, Some(Style::Posts(_) | Style::Underscores)))
}

pub(crate) fn begins_box(input: &mut Input, line: Line) -> Result<bool, ReadError> {
    Ok(top_at(input, line)? == Some(Style::Boxes))
}

/// Without `--from`, only `o` posts tell a micromouse drawing from any other.
pub(crate) fn begins_micromouse(input: &mut Input, line: Line) -> Result<bool, ReadError> {
    Ok(top_at(input, line)?.is_some_and(|style| style == Style::Posts('o') || input.options.from.is_some()))
}

pub(crate) fn read(input: &mut Input, maze: &mut Maze) -> Result<bool, ReadError> {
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
    let sketch = match style {
        Style::Underscores => underscore::read(input, &lines),
        _ => lattice::read(input, &lines, style),
    }?;
    if sketch.frames_tiles() {
        return Err(input.source.fail_in(first, 0, sketch::TILES_INSIDE));
    }
    let mut clues = sketch.finish(maze, &mut input.notes);
    if input.format == Some(Format::Micromouse) {
        clues.usual = micromouse::usual_ends(maze.layout());
    } else if clues.marks.is_empty()
        && clues.openings.is_empty()
        && micromouse::is_contest_size(maze.layout())
    {
        input.notes.say("mouse", || {
            "if this is a micromouse maze, --from micromouse gives it that contest's ends".into()
        });
    }
    lines.last().into_iter().for_each(|&last| input.source.pass(last));
    input.finish(maze, &clues)
}
