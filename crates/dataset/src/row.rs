//! One solved maze, before it takes a format.

use std::cmp::Ordering::{Greater, Less};

use mazekit_grid::{Maze, Move, Pos, Route, TileGrid};

use crate::Column;

pub(crate) struct Row<'a> {
    /// The maze's number in its generator's series.
    pub(crate) index: u64,
    pub(crate) hash: u128,
    /// In the table's unit: the maze as tiles, unless the table holds cells.
    pub(crate) maze: &'a Maze,
    pub(crate) tiles: &'a TileGrid,
    /// The route through `maze`.
    pub(crate) moves: Option<&'a [Move]>,
    /// Each further column, with a number for each of `tiles`.
    pub(crate) columns: Vec<(Column, Vec<i32>)>,
}

impl Row<'_> {
    /// The start and the goal.
    pub(crate) fn ends(&self) -> [Pos; 2] {
        [self.maze.starts()[0], self.maze.goals()[0]]
    }

    /// The start's row and column, the goal's, and the steps or -1.
    pub(crate) fn numbers(&self) -> [i32; 5] {
        let [start, goal] = self.ends();
        let steps = self.moves.map_or(-1, |moves| moves.len() as i32);
        [start.row as i32, start.col as i32, goal.row as i32, goal.col as i32, steps]
    }

    /// Appends the hash as 32 lower-case hex digits.
    pub(crate) fn push_hash(&self, text: &mut Vec<u8>) {
        let mut digits = [0; 32];
        hex::encode_to_slice(self.hash.to_be_bytes(), &mut digits).expect("16 bytes take 32 digits");
        text.extend(digits);
    }

    /// Appends one row of the grid as `0` for floor and `1` for wall.
    #[inline]
    pub(crate) fn push_grid_line(&self, row: usize, text: &mut Vec<u8>) {
        let floor = self.tiles.floor();
        let end = text.len() + floor.cols();
        for nth in 0..floor.words_per_row() {
            let mut walls = !floor.row_word(row, nth);
            for _ in 0..(floor.cols() - 64 * nth).min(64).div_ceil(8) {
                text.extend_from_slice(&(spread(walls as u8) | u64::from_le_bytes([b'0'; 8])).to_le_bytes());
                walls >>= 8;
            }
        }
        text.truncate(end);
    }

    /// The route's letters, or none without a route.
    pub(crate) fn letters(&self) -> impl Iterator<Item = u8> {
        self.moves.unwrap_or_default().iter().map(|step| step.letter() as u8)
    }

    /// The route's places, both ends included, or none without a route.
    pub(crate) fn places(&self) -> impl Iterator<Item = Pos> {
        let [start, _] = self.ends();
        let rest = self.moves.unwrap_or_default().iter().scan(start, |at, &step| {
            at.row = at.row + usize::from(step == Move::Down) - usize::from(step == Move::Up);
            at.col = at.col + usize::from(step == Move::Right) - usize::from(step == Move::Left);
            Some(*at)
        });
        self.moves.map(|_| start).into_iter().chain(rest)
    }
}

/// Moves bit `i` to the lowest bit of byte `i`.
pub(crate) fn spread(bits: u8) -> u64 {
    static SPREAD: [u64; 256] = {
        let (mut table, mut bits) = ([0; 256], 1);
        while bits < 256 {
            table[bits] = table[bits >> 1] << 8 | bits as u64 & 1;
            bits += 1;
        }
        table
    };
    SPREAD[usize::from(bits)]
}

/// Turns a route between cells into the one through their `walled` tiles, which saves searching
/// twice as many places: two moves for each, and one through a gap at either end.
pub(crate) fn widen(route: &Route, walled: &Maze, moves: &mut Vec<Move>) {
    let (start, goal) = (walled.starts()[0], walled.goals()[0]);
    let tile = |cell: Pos| Pos::new(2 * cell.row + 1, 2 * cell.col + 1);
    let step = |from: Pos, to: Pos| match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
        (Less, _) => Some(Move::Up),
        (Greater, _) => Some(Move::Down),
        (_, Less) => Some(Move::Left),
        (_, Greater) => Some(Move::Right),
        _ => None,
    };
    moves.clear();
    // Both ends of a maze of one cell may share a gap.
    if start != goal {
        moves.extend(step(start, tile(route.start())));
        let first = moves.len();
        moves.resize(first + 2 * route.steps(), Move::Up);
        moves[first..]
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(route.moves())
            .for_each(|(pair, &step)| *pair = [step; 2]);
        moves.extend(step(tile(route.goal()), goal));
    }
}
