//! [`Route`]: a start and the moves that lead on from it.

use std::fmt;

use crate::{Layout, Move, Pos};

/// A walk through a layout: where it starts and the moves it makes. It takes one byte a step.
///
/// ```
/// use mazekit_grid::{Layout, Move, Pos, Route};
///
/// let layout = Layout::square(2, 2)?;
/// let route = Route::new(layout, Pos::new(0, 0), vec![Move::Down, Move::Right]).unwrap();
/// assert_eq!((route.steps(), route.goal()), (2, Pos::new(1, 1)));
/// assert_eq!(route.to_string(), "DR");
/// # Ok::<(), mazekit_grid::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Route {
    layout: Layout,
    start: Pos,
    goal: Pos,
    moves: Vec<Move>,
}

impl Route {
    /// The walk that makes `moves` from `start`, if it stays inside the layout.
    pub fn new(layout: Layout, start: Pos, moves: Vec<Move>) -> Option<Self> {
        let goal = moves.iter().try_fold(start, |pos, &step| layout.neighbour(pos, step))?;
        layout.contains(start).then_some(Self { layout, start, goal, moves })
    }

    /// The first place.
    #[inline]
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The last place.
    #[inline]
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// The number of moves, which is one less than the number of places.
    #[inline]
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// The moves, in order.
    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The layout that the route runs through.
    #[inline]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Every place on the route, both ends included.
    #[inline]
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone {
        let rest = self.moves.iter().scan(self.start, |pos, &step| {
            *pos = self.layout.neighbour(*pos, step)?;
            Some(*pos)
        });
        std::iter::once(self.start).chain(rest)
    }

    /// The moves, for a solver to overwrite in place before it calls `set_ends`.
    #[doc(hidden)]
    #[inline]
    pub fn moves_mut(&mut self) -> &mut Vec<Move> {
        &mut self.moves
    }

    /// Records where the moves begin and end, on trust.
    #[doc(hidden)]
    #[inline]
    pub fn set_ends(&mut self, layout: Layout, start: Pos, goal: Pos) {
        (self.layout, self.start, self.goal) = (layout, start, goal);
    }
}

/// No steps, at `(0,0)` of a single square.
impl Default for Route {
    fn default() -> Self {
        let layout = Layout::square(1, 1).expect("1x1 is a valid size");
        Self { layout, start: Pos::default(), goal: Pos::default(), moves: Vec::new() }
    }
}

/// Prints the move string, such as `DDRR`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.moves.iter().map(|step| step.letter()).collect::<String>())
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Route {} {self} {}", self.start, self.goal)
    }
}
