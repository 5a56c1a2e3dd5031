//! A maze being worked on: a byte a place, for any shape.

mod list;
mod packing;
mod sides;
mod sweep;
mod topology;

use mazekit_grid::{Layout, Pos};

pub(crate) use self::list::CellList;
pub(crate) use self::sides::Sides;
pub(crate) use self::topology::{Hexagons, Rings, Squares, Topology, Triangles};
use crate::{progress::Progress, region::random_place, stream::Stream};

/// A cell that the carving or search has not reached.
pub(crate) const FREE: u8 = 1 << 7;
/// A cell that it has.
pub(crate) const JOINED: u8 = 1 << 6;
/// The passages that a cell holds, a bit for each plane of a `CellGrid`.
const PASSAGES: u8 = 0b111;

/// The instance of a generic function for a shape's [`Topology`], so that no loop asks the shape.
macro_rules! for_shape {
    ($shape:expr, $function:ident) => {
        match $shape {
            mazekit_grid::Shape::Hex => $function::<$crate::board::Hexagons>,
            mazekit_grid::Shape::Triangle => $function::<$crate::board::Triangles>,
            mazekit_grid::Shape::Polar => $function::<$crate::board::Rings>,
            _ => $function::<$crate::board::Squares>,
        }
    };
}
pub(crate) use for_shape;

pub(crate) struct Board<'a, T> {
    pub(crate) layout: Layout,
    pub(crate) topology: T,
    /// For each cell [`FREE`] or [`JOINED`], its [`PASSAGES`], and three bits between them for an
    /// algorithm's own use. The numbers that are not cells have 0.
    pub(crate) states: Vec<u8>,
    /// Counts the cells joined.
    pub(crate) progress: Progress<'a>,
}

impl<T: Topology> Board<'_, T> {
    pub(crate) fn cell(&self, pos: Pos) -> usize {
        self.topology.row_start(pos.row) + pos.col
    }

    pub(crate) fn pos(&self, cell: usize) -> Pos {
        let row = self.topology.row(cell);
        Pos::new(row, cell - self.topology.row_start(row))
    }

    /// The numbers from the first cell to the last.
    pub(crate) fn numbers(&self) -> std::ops::Range<usize> {
        self.topology.row_start(0)..self.cell(self.layout.last()) + 1
    }

    /// Whether a cell has any of these states.
    #[inline(always)]
    pub(crate) fn is(&self, cell: usize, states: u8) -> bool {
        self.states[cell] & states != 0
    }

    #[inline(always)]
    pub(crate) fn neighbour(&self, cell: usize, side: usize) -> usize {
        self.topology.neighbour(cell, side)
    }

    /// The neighbour on one side, or the cell itself if it has none there. Standing still changes
    /// the odds of no random walk's tree.
    #[inline(always)]
    pub(crate) fn wander(&self, cell: usize, side: usize) -> usize {
        let next = self.neighbour(cell, side);
        if self.is(next, FREE | JOINED) { next } else { cell }
    }

    /// The sides of a cell whose neighbours have any of these states.
    #[inline(always)]
    pub(crate) fn sides(&self, cell: usize, states: u8) -> Sides {
        let mut sides = Sides::default();
        for side in 0..T::SIDES {
            sides.add_if(self.is(self.neighbour(cell, side), states), side);
        }
        sides
    }

    /// The sides of a cell that have a passage.
    #[inline(always)]
    pub(crate) fn exits(&self, cell: usize) -> Sides {
        let mut exits = Sides::default();
        for side in 0..T::SIDES {
            exits.add_if(self.is_open(cell, side), side);
        }
        exits
    }

    #[inline(always)]
    pub(crate) fn is_open(&self, cell: usize, side: usize) -> bool {
        let [here, there] = self.topology.passage(cell, side);
        self.is(cell, here) | self.is(self.neighbour(cell, side), there)
    }

    /// Opens a side that is shut, or shuts one that is open.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, cell: usize, side: usize) {
        let (next, [here, there]) = (self.neighbour(cell, side), self.topology.passage(cell, side));
        self.states[cell] ^= here;
        self.states[next] ^= there;
    }

    /// Joins a random cell, from which the maze can grow.
    ///
    /// A call that is not inlined would make the carving loop reload the board after every write.
    #[inline(always)]
    pub(crate) fn plant(&mut self, stream: &mut Stream) -> usize {
        let cell = self.cell(random_place(self.layout, stream, |pos| self.is(self.cell(pos), FREE)));
        self.states[cell] = JOINED;
        self.progress.advance(1);
        cell
    }

    /// Joins the free neighbour on one side of a joined cell, and returns it.
    #[inline(always)]
    pub(crate) fn grow(&mut self, cell: usize, side: usize) -> usize {
        let (next, [here, there]) = (self.neighbour(cell, side), self.topology.passage(cell, side));
        self.states[cell] |= here;
        self.states[next] = JOINED | there;
        self.progress.advance(1);
        next
    }

    /// Joins a cell to its neighbour on one side, and returns that neighbour.
    #[inline(always)]
    pub(crate) fn attach(&mut self, cell: usize, side: usize) -> usize {
        self.states[cell] = JOINED | self.states[cell] & PASSAGES;
        self.toggle(cell, side);
        self.progress.advance(1);
        self.neighbour(cell, side)
    }
}
