//! One solved maze, before it takes a format.

use mazekit_grid::{Maze, Move, Pos, Route, TileGrid};

pub(crate) struct Row<'a> {
    /// The maze's number in its generator's series.
    pub(crate) index: u64,
    pub(crate) hash: u128,
    /// In the table's unit: the maze as tiles, unless the table holds cells.
    pub(crate) maze: &'a Maze,
    pub(crate) tiles: &'a TileGrid,
    /// Through `maze`.
    pub(crate) route: Option<&'a Route>,
}

impl Row<'_> {
    /// The start and the goal.
    pub(crate) fn ends(&self) -> [Pos; 2] {
        [self.maze.starts()[0], self.maze.goals()[0]]
    }

    /// The start's row and column, the goal's, and the steps or -1.
    pub(crate) fn numbers(&self) -> [i32; 5] {
        let [start, goal] = self.ends();
        let steps = self.route.map_or(-1, |route| route.steps() as i32);
        [start.row as i32, start.col as i32, goal.row as i32, goal.col as i32, steps]
    }

    /// Appends the hash as 32 lower-case hex digits.
    pub(crate) fn push_hash(&self, text: &mut Vec<u8>) {
        let mut digits = [0; 32];
        hex::encode_to_slice(self.hash.to_be_bytes(), &mut digits).expect("16 bytes take 32 digits");
        text.extend(digits);
    }

    /// Appends one row of the grid as `0` for floor and `1` for wall.
    pub(crate) fn push_grid_line(&self, row: usize, text: &mut Vec<u8>) {
        let floor = self.tiles.floor();
        let end = text.len() + floor.cols();
        for nth in 0..floor.words_per_row() {
            let walls = (!floor.row_word(row, nth)).to_le_bytes();
            for &eight in walls.iter().take((end - text.len()).div_ceil(8)) {
                text.extend_from_slice(&(spread(eight) | u64::from_le_bytes([b'0'; 8])).to_le_bytes());
            }
        }
        text.truncate(end);
    }
}

/// Moves bit `i` to the lowest bit of byte `i`.
pub(crate) fn spread(bits: u8) -> u64 {
    let own_bit = (u64::from(bits) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
    (own_bit + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101
}

pub(crate) fn letters(moves: &[Move]) -> impl Iterator<Item = u8> {
    moves.iter().map(|step| step.letter() as u8)
}

/// As `Route::positions` for squares, without its tests of shape and bounds at every step.
pub(crate) fn places(route: &Route) -> impl Iterator<Item = Pos> {
    let rest = route.moves().iter().scan(route.start(), |at, &step| {
        at.row = at.row + usize::from(step == Move::Down) - usize::from(step == Move::Up);
        at.col = at.col + usize::from(step == Move::Right) - usize::from(step == Move::Left);
        Some(*at)
    });
    std::iter::once(route.start()).chain(rest)
}
