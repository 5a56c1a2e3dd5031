//! The working copy of a maze, with one byte for each place, in any shape.
//!
//! A finished maze packs its walls into bits, which are slow to change one at a time. So carving,
//! braiding, cutting and searching work here instead, where a cell is an index and its neighbour is
//! found by an addition. `topology` numbers the cells, and `packing` converts from and to bits.
//!
//! A cell's byte is its state:
//!
//! | Bits | Meaning |
//! |---|---|
//! | 7 | [`FREE`] |
//! | 6 | [`JOINED`] |
//! | 3 to 5 | whatever the running algorithm needs |
//! | 0 to 2 | [`PASSAGES`] |

mod breadth_first;
mod cell_list;
mod packing;
mod sides;
mod topology;

use mazekit_grid::{Layout, Pos};

pub(crate) use self::cell_list::CellList;
pub(crate) use self::sides::Sides;
pub(crate) use self::topology::{Hexagons, Rings, Squares, Topology, Triangles};
use crate::{progress::CarveProgress, random::RandomStream, region::random_place};

/// Marks a cell that the carving or the search has not reached.
pub(crate) const FREE: u8 = 1 << 7;
/// Marks a cell that the carving or the search has reached.
pub(crate) const JOINED: u8 = 1 << 6;
/// The passages that a cell holds, with one bit for each plane of a `CellGrid`. A passage is held by
/// only one of the two cells that it connects.
const PASSAGES: u8 = 0b111;

/// Picks the instance of a generic function for a shape's [`Topology`], so that the shape is tested
/// once and not inside the function's loops.
macro_rules! for_shape {
    ($shape:expr, $function:ident) => {
        match $shape {
            mazekit_grid::Shape::Hex => $function::<$crate::byte_grid::Hexagons>,
            mazekit_grid::Shape::Triangle => $function::<$crate::byte_grid::Triangles>,
            mazekit_grid::Shape::Polar => $function::<$crate::byte_grid::Rings>,
            _ => $function::<$crate::byte_grid::Squares>,
        }
    };
}
pub(crate) use for_shape;

/// A maze that is being worked on, whose cells are numbered by the topology `T`.
pub(crate) struct ByteGrid<'a, T> {
    pub(crate) layout: Layout,
    pub(crate) topology: T,
    /// The state of each cell. Numbers that are not cells, such as those around the edge, have 0 and so
    /// are neither free nor joined.
    pub(crate) states: Vec<u8>,
    /// Counts the cells joined.
    pub(crate) progress: CarveProgress<'a>,
}

impl<T: Topology> ByteGrid<'_, T> {
    pub(crate) fn cell(&self, pos: Pos) -> usize {
        self.topology.row_start(pos.row) + pos.col
    }

    pub(crate) fn pos(&self, cell: usize) -> Pos {
        let row = self.topology.row(cell);
        Pos::new(row, cell - self.topology.row_start(row))
    }

    /// The numbers from the first cell to the last, including those between rows that are not cells.
    pub(crate) fn numbers(&self) -> std::ops::Range<usize> {
        self.topology.row_start(0)..self.cell(self.layout.last()) + 1
    }

    /// Whether a cell has any of these state bits.
    #[inline(always)]
    pub(crate) fn is(&self, cell: usize, states: u8) -> bool {
        self.states[cell] & states != 0
    }

    #[inline(always)]
    pub(crate) fn neighbour(&self, cell: usize, side: usize) -> usize {
        self.topology.neighbour(cell, side)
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

    /// Joins a random free cell, from which the maze can grow, and returns it.
    ///
    /// This runs once, but must still be inlined. Once the grid's address has been passed to a call,
    /// the compiler reloads the grid's fields after every write in the carving loop.
    #[inline(always)]
    pub(crate) fn join_random_cell(&mut self, stream: &mut RandomStream) -> usize {
        let cell = self.cell(random_place(self.layout, stream, |pos| self.is(self.cell(pos), FREE)));
        self.states[cell] = JOINED;
        self.progress.advance(1);
        cell
    }

    /// Opens a passage from a joined cell to its free neighbour on one side, and returns that neighbour.
    #[inline(always)]
    pub(crate) fn join_neighbour(&mut self, cell: usize, side: usize) -> usize {
        let (next, [here, there]) = (self.neighbour(cell, side), self.topology.passage(cell, side));
        self.states[cell] |= here;
        self.states[next] = JOINED | there;
        self.topology.note_passage(cell, next);
        self.progress.advance(1);
        next
    }

    /// Opens a passage from a new cell to its neighbour on one side, and returns that neighbour. It is
    /// the new cell that becomes joined.
    #[inline(always)]
    pub(crate) fn join_to_neighbour(&mut self, cell: usize, side: usize) -> usize {
        self.states[cell] = JOINED | self.states[cell] & PASSAGES;
        self.toggle(cell, side);
        self.topology.note_passage(self.neighbour(cell, side), cell);
        self.progress.advance(1);
        self.neighbour(cell, side)
    }
}
