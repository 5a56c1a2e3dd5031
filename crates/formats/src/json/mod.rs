//! Our own JSON: one maze of any shape on a line, with nothing lost. `docs/formats.md` describes it.

mod level;

use std::borrow::Cow;
use std::io::{self, Write};

use mazekit_error::Message;
use mazekit_grid::{CellGrid, Grid, Layout, Maze, Move, Pos, Shape, TileGrid};
use serde::{Deserialize, Serialize};

pub(crate) use self::level::write_level;
use crate::ends::EndHints;
use crate::error::Cause;
use crate::input::ReaderInput;
use crate::settings::LAYERS;
use crate::source::Line;
use crate::tiles::{DIGITS, RowPattern};
use crate::write::{WriteError, WriteOptions};
use crate::{Format, ReadError};

/// That of a plain maze. Unknown keys are ignored, so whatever an older release would misread has a later one.
const VERSION: u64 = 1;

/// The key that holds the version, and so shows that an object is ours.
pub(crate) const KEY: &[u8] = b"\"mazekit\"";

#[derive(Deserialize)]
struct Version {
    mazekit: u64,
}

#[derive(Deserialize)]
struct Saved<'a, Position> {
    shape: String,
    rows: usize,
    cols: usize,
    starts: Vec<Position>,
    goals: Vec<Position>,
    #[serde(borrow)]
    tiles: Option<Vec<SavedRow<'a>>>,
    #[serde(borrow)]
    cells: Option<Vec<SavedRow<'a>>>,
}

#[derive(Deserialize)]
struct SavedRow<'a>(#[serde(borrow)] Cow<'a, str>);

/// Whether a line is one of our objects, laid out as we write it.
pub(crate) fn is_whole(line: &[u8]) -> bool {
    matches!(line.trim_ascii(), [b'{', inside @ .., b'}'] if inside.starts_with(KEY))
}

/// The sides that a cell's digit has a bit for, lowest first. Each passage belongs to one cell.
fn owned_sides(shape: Shape) -> &'static [Move] {
    match shape {
        Shape::Hex => &[Move::Right, Move::DownLeft, Move::DownRight],
        Shape::Polar => &[Move::Clockwise, Move::In],
        _ => &[Move::Right, Move::Down],
    }
}

/// Reads the object that runs from the cursor to the end of line `last`.
pub(crate) fn read(input: &mut ReaderInput, last: Line, maze: &mut Maze) -> Result<bool, ReadError> {
    let source = &input.source;
    let text = source.text_through(last);
    let located = |error: serde_json::Error| {
        let (offset, reason) = crate::offsets::of_json_error(text, &error);
        source.fail_ahead(offset, reason)
    };
    let Version { mazekit: version } = serde_json::from_slice(text).map_err(located)?;
    match version {
        VERSION => {
            let saved: Saved<(usize, usize)> = serde_json::from_slice(text).map_err(located)?;
            *maze = saved.to_maze().map_err(|cause| source.fail_ahead(0, cause))?;
        }
        level::VERSION => {
            let more: level::SavedLevel = serde_json::from_slice(text).map_err(located)?;
            let parts = more.to_parts(&serde_json::from_slice(text).map_err(located)?);
            let (stacked, parts) = parts.map_err(|cause| source.fail_ahead(0, cause))?;
            (*maze, input.parts) = (stacked, Some(parts));
        }
        _ => {
            let cause = format!(
                "this maze is saved in version {version} of the format, and this mazekit reads up to {}: upgrade it",
                level::VERSION
            );
            return Err(source.fail_ahead(0, Cause::unsupported(cause)));
        }
    }
    let layers = input.parts.as_ref().and_then(|parts| parts.layers);
    if let Some(setting) = input.options.level_settings().find(|it| *it != LAYERS || layers.is_none()) {
        let cause = Message::from("this file says for itself what its tiles are: drop ") + setting;
        return Err(source.fail(Cause::bad_setting(cause)));
    }
    input.source.pass(last);
    input.format = Some(Format::Json);
    let mut hints = EndHints::of(maze);
    hints.set_layers(layers, maze);
    input.finish(maze, &hints)
}

impl Saved<'_, (usize, usize)> {
    fn to_maze(&self) -> Result<Maze, Cause> {
        let places = |ends: &[(usize, usize)]| ends.iter().map(|&end| end.into()).collect::<Vec<Pos>>();
        let mut maze = Maze::new(self.to_grid(self.rows)?);
        maze.set_ends(&places(&self.starts), &places(&self.goals))?;
        Ok(maze)
    }
}

