//! What a strategy is asked, and what it answers.

use mazekit_grid::{Move, Order, Pos};

/// Both lists of ends are sorted, and each has a place on the floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Query<'a> {
    pub(crate) starts: &'a [Pos],
    pub(crate) goals: &'a [Pos],
    pub(crate) order: Order,
}

/// A query with one start and one goal, both on the floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trip {
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
    pub(crate) order: Order,
}

/// A strategy that cannot answer returns `None` instead, and leaves the moves empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The canonical route's ends. Its moves are in the list that the strategy was given.
    Found {
        start: Pos,
        goal: Pos,
    },
    Unreachable,
}

impl Query<'_> {
    #[inline]
    pub(crate) fn trip(self) -> Option<Trip> {
        let (&[start], &[goal]) = (self.starts, self.goals) else { return None };
        Some(Trip { start, goal, order: self.order })
    }
}

impl Trip {
    #[inline]
    pub(crate) fn found(self) -> Answer {
        Answer::Found { start: self.start, goal: self.goal }
    }
}

/// How a square move changes an index when rows are `stride` apart.
#[inline(always)]
pub(crate) fn offset(step: Move, stride: usize) -> isize {
    let (rows, cols) = heading(step);
    rows * stride as isize + cols
}

/// The place one square move away. Off the top or left it wraps round, to outside any grid.
#[inline(always)]
pub(crate) fn moved(pos: Pos, step: Move) -> Pos {
    let (rows, cols) = heading(step);
    Pos::new(pos.row.wrapping_add_signed(rows), pos.col.wrapping_add_signed(cols))
}

#[inline(always)]
fn heading(step: Move) -> (isize, isize) {
    let is = |other| isize::from(step == other);
    (is(Move::Down) - is(Move::Up), is(Move::Right) - is(Move::Left))
}

/// The steps between two squares if there were no walls.
#[inline(always)]
pub(crate) fn manhattan(a: Pos, b: Pos) -> usize {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
}
