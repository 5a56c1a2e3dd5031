//! What a strategy is asked and what it finds, with the arithmetic of square moves that they all use.

use mazekit_grid::{Maze, Move, Order, Pos};

/// The ends and the tie-break of one search. Both lists of ends are sorted. By the time a strategy sees
/// them, each has a place on the floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Query<'a> {
    pub(crate) starts: &'a [Pos],
    pub(crate) goals: &'a [Pos],
    pub(crate) order: Order,
}

/// A query with one start and one goal, both on the floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PairQuery {
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
    pub(crate) order: Order,
}

/// What a strategy has proved. One that cannot tell returns `None` instead, and leaves the moves empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// The canonical route's ends. Its moves are in the list that the strategy was given.
    Found {
        start: Pos,
        goal: Pos,
    },
    Unreachable,
}

impl<'a> Query<'a> {
    #[inline]
    pub(crate) fn of(maze: &'a Maze, order: Order) -> Self {
        Self { starts: maze.starts(), goals: maze.goals(), order }
    }

    /// The same query in the form that most strategies need, if it has one start and one goal.
    #[inline]
    pub(crate) fn as_pair(self) -> Option<PairQuery> {
        let (&[start], &[goal]) = (self.starts, self.goals) else { return None };
        Some(PairQuery { start, goal, order: self.order })
    }
}

impl PairQuery {
    #[inline]
    pub(crate) fn found(self) -> Finding {
        Finding::Found { start: self.start, goal: self.goal }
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

/// The change in row and in column, worked out without a branch.
#[inline(always)]
fn heading(step: Move) -> (isize, isize) {
    let is = |other| isize::from(step == other);
    (is(Move::Down) - is(Move::Up), is(Move::Right) - is(Move::Left))
}

/// The steps between two squares if there were no walls. One that has [`moved`] off the grid is very far.
#[inline(always)]
pub(crate) fn manhattan(a: Pos, b: Pos) -> usize {
    a.row.abs_diff(b.row).saturating_add(a.col.abs_diff(b.col))
}
