//! Reads one maze as a [`Dialect`] says, and guesses nothing.

mod body;
mod header;
mod regular;

pub(super) use header::check_end;
pub(super) use regular::RegularCase;
pub(crate) use regular::read_regular_case;

use mazekit_grid::{Maze, Pos};

use super::dialect::{Dialect, EndsRule};
use crate::ReadError;
use crate::ends::{EndHints, NAMES};
use crate::input::ReaderInput;
use crate::symbol::Symbol;

/// Reads the next maze's tiles and gives what is known of its ends, or nothing after the last maze.
pub(super) fn read(
    input: &mut ReaderInput,
    dialect: Dialect,
    maze: &mut Maze,
) -> Result<Option<EndHints>, ReadError> {
    let Some(header) = header::read(input, dialect)? else { return Ok(None) };
    maze.refill_tiles(|tiles| body::read(input, dialect, header, tiles))?;
    input.text.regular = RegularCase::after(input, dialect);
    let mut hints = input.finish_rows(maze)?;
    for (which, name) in NAMES.into_iter().enumerate() {
        let end = match dialect.ends {
            None => continue,
            Some(EndsRule::Corners) => [Pos::default(), maze.layout().last()][which],
            Some(EndsRule::Header { .. }) => header.ends[which],
            Some(EndsRule::Marks { start, goal }) => {
                let symbol = Symbol::Char([start, goal][which].into());
                let missing = || format!("no {symbol} marks the {name} of maze {}", input.count + 1);
                let found = hints.marks.iter().find(|mark| mark.0 == symbol);
                found.ok_or_else(|| input.source.fail_at(header.line, missing()))?.1
            }
        };
        hints.stated[which] = Some(vec![end]);
    }
    Ok(Some(hints))
}
