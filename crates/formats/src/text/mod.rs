//! Plain grids in text: digit matrices, CSV and character mazes, alone or under size lines.

mod body;
mod framing;
mod regular;
mod sample;
mod spelling;
mod title;
mod write;

pub(crate) use framing::{Framing, is_size_line};
pub(crate) use regular::read_regular_case;
pub use regular::read_regular_rows;
pub(crate) use spelling::{OffsetCause, Spelling, not_a_tile};
pub(crate) use title::{begins, is_title, skip_heading};
pub(crate) use write::{write_chars, write_csv, write_matrix};

use mazekit_grid::Maze;

use crate::input::ReaderInput;
use crate::{Format, ReadError};

pub(crate) fn read(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    let Some(heading) = framing::next_heading(input)? else { return Ok(false) };
    let has_commas = maze.refill_tiles(|tiles| body::read(input, heading, tiles))?;
    let mut hints = input.finish_rows(maze)?;
    let are_digits = input.rows.are_digits();
    if are_digits && heading.size.is_some() {
        hints.openings.clear();
    }
    input.format = Some(match (has_commas, are_digits) {
        (true, _) => Format::Csv,
        (_, true) => Format::Matrix,
        _ => Format::Chars,
    });
    regular::allow(input);
    input.finish(maze, &hints)
}
