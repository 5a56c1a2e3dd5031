//! The text that the maze-dataset package reads with its `AOTP_UT` tokenizers.

use std::io::{self, Write};

use mazekit_grid::Pos;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Table, push_number};
use crate::Column;
use crate::row::Row;
use crate::staged::StagedFile;

pub(crate) struct Tokens(StagedFile);

impl Table for Tokens {
    const HOLDS_CELLS: bool = true;

    fn new(file: StagedFile, _: [usize; 2], _: &[Column]) -> io::Result<Self> {
        Ok(Self(file))
    }

    fn encode(row: &Row<'_>, line: &mut Vec<u8>) {
        let passages = shuffled_passages(row);
        line.extend(b"<ADJLIST_START>");
        for [from, to] in passages {
            push_cell(line, from);
            line.extend(b" <-->");
            push_cell(line, to);
            line.extend(b" ;");
        }
        let [start, goal] = row.ends();
        line.extend(b" <ADJLIST_END> <ORIGIN_START>");
        push_cell(line, start);
        line.extend(b" <ORIGIN_END> <TARGET_START>");
        push_cell(line, goal);
        line.extend(b" <TARGET_END>");
        // The package refuses an empty path, and reads a line without one as a maze with ends.
        if row.moves.is_some() {
            line.extend(b" <PATH_START>");
            row.places().for_each(|cell| push_cell(line, cell));
            line.extend(b" <PATH_END>");
        }
        line.push(b'\n');
    }

    fn push(&mut self, line: &[u8]) -> io::Result<()> {
        self.0.write_all(line)
    }

    fn finish(self, _: &dyn Fn(f64)) -> io::Result<StagedFile> {
        Ok(self.0)
    }
}

/// Every pair of joined cells, in random order and facing either way, so that a model cannot
/// lean on the order. The walls seed it, so equal walls give equal text.
fn shuffled_passages(row: &Row<'_>) -> Vec<[Pos; 2]> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(row.hash as u64);
    let mut passages = Vec::with_capacity(row.maze.layout().place_count());
    let planes = row.maze.grid().as_cells().map_or(&[][..], |cells| cells.passages());
    for (plane, (down, across)) in planes.iter().zip([(0, 1), (1, 0)]) {
        for row in 0..plane.rows() {
            for nth in 0..plane.words_per_row() {
                let mut open = plane.row_word(row, nth);
                while open != 0 {
                    let col = 64 * nth + open.trailing_zeros() as usize;
                    open &= open - 1;
                    let (cells, draw) =
                        ([Pos::new(row, col), Pos::new(row + down, col + across)], random.next_u64());
                    let first = (draw & 1) as usize;
                    passages.push([cells[first], cells[1 - first]]);
                    let len = passages.len();
                    passages.swap(len - 1, ((u128::from(draw) * len as u128) >> 64) as usize);
                }
            }
        }
    }
    passages
}

#[inline(always)]
fn push_cell(line: &mut Vec<u8>, cell: Pos) {
    if cell.row < 10 && cell.col < 10 {
        line.extend_from_slice(&[b' ', b'(', b'0' + cell.row as u8, b',', b'0' + cell.col as u8, b')']);
    } else {
        line.extend(b" (");
        push_number(line, cell.row);
        line.push(b',');
        push_number(line, cell.col);
        line.push(b')');
    }
}
