//! Writing a level: whole as JSON, or its layers alone as blocks of tiles.

use std::io::Write;

use mazekit_grid::Pos;
use mazekit_level::Level;

use crate::tiles::{Alphabet, DIGITS};
use crate::{Format, WriteError, WriteOptions, Written, json, npy, text, write};

/// As [`write()`], for a level. JSON holds any level whole. `matrix`, `chars`, `csv` and `npy` hold layers, and
/// there the walls, floors and stairs between cells each become tiles.
///
/// # Errors
/// If the destination fails, or, before anything is written, if the format cannot hold the level.
pub fn write_level(
    level: &Level,
    format: Format,
    options: WriteOptions,
    mut out: impl Write,
) -> Result<Written, WriteError> {
    if let Some(maze) = level.as_maze() {
        return write(maze, format, options, out);
    }
    let has_only_layers = level.costs().is_none() && level.items().next().is_none();
    let keeps_ends = match (format, options.index) {
        _ if !format.is_writable() => return Err(WriteError::ReadOnly(format)),
        (_, Some(1..)) if !format.holds_several() => return Err(WriteError::OnlyOne(format)),
        (Format::Json, _) => json::write_level(level, &mut out).map(|()| true)?,
        (Format::Matrix | Format::Chars | Format::Csv | Format::Npy, _) if has_only_layers => {
            // Digits cannot mark the ends, so they have no outer wall, which keeps corners in the corners.
            let to_tiles =
                if format == Format::Chars { Level::to_walled_tiles } else { Level::to_bare_tiles };
            let tiled =
                level.stacked().grid().as_cells().map(|_| to_tiles(level).ok_or(WriteError::TooLarge));
            let tiled = tiled.transpose()?;
            write_layers(tiled.as_ref().unwrap_or(level), format, options, &mut out)?
        }
        _ => return Err(WriteError::Level(format)),
    };
    Ok(Written { keeps_ends, keeps_floor: true })
}

/// Returns whether the ends will be read back.
fn write_layers(
    level: &Level,
    format: Format,
    options: WriteOptions,
    out: &mut dyn Write,
) -> Result<bool, WriteError> {
    let (maze, shape) = (level.stacked(), [level.layers(), level.rows(), level.cols()]);
    let floor = maze.grid().as_tiles().ok_or(WriteError::Level(format))?.floor();
    let marks = if format == Format::Chars { text::end_marks(maze) } else { Vec::new() };
    let (alphabet, ending): (_, &[u8]) = match format {
        Format::Npy => (npy::write_header(&shape, out)?, b""),
        Format::Chars => (text::CHARS, b"\n"),
        Format::Csv => (Alphabet { gap: Some(b','), ..DIGITS }, b"\n"),
        _ => (Alphabet { gap: Some(b' '), ..DIGITS }, b"\n"),
    };
    if format == Format::Matrix || format == Format::Chars && options.index.is_some() {
        writeln!(out, "{} {} {}", shape[0], shape[1], shape[2])?;
    }
    let mut marks_left = &marks[..];
    for row in 0..floor.rows() {
        if row > 0 && row.is_multiple_of(level.rows()) {
            out.write_all(ending)?;
        }
        alphabet.write_row(floor, row, &mut marks_left, ending, out)?;
    }
    let is_kept = |ends: &[Pos], letter: char, corner: Pos| {
        let marked = Vec::from_iter(marks.iter().filter(|mark| mark.0 == letter).map(|mark| mark.1));
        ends == if marked.is_empty() { vec![corner] } else { marked }
    };
    Ok(is_kept(maze.starts(), 'S', Pos::default()) && is_kept(maze.goals(), 'E', maze.layout().last()))
}
