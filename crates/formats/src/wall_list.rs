//! Files that list the four walls of each cell.

use mazekit_grid::{CellGrid, Layout, Move, Pos};

use crate::ReadError;
use crate::input::ReaderInput;
use crate::symbol::Symbol;

/// A cell, with a bit for a wall to its north, east, south and west, lowest first.
pub(crate) type ListedCell = (Pos, u8);

/// The rest of a line as the four wall bits, if it is four digits. `bits` gives each one's place.
pub(crate) fn four_bits<'a>(mut words: impl Iterator<Item = &'a [u8]>, bits: [u8; 4]) -> Option<u8> {
    let add = |all, bit: u8| match Symbol::of_word(words.next()?)? {
        Symbol::Char('0') => Some(all),
        symbol => (symbol == Symbol::Char('1')).then_some(all | 1 << bit),
    };
    bits.into_iter().try_fold(0, add).filter(|_| words.next().is_none())
}

/// The grid of these cells, each of which must be listed once. `name` spells one as the file does.
pub(crate) fn grid(
    input: &mut ReaderInput,
    mut cells: Vec<ListedCell>,
    name: impl Fn(Pos) -> String,
) -> Result<CellGrid, ReadError> {
    cells.sort_unstable();
    let len = |side: fn(&ListedCell) -> usize| cells.iter().map(side).max().unwrap_or(0).saturating_add(1);
    let layout = Layout::square(len(|cell| cell.0.row), len(|cell| cell.0.col))
        .map_err(|error| input.source.fail(error))?;
    if let Some(pair) = cells.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(input.source.fail(format_args!("cell {} is listed twice", name(pair[0].0))));
    }
    let mut listed = cells.iter().map(|cell| cell.0);
    if let Some(missing) = layout.positions().find(|&due| listed.next() != Some(due)) {
        return Err(input.source.fail(format_args!("cell {} is missing", name(missing))));
    }
    let mut grid = CellGrid::walled(layout);
    for &(pos, walls) in &cells {
        for (side, bit, opposite) in [(Move::Right, 1, 3), (Move::Down, 2, 0)] {
            let Some(next) = layout.neighbour(pos, side) else { continue };
            let (here, there) =
                (walls >> bit & 1, cells[next.row * layout.cols() + next.col].1 >> opposite & 1);
            if here != there {
                input.notes.say("one-sided", || {
                    format!(
                        "only one of cells {} and {} has the wall between them, which was kept",
                        name(pos),
                        name(next)
                    )
                });
            }
            grid.set_wall(pos, side, here | there == 1);
        }
    }
    Ok(grid)
}
