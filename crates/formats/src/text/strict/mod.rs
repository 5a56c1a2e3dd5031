//! Reads one maze as a [`Dialect`] says, and guesses nothing.

mod body;
#[cfg(unix)]
mod bulk;
mod header;
mod regular;
#[cfg(target_arch = "x86_64")]
mod stencil;

pub(super) use header::check_end;
pub(super) use regular::FastPath;
pub(crate) use regular::read_regular_case;

use mazekit_grid::{Layout, Maze, Pos, TileGrid};

use self::header::Header;
use super::dialect::{Dialect, EndsRule, StatedLayout};
use crate::ReadError;
use crate::ends::{EndHints, NAMES};
use crate::error::Cause;
use crate::input::ReaderInput;
use crate::symbol::{Symbol, is_blank};

/// Reads the next maze's tiles and gives what is known of its ends, or nothing after the last maze.
pub(super) fn read(
    input: &mut ReaderInput,
    dialect: Dialect,
    maze: &mut Maze,
) -> Result<Option<EndHints>, ReadError> {
    let Some(header) = header::read(input, dialect)? else { return Ok(None) };
    let mut hints = match header.size.filter(|_| input.text.stated.is_some_and(|stated| !stated.has_tiles)) {
        Some(size) => {
            *maze = open_maze(size).map_err(|cause| input.source.fail_at(header.line, cause))?;
            EndHints::default()
        }
        None => {
            maze.refill_tiles(|tiles| body::read(input, dialect, header, tiles))?;
            FastPath::renew(input, dialect);
            input.finish_rows(maze)?
        }
    };
    if let Some(stated) = input.text.stated {
        hints.stated = stated_ends(input, stated, header, maze.layout(), &hints)?.map(Some);
    }
    Ok(Some(hints))
}

fn open_maze(size: Layout) -> Result<Maze, Cause> {
    /// No rows have to be read to make this maze, so a few digits must not claim much memory.
    const MOST_TILES: usize = 1 << 24;
    match size.place_count() {
        ..=MOST_TILES => Ok(Maze::new(TileGrid::open(size.rows(), size.cols())?)),
        _ => Err(Cause::too_large("a maze that is only a size holds at most 2^24 tiles")),
    }
}

/// The starts and the goals, where a problem says that they are.
fn stated_ends(
    input: &mut ReaderInput,
    stated: StatedLayout,
    header: Header,
    size: Layout,
    hints: &EndHints,
) -> Result<[Vec<Pos>; 2], ReadError> {
    let mut ends = match stated.ends {
        EndsRule::Corners => [Pos::default(), size.last()],
        EndsRule::Footer { origin } => {
            let ends = header::read_ends(&mut input.source, origin, Some(size), stated.has_goal)?;
            input.source.pass_rest_if(is_blank);
            ends
        }
        _ => header.ends,
    }
    .map(|end| vec![end]);
    for (which, mark) in stated.ends.marks().into_iter().enumerate() {
        let Some(symbol) = mark.map(|mark| Symbol::Char(mark.into())) else { continue };
        ends[which] = hints.marks.iter().filter(|mark| mark.0 == symbol).map(|mark| mark.1).collect();
        if ends[which].is_empty() && (stated.has_goal || !stated.may_repeat[which]) {
            let missing = format!("no {symbol} marks the {} of maze {}", NAMES[which], input.count + 1);
            return Err(input.source.fail_at(header.line, missing));
        }
    }
    if !stated.has_goal {
        ends[1] = ends[0].clone();
        ends[0].resize(ends[0].len().max(1), Pos::default());
    }
    Ok(ends)
}
