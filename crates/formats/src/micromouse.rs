//! Micromouse files that list each cell's walls: the mms simulator's `.num`, and binary `.maz`.

use mazekit_grid::{Layout, Maze, Pos};

use crate::ends::EndHints;
use crate::input::ReaderInput;
use crate::source::Line;
use crate::symbol::{number, words};
use crate::{ReadError, drawing, wall_list};

/// The start cell has the outer wall to its south and west.
const CORNER: u8 = 0b1100;

/// A cell's X, its Y from the south, and its wall bits: north 1, east 2, south 4 and west 8.
type MouseCell = (usize, usize, u8);

/// The bottom left cell, and the one, two or four in the centre.
pub(crate) fn usual_ends(layout: Layout) -> [Option<Vec<Pos>>; 2] {
    let middle = |len: usize| (len - 1) / 2..=len / 2;
    let centre =
        middle(layout.rows()).flat_map(|row| middle(layout.cols()).map(move |col| Pos::new(row, col)));
    [Some(vec![Pos::new(layout.rows() - 1, 0)]), Some(centre.collect())]
}

pub(crate) fn is_contest_size(layout: Layout) -> bool {
    matches!((layout.rows(), layout.cols()), (16, 16) | (32, 32))
}

/// Whether a file's first bytes are wall bits, and not the empty lines that share their values.
pub(crate) fn is_binary(head: &[u8]) -> bool {
    matches!(head, [12..=15, rest @ ..] if rest.len() >= 3 && rest[..3].iter().all(|&byte| byte < 16))
        && !head[..4].iter().all(|byte| b"\r\n\t".contains(byte))
}

pub(crate) fn begins(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    Ok(drawing::begins_micromouse(input, line)? || begins_list(input, line)?)
}

/// Whether a `.num` list of cells begins here. A matrix of six columns looks the same until a
/// coordinate passes 1, so up to five lines are looked at.
fn begins_list(input: &mut ReaderInput, first: Line) -> Result<bool, ReadError> {
    if input.options.from.is_some() {
        return Ok(cell_of(input.source.text(first)).is_some());
    }
    let (mut next, mut seen) = (Some(first), Vec::new());
    while let Some(line) = next
        && let Some((x, y, walls)) = cell_of(input.source.text(line))
        && !seen.contains(&(x, y))
        && (!seen.is_empty() || (x, y, walls & CORNER) == (0, 0, CORNER))
    {
        if x.max(y) > 1 {
            return Ok(seen.len() > 1 && x.max(y) == 2);
        }
        seen.push((x, y));
        next = input.source.filled_line_after(line)?;
    }
    Ok(false)
}

fn cell_of(line: &[u8]) -> Option<MouseCell> {
    let mut words = words(line).map(|(_, word)| word);
    Some((number(words.next()?)?, number(words.next()?)?, wall_list::four_bits(words, [0, 1, 2, 3])?))
}

pub(crate) fn read(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    let source = &mut input.source;
    if source.filled_line()?.is_none_or(|first| cell_of(source.text(first)).is_none()) {
        return drawing::read(input, maze);
    }
    let mut cells = Vec::new();
    while let Some(line) = source.filled_line()? {
        let cause = "expected `X Y N E S W`, with 1 for a wall and 0 for none";
        cells.push(cell_of(source.text(line)).ok_or_else(|| source.fail_in(line, 0, cause))?);
        source.pass(line);
    }
    finish(input, cells, maze)
}

pub(crate) fn read_binary(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    if input.count > 0 {
        return Ok(false);
    }
    let bytes = input.source.hold(32 * 32 + 1)?;
    let side = bytes.len().isqrt();
    if !matches!(bytes.len(), 256 | 1024) {
        return Err(input
            .source
            .fail("this is not text, and a binary micromouse maze has 256 or 1024 bytes"));
    }
    let cells = bytes.iter().enumerate().map(|(index, &walls)| (index / side, index % side, walls)).collect();
    finish(input, cells, maze)
}

fn finish(input: &mut ReaderInput, cells: Vec<MouseCell>, maze: &mut Maze) -> Result<bool, ReadError> {
    let top = cells.iter().map(|cell| cell.1).max().unwrap_or(0);
    let cells = cells.into_iter().map(|(x, y, walls)| (Pos::new(top - y, x), walls)).collect();
    *maze = Maze::new(wall_list::grid(input, cells, |pos| format!("X {} Y {}", pos.col, top - pos.row))?);
    input.finish(maze, &EndHints { usual: usual_ends(maze.layout()), ..EndHints::default() })
}
