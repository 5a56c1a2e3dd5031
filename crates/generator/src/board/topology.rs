//! Each shape's cells as numbers, so that a neighbour is an addition away.

use std::hint::select_unpredictable as select;

use mazekit_grid::Layout;

/// The number that stands for every neighbour a cell does not have. It is never a cell.
const NOWHERE: usize = 0;

/// How a shape numbers its cells and their sides.
///
/// A row's cells have consecutive numbers. The numbers between rows are no cells, so a step off
/// the edge needs no test. Every number fits a `u32`.
pub(crate) trait Topology {
    /// The most sides that a cell has.
    const SIDES: usize;
    /// The planes of a `CellGrid`. The first sides hold their passages, in the planes' order.
    const PLANES: usize = Self::SIDES / 2;

    fn new(layout: Layout) -> Self;

    /// The first cell of a row. The row after the last has one too.
    fn row_start(&self, row: usize) -> usize;

    fn row(&self, cell: usize) -> usize;

    fn neighbour(&self, cell: usize, side: usize) -> usize;

    /// The plane that holds the passage through a side, as a bit: for this cell and for its
    /// neighbour. One of the two holds it, and the other gets 0.
    #[inline(always)]
    fn passage(&self, _cell: usize, side: usize) -> [u8; 2] {
        let bit = 1 << side;
        [bit & ((1 << Self::PLANES) - 1), bit >> Self::PLANES]
    }
}

/// Sides: right, down, left, up.
pub(crate) struct Squares {
    steps: [usize; 4],
}

impl Squares {
    fn with_stride(stride: usize) -> Self {
        Self { steps: [1, stride, 1_usize.wrapping_neg(), stride.wrapping_neg()] }
    }

    /// What each side adds to a cell's number. Unlike the field, this shows the compiler the ones.
    #[inline(always)]
    pub(crate) fn steps(&self) -> [usize; 4] {
        Self::with_stride(self.steps[1]).steps
    }
}

impl Topology for Squares {
    const SIDES: usize = 4;

    fn new(layout: Layout) -> Self {
        Self::with_stride(layout.cols() + 1)
    }

    fn row_start(&self, row: usize) -> usize {
        (row + 1) * self.steps[1]
    }

    fn row(&self, cell: usize) -> usize {
        cell / self.steps[1] - 1
    }

    #[inline(always)]
    fn neighbour(&self, cell: usize, side: usize) -> usize {
        cell.wrapping_add(self.steps[side % 4])
    }
}

/// Sides: right, down or up, left. An odd stride makes the cells that point up, and so have a side
/// below, the odd numbers.
pub(crate) struct Triangles(Squares);

impl Triangles {
    #[inline(always)]
    fn square_side(cell: usize, side: usize) -> usize {
        side | (side & !cell & 1) << 1
    }
}

impl Topology for Triangles {
    const SIDES: usize = 3;
    const PLANES: usize = 2;

    fn new(layout: Layout) -> Self {
        Self(Squares::with_stride((layout.cols() + 1) | 1))
    }

    fn row_start(&self, row: usize) -> usize {
        self.0.row_start(row)
    }

    fn row(&self, cell: usize) -> usize {
        self.0.row(cell)
    }

    #[inline(always)]
    fn neighbour(&self, cell: usize, side: usize) -> usize {
        self.0.neighbour(cell, Self::square_side(cell, side))
    }

    #[inline(always)]
    fn passage(&self, cell: usize, side: usize) -> [u8; 2] {
        self.0.passage(cell, Self::square_side(cell, side))
    }
}

/// Sides: right, down-left, down-right, left, up-right, up-left. A spare number before each odd
/// row makes the steps the same from every row.
pub(crate) struct Hexagons {
    steps: [usize; 6],
}

impl Topology for Hexagons {
    const SIDES: usize = 6;

    fn new(layout: Layout) -> Self {
        let forward = [1, layout.cols() + 1, layout.cols() + 2];
        let back = forward.map(usize::wrapping_neg);
        Self { steps: std::array::from_fn(|side| [forward, back][side / 3][side % 3]) }
    }

    fn row_start(&self, row: usize) -> usize {
        self.steps[2] + row * self.steps[1] + row.div_ceil(2)
    }

    fn row(&self, cell: usize) -> usize {
        let (offset, pair) = (cell - self.steps[2], self.steps[1] + self.steps[2]);
        offset / pair * 2 + usize::from(offset % pair >= self.steps[2])
    }

    #[inline(always)]
    fn neighbour(&self, cell: usize, side: usize) -> usize {
        cell.wrapping_add(self.steps[side])
    }
}

/// Sides: clockwise, in, anticlockwise and one or two out. All six of the centre's lead out.
pub(crate) struct Rings {
    /// A cell's number is its row above this many bits of its column.
    shift: u32,
    /// The cells in each row of numbers: none, then the rings, then none.
    lens: Vec<usize>,
}

impl Topology for Rings {
    const SIDES: usize = 6;
    const PLANES: usize = 2;

    fn new(layout: Layout) -> Self {
        let lens = [0].into_iter().chain((0..=layout.rows()).map(|ring| layout.row_len(ring))).collect();
        Self { shift: layout.cols().max(6).next_power_of_two().ilog2(), lens }
    }

    fn row_start(&self, row: usize) -> usize {
        (row + 1) << self.shift
    }

    fn row(&self, cell: usize) -> usize {
        (cell >> self.shift) - 1
    }

    #[inline(always)]
    fn neighbour(&self, cell: usize, side: usize) -> usize {
        let (row, col) = (cell >> self.shift, cell & ((1 << self.shift) - 1));
        if row == 1 {
            return self.row_start(1) + side;
        }
        let [inner_len, len, outer_len] = [row - 1, row, row + 1].map(|row| self.lens[row]);
        let inner = ((row - 1) << self.shift) + if row == 2 { 0 } else { col >> u32::from(inner_len < len) };
        let outer = ((row + 1) << self.shift) + (col << u32::from(outer_len > len));
        let clockwise = select(col + 1 == len, cell - col, cell + 1);
        let anticlockwise = select(col == 0, cell + len, cell) - 1;
        [clockwise, inner, anticlockwise, outer, select(outer_len > len, outer + 1, NOWHERE), NOWHERE][side]
    }

    #[inline(always)]
    fn passage(&self, cell: usize, side: usize) -> [u8; 2] {
        [[1, 0], [2, 0], [0, 1], [0, 2]][if cell == self.row_start(0) { 3 } else { side.min(3) }]
    }
}
