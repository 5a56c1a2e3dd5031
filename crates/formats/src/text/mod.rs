//! Plain grids in text: digit matrices, CSV and character mazes, alone or under size lines.
//!
//! Each maze is read in two steps. `sniff` looks ahead and makes a [`Dialect`](dialect::Dialect), and
//! holds every guess. `strict` then reads the maze as that dialect says.

pub(crate) mod dialect;
mod sniff;
mod spelling;
mod strict;
mod write;

pub(crate) use sniff::{begins, is_size_line, is_title, skip_heading};
pub(crate) use spelling::{OffsetCause, Spelling, not_a_tile};
pub(crate) use strict::read_regular_case;
pub(crate) use write::{CHARS, end_marks, write_chars, write_csv, write_matrix};

use mazekit_grid::Maze;

use self::dialect::{Sizes, StatedLayout};
use crate::input::ReaderInput;
use crate::{Format, ReadError};

/// What is kept from one maze of a text to the next.
#[derive(Default)]
pub(crate) struct TextState {
    pub(crate) stated: Option<StatedLayout>,
    /// Whether the last maze showed that its tiles are single characters.
    pub(crate) is_packed: bool,
    /// What the first lines showed of the sizes.
    sizes: Sizes,
    /// How many columns a skipped heading named.
    named_columns: Option<usize>,
    /// The number of mazes, if the text begins with it.
    announced: Option<usize>,
    fast_path: Option<strict::FastPath>,
}

pub(crate) fn read(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    let Some(dialect) = sniff::next_dialect(input)? else { return strict::check_end(input) };
    let Some(mut hints) = strict::read(input, dialect, maze)? else { return Ok(false) };
    sniff::after_rows(input, dialect, &mut hints)?;
    input.text.is_packed = matches!(dialect.spelling, Spelling::Columns { .. }) && input.rows.width() > 1;
    input.format = Some(match (dialect.spelling.has_commas(), input.rows.are_digits()) {
        (true, _) => Format::Csv,
        (_, are_digits) if are_digits || input.options.weighted => Format::Matrix,
        _ => Format::Chars,
    });
    input.finish(maze, &hints)
}
