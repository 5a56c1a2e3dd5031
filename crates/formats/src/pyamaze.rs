//! The CSV that Python's pyamaze saves: `"(row, col)",E,W,N,S` from 1, with 1 for an open side.

use mazekit_grid::{Maze, Pos};

use crate::ends::EndHints;
use crate::input::ReaderInput;
use crate::source::Line;
use crate::symbol::{is_separator, number, split};
use crate::{ReadError, wall_list};

fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    split(line, |_, symbol| is_separator(symbol) || "\"()".contains(symbol)).map(|(_, field)| field)
}

pub(crate) fn begins(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    Ok(wall_bits(input.source.text(line)).is_some())
}

/// The wall bit of each column after the cell's, if this is the header.
fn wall_bits(header: &[u8]) -> Option<[u8; 4]> {
    let (mut names, mut bits) = (fields(header), [0; 4]);
    names.next().filter(|name| name.eq_ignore_ascii_case(b"cell"))?;
    for bit in &mut bits {
        let name = names.next()?;
        *bit = [b"N", b"E", b"S", b"W"].iter().position(|side| name.eq_ignore_ascii_case(*side))? as u8;
    }
    (0..4).all(|bit| bits.contains(&bit)).then_some(bits)
}

pub(crate) fn read(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    let (source, mut cells) = (&mut input.source, Vec::new());
    let Some(header) = source.filled_line()? else { return Ok(false) };
    let Some(bits) = wall_bits(source.text(header)) else { return Ok(false) };
    source.pass(header);
    while let Some(line) = source.filled_line()? {
        let cause = "expected `\"(ROW, COL)\",E,W,N,S`, with 1 for an open side and 0 for a wall";
        cells.push(cell_of(source.text(line), bits).ok_or_else(|| source.fail_in(line, 0, cause))?);
        source.pass(line);
    }
    *maze = Maze::new(wall_list::grid(input, cells, |pos| format!("({}, {})", pos.row + 1, pos.col + 1))?);
    // pyamaze runs from the bottom right to the top left.
    let usual = [maze.layout().last(), Pos::default()].map(|end| Some(vec![end]));
    input.finish(maze, &EndHints { usual, ..EndHints::default() })
}

fn cell_of(line: &[u8], bits: [u8; 4]) -> Option<wall_list::ListedCell> {
    let mut fields = fields(line);
    let mut coordinate = || number(fields.next()?)?.checked_sub(1);
    let pos = Pos::new(coordinate()?, coordinate()?);
    Some((pos, !wall_list::four_bits(fields.take(4), bits)?))
}
