//! Numbers the cells of each shape, so that finding a neighbour takes little more than an addition.

use std::hint::select_unpredictable as select;

use mazekit_grid::Layout;

/// The number that stands for every neighbour a cell does not have. It is never a cell.
const NOWHERE: usize = 0;

/// How a shape numbers its cells and their sides.
///
/// A row's cells have consecutive numbers. Around and between the rows lie numbers that are not
/// cells, so a step off the edge lands on one of those and needs no test. Every number fits a `u32`.
pub(crate) trait Topology {
    /// The most sides that a cell has.
    const SIDES: usize;
    /// How many planes of passages a `CellGrid` of this shape has. Plane `n` holds the passages through
    /// side `n`. The passages through the later sides are held by the neighbours there.
    const PLANES: usize = Self::SIDES / 2;

    fn new(layout: Layout) -> Self;

    /// The number of a row's first cell. The row after the last may be asked for too.
    fn row_start(&self, row: usize) -> usize;

    fn row(&self, cell: usize) -> usize;

    /// The number on one side of a cell, which is not always a cell.
    fn neighbour(&self, cell: usize, side: usize) -> usize;

    /// The state bit of the passage through a side, for this cell and for its neighbour. Only one of
    /// the two holds the passage, and the other gets 0.
    #[inline(always)]
    fn passage(&self, _cell: usize, side: usize) -> [u8; 2] {
        // Side `PLANES + n` is opposite side `n`, so it is the neighbour's side `n`.
        let bit = 1 << side;
        [bit & ((1 << Self::PLANES) - 1), bit >> Self::PLANES]
    }

    /// Hears of each passage as it is carved. Only the topology that records a carving listens, so that no
    /// other pays for it.
    #[inline(always)]
    fn note_passage(&mut self, _from: usize, _to: usize) {}
}

/// Square cells, whose sides are right, down, left and up. One spare number separates the rows.
pub(crate) struct Squares {
    /// What each side adds to a cell's number. Steps backwards are negative numbers that wrap round.
    steps: [usize; 4],
}

impl Squares {
    fn with_stride(stride: usize) -> Self {
        Self { steps: [1, stride, 1_usize.wrapping_neg(), stride.wrapping_neg()] }
    }

    /// The same as the field, but rebuilt so that the compiler knows that two of the steps are 1 and -1.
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

/// Triangles, whose sides are right, down or up, and left.
///
/// They are numbered as squares with an odd stride. That gives odd numbers to exactly the triangles
/// that point up, and so have a side below.
pub(crate) struct Triangles(Squares);

impl Triangles {
    /// The side of a square that a triangle's side corresponds to. They are the same, except that side
    /// 1 (down) of an even cell becomes side 3 (up).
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

/// Hexagons, whose sides are right, down-left, down-right, left, up-right and up-left.
///
/// Odd rows are drawn half a cell to the right. An extra spare number before each of them makes the
/// steps to the neighbours the same from every row.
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
        // An even row and the odd row after it take up `pair` numbers, spare ones included.
        let (offset, pair) = (cell - self.steps[2], self.steps[1] + self.steps[2]);
        offset / pair * 2 + usize::from(offset % pair >= self.steps[2])
    }

    #[inline(always)]
    fn neighbour(&self, cell: usize, side: usize) -> usize {
        cell.wrapping_add(self.steps[side])
    }
}

/// The cells of a polar maze, whose sides are clockwise, inwards, anticlockwise and one or two
/// outwards. All six sides of the centre lead outwards.
pub(crate) struct Rings {
    /// A cell's number has its column in this many low bits, and its ring plus one above them.
    shift: u32,
    /// The number of cells in each ring, with an empty ring before the first and after the last.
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
        // Row 1 is the centre, and row 2 the ring of six cells around it.
        if row == 1 {
            return self.row_start(1) + side;
        }
        // From there on, a ring has as many cells as the one inside it, or twice as many.
        let [inner_len, len, outer_len] = [row - 1, row, row + 1].map(|row| self.lens[row]);
        let inner = ((row - 1) << self.shift) + if row == 2 { 0 } else { col >> u32::from(inner_len < len) };
        let outer = ((row + 1) << self.shift) + (col << u32::from(outer_len > len));
        let clockwise = select(col + 1 == len, cell - col, cell + 1);
        let anticlockwise = select(col == 0, cell + len, cell) - 1;
        [clockwise, inner, anticlockwise, outer, select(outer_len > len, outer + 1, NOWHERE), NOWHERE][side]
    }

    #[inline(always)]
    fn passage(&self, cell: usize, side: usize) -> [u8; 2] {
        // A cell holds its clockwise and inward passages, and its neighbours hold the others.
        [[1, 0], [2, 0], [0, 1], [0, 2]][if cell == self.row_start(0) { 3 } else { side.min(3) }]
    }
}
