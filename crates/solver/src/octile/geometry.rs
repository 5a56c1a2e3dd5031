//! Tiles, headings and exact lengths on open floor.
//!
//! A length is one integer, `straight * STRAIGHT + diagonal * DIAGONAL`. The ratio of the two is a
//! convergent of √2, so no fraction with a smaller denominator lies between it and √2. No shortest route
//! has that many moves, so the integers compare exactly as the real lengths do.

use mazekit_grid::{Move, Pos};
use mazekit_level::Cost;

pub(super) const STRAIGHT: u64 = 1_311_738_121;
pub(super) const DIAGONAL: u64 = 1_855_077_841;

/// The eight headings, clockwise. The even ones are straight, and a diagonal lies between its two parts.
pub(super) const HEADINGS: [(Move, i32, i32); 8] = [
    (Move::Right, 0, 1),
    (Move::DownRight, 1, 1),
    (Move::Down, 1, 0),
    (Move::DownLeft, 1, -1),
    (Move::Left, 0, -1),
    (Move::UpLeft, -1, -1),
    (Move::Up, -1, 0),
    (Move::UpRight, -1, 1),
];
/// Stands for the heading of a route that has not moved yet.
pub(super) const AT_REST: usize = 8;

/// The straight and the diagonal moves in a length.
pub(super) fn move_counts(length: u64) -> [u64; 2] {
    // `DIAGONAL` squared is -1 modulo `STRAIGHT`, so its negative is its inverse.
    let diagonal = length % STRAIGHT * (2 * STRAIGHT - DIAGONAL) % STRAIGHT;
    [(length - diagonal * DIAGONAL) / STRAIGHT, diagonal]
}

pub(super) fn cost_of(length: u64) -> Cost {
    let [straight, diagonal] = move_counts(length);
    Cost::ONE * straight + Cost::ONE.diagonal() * diagonal
}

/// The length of a shortest route across so many rows and columns of open floor.
#[inline(always)]
pub(super) fn open_length(rows: u32, cols: u32) -> u64 {
    u64::from(rows.max(cols)) * STRAIGHT + u64::from(rows.min(cols)) * (DIAGONAL - STRAIGHT)
}

/// The two straight headings that make up a diagonal one.
#[inline(always)]
pub(super) fn parts(diagonal: usize) -> [usize; 2] {
    [diagonal - 1, (diagonal + 1) % 8]
}

/// A position with signs, so that it can lie in the frame round the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Site {
    pub(super) row: i32,
    pub(super) col: i32,
}

impl Site {
    pub(super) fn of(pos: Pos) -> Self {
        Self { row: pos.row as i32, col: pos.col as i32 }
    }

    pub(super) fn pos(self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }

    #[inline(always)]
    pub(super) const fn moved(self, heading: usize, steps: u32) -> Self {
        let (_, down, right) = HEADINGS[heading % 8];
        Self { row: self.row + down * steps as i32, col: self.col + right * steps as i32 }
    }

    #[inline(always)]
    pub(super) fn open_length_to(self, to: Self) -> u64 {
        open_length(self.row.abs_diff(to.row), self.col.abs_diff(to.col))
    }

    /// The heading and the steps of a *leg*'s two parts. A leg goes diagonally first, and then straight.
    #[inline(always)]
    pub(super) fn leg_to(self, to: Self) -> [(usize, u32); 2] {
        const BY_SIGNS: [u8; 9] = [5, 6, 7, 4, AT_REST as u8, 0, 3, 2, 1];
        let heading = |down: i32, right: i32| BY_SIGNS[(4 + 3 * down.signum() + right.signum()) as usize];
        let (down, right) = (to.row - self.row, to.col - self.col);
        let diagonal = down.abs().min(right.abs());
        let rest = (down - diagonal * down.signum(), right - diagonal * right.signum());
        [
            (heading(down, right).into(), diagonal as u32),
            (heading(rest.0, rest.1).into(), (rest.0 + rest.1).unsigned_abs()),
        ]
    }
}