impl<Position> Saved<'_, Position> {
    /// The walls, which have so many rows in all.
    fn to_grid(&self, rows: usize) -> Result<Grid, Cause> {
        let shape = Shape::ALL.iter().find(|shape| shape.name() == self.shape);
        let layout =
            Layout::new(*shape.ok_or("the shape is not square, hex, triangle or polar")?, rows, self.cols)?;
        Ok(match (&self.tiles, &self.cells) {
            (Some(rows), None) if layout.shape() == Shape::Square => {
                tiles(checked_rows(rows, layout)?, layout)?.into()
            }
            (None, Some(rows)) => cells(checked_rows(rows, layout)?, layout)?.into(),
            _ => return Err("a maze has either `cells` or, if it is square, `tiles`".into()),
        })
    }
}

/// Checks that the rows have the stated size. This comes before the grid is made, so that a short
/// file cannot claim a great deal of memory.
fn checked_rows<'a>(rows: &'a [SavedRow<'a>], layout: Layout) -> Result<&'a [SavedRow<'a>], String> {
    if rows.len() != layout.rows() {
        return Err(format!("the size gives {} rows, but there are {}", layout.rows(), rows.len()));
    }
    match rows.iter().enumerate().find(|(row, text)| text.0.len() != layout.row_len(*row)) {
        Some((row, _)) => Err(format!("row {row} should have {} characters", layout.row_len(row))),
        None => Ok(rows),
    }
}

fn tiles(rows: &[SavedRow], layout: Layout) -> Result<TileGrid, String> {
    let mut tiles = TileGrid::walled(layout.rows(), layout.cols()).map_err(|error| error.to_string())?;
    let floor = tiles.floor_mut();
    for (row, text) in rows.iter().enumerate() {
        for nth in 0..floor.words_per_row() {
            let word = RowPattern::packed(*b"10").floor_word(text.0.as_bytes(), layout.cols(), nth);
            floor.set_row_word(row, nth, word.ok_or_else(|| format!("row {row} holds more than 0 and 1"))?);
        }
    }
    Ok(tiles)
}

fn cells(rows: &[SavedRow], layout: Layout) -> Result<CellGrid, String> {
    let (mut cells, sides) = (CellGrid::walled(layout), owned_sides(layout.shape()));
    let digits = || layout.positions().zip(rows.iter().flat_map(|text| text.0.bytes()));
    digits().filter(|&(_, digit)| digit == b'#').for_each(|(pos, _)| cells.remove(pos));
    for (pos, digit) in digits().filter(|&(_, digit)| digit != b'#') {
        let bits = digit.wrapping_sub(b'0');
        let mut open = sides.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        let all_open = open.all(|(_, &side)| {
            cells.set_wall(pos, side, false);
            cells.step(pos, side).is_some()
        });
        if !all_open || bits >> sides.len() != 0 {
            return Err(format!("cell {pos} is neither `#` nor a digit whose passages lead to cells"));
        }
    }
    Ok(cells)
}

pub(crate) fn write(maze: &Maze, _: WriteOptions, out: &mut dyn Write) -> Result<bool, WriteError> {
    let layout = maze.layout();
    let (shape, rows, cols) = (layout.shape(), layout.rows(), layout.cols());
    write!(out, r#"{{"mazekit":{VERSION},"shape":"{shape}","rows":{rows},"cols":{cols}"#)?;
    for (key, ends) in [("starts", maze.starts()), ("goals", maze.goals())] {
        write_key(key, &Vec::from_iter(ends.iter().map(|pos| (pos.row, pos.col))), out)?;
    }
    write_walls(maze, out)?;
    out.write_all(b"}\n")?;
    Ok(true)
}

fn write_key(key: &str, value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    write!(out, r#","{key}":"#)?;
    Ok(serde_json::to_writer(out, value)?)
}

fn write_walls(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    write!(out, r#","{}":[""#, if maze.grid().as_tiles().is_some() { "tiles" } else { "cells" })?;
    let rows = maze.layout().rows();
    (0..rows).try_for_each(|row| {
        let ending: &[u8] = if row + 1 < rows { b"\",\"" } else { b"\"]" };
        match maze.grid() {
            Grid::Tiles(tiles) => DIGITS.write_row(tiles.floor(), row, &mut &[][..], ending, out),
            Grid::Cells(cells) => write_cells(cells, row, out).and_then(|()| out.write_all(ending)),
        }
    })
}

fn write_cells(cells: &CellGrid, row: usize, out: &mut dyn Write) -> io::Result<()> {
    let len = cells.layout().row_len(row);
    (0..len.div_ceil(64)).try_for_each(|nth| {
        let mut text = [b'0'; 64];
        for (bit, plane) in cells.passages().iter().enumerate() {
            let word = plane.row_word(row, nth);
            text.iter_mut().enumerate().for_each(|(col, digit)| *digit |= ((word >> col & 1) as u8) << bit);
        }
        let removed = cells.removed().map_or(0, |removed| removed.row_word(row, nth));
        text.iter_mut()
            .enumerate()
            .filter(|(col, _)| removed >> col & 1 == 1)
            .for_each(|(_, digit)| *digit = b'#');
        out.write_all(&text[..(len - 64 * nth).min(64)])
    })
}
