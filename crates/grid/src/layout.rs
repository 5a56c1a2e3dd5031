//! The geometry of each shape: which places exist, and which of them are neighbours.

use std::fmt;

use crate::Move::{self, *};
use crate::{Error, Pos};

/// The most tiles or cells that a maze may have.
pub const MAX_PLACES: usize = 1 << 30;

/// The shape of a maze's places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Squares in rows and columns.
    #[default]
    Square,
    /// Hexagons with a corner at the top. Odd rows sit half a cell to the right.
    Hex,
    /// Triangles, which point up where `row + col` is even and down elsewhere.
    Triangle,
    /// Rings round one centre cell: 1, 6, 12 and 24 cells, doubling again at rings 6, 12, 24, …
    Polar,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Shape] = &[Self::Square, Self::Hex, Self::Triangle, Self::Polar];

    /// The lower-case name used in files and flags.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
            Self::Polar => "polar",
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A shape and a size: which places exist and which touch, walls aside.
///
/// ```
/// use mazekit_grid::{Layout, Move, Pos, Shape};
///
/// let layout = Layout::new(Shape::Hex, 3, 3)?;
/// assert_eq!(layout.neighbour(Pos::new(1, 0), Move::UpRight), Some(Pos::new(0, 1)));
/// assert_eq!(Layout::polar(3)?.place_count(), 1 + 6 + 12);
/// # Ok::<(), mazekit_grid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    shape: Shape,
    rows: u32,
    cols: u32,
}

impl Layout {
    /// `rows` by `cols` places. A polar layout has `rows` rings and ignores `cols`.
    ///
    /// # Errors
    /// If a side is 0, or `rows` times the longest row is over [`MAX_PLACES`].
    #[inline]
    pub fn new(shape: Shape, rows: usize, cols: usize) -> Result<Self, Error> {
        let cols = match shape {
            // The clamp keeps `ring_len` from overflowing. A count that it changes is refused below.
            Shape::Polar => ring_len(rows.clamp(1, 1 << 20) - 1),
            _ => cols,
        };
        match rows.checked_mul(cols) {
            Some(0) => Err(Error::Empty),
            Some(1..=MAX_PLACES) => Ok(Self { shape, rows: rows as u32, cols: cols as u32 }),
            _ => Err(Error::TooLarge),
        }
    }

    /// `rows` by `cols` squares.
    ///
    /// # Errors
    /// As [`Layout::new`].
    #[inline]
    pub fn square(rows: usize, cols: usize) -> Result<Self, Error> {
        Self::new(Shape::Square, rows, cols)
    }

    /// A round layout. The centre cell counts as one of the rings.
    ///
    /// # Errors
    /// As [`Layout::new`].
    pub fn polar(rings: usize) -> Result<Self, Error> {
        Self::new(Shape::Polar, rings, 0)
    }

    /// The shape of the places.
    #[inline]
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// The number of rows, or of rings.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The length of the longest row.
    #[inline]
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The length of one row, which varies only in a polar layout. Past the last row it is 0.
    #[inline]
    pub fn row_len(self, row: usize) -> usize {
        match self.shape {
            _ if row >= self.rows() => 0,
            Shape::Polar => ring_len(row),
            _ => self.cols(),
        }
    }

    /// The number of places.
    pub fn place_count(self) -> usize {
        match self.shape {
            Shape::Polar => (0..self.rows()).map(ring_len).sum(),
            _ => self.rows() * self.cols(),
        }
    }

    /// The last place in reading order: the bottom right corner.
    #[inline]
    pub const fn last(self) -> Pos {
        Pos::new(self.rows() - 1, self.cols() - 1)
    }

    /// Whether there is a place at `pos`.
    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        pos.col < self.row_len(pos.row)
    }

    /// Every place, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows()).flat_map(move |row| (0..self.row_len(row)).map(move |col| Pos::new(row, col)))
    }

    /// The move through each side of the place at `pos`, sides on the rim included, in the default
    /// tie-break order.
    #[inline]
    pub fn sides(self, pos: Pos) -> &'static [Move] {
        match self.shape {
            Shape::Square => &Move::SQUARE,
            Shape::Hex => &Move::HEX,
            Shape::Triangle if points_up(pos) => &[Down, Left, Right],
            Shape::Triangle => &[Up, Left, Right],
            // `Move::POLAR` lists in, anticlockwise and clockwise, and then the outward moves. The centre
            // has only the outward ones.
            Shape::Polar if pos.row == 0 => &Move::POLAR[3..3 + self.outer_sides(0)],
            Shape::Polar => &Move::POLAR[..3 + self.outer_sides(pos.row)],
        }
    }

    /// The place that `step` leads to from `pos`, if both exist.
    // Most callers name the move, and then nearly all of this folds away.
    #[inline(always)]
    pub fn neighbour(self, pos: Pos, step: Move) -> Option<Pos> {
        if !self.contains(pos) {
            return None;
        }
        let Pos { row, col } = pos;
        // Off the top or the left these wrap round to a huge number, which `contains` rejects.
        let (above, before) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let (row, col) = match (self.shape, step) {
            (Shape::Polar, _) => self.polar_neighbour(pos, step)?,
            (_, Left) => (row, before),
            (_, Right) => (row, col + 1),
            (Shape::Square, Up) => (above, col),
            (Shape::Square, Down) => (row + 1, col),
            (Shape::Triangle, Up) if !points_up(pos) => (above, col),
            (Shape::Triangle, Down) if points_up(pos) => (row + 1, col),
            // Odd rows sit half a cell to the right, so their slanted neighbours are one column later.
            (Shape::Hex, UpLeft) => (above, before.wrapping_add(row % 2)),
            (Shape::Hex, UpRight) => (above, col + row % 2),
            (Shape::Hex, DownLeft) => (row + 1, before.wrapping_add(row % 2)),
            (Shape::Hex, DownRight) => (row + 1, col + row % 2),
            _ => return None,
        };
        Some(Pos::new(row, col)).filter(|&next| self.contains(next))
    }

    /// The move that leads from `from` to `to`, if they touch.
    pub fn move_between(self, from: Pos, to: Pos) -> Option<Move> {
        self.sides(from).iter().copied().find(|&step| self.neighbour(from, step) == Some(to))
    }

    /// How many cells of the next ring touch one cell of this one. The rim is one side.
    fn outer_sides(self, ring: usize) -> usize {
        if ring < self.rows() - 1 { ring_len(ring + 1) / ring_len(ring) } else { 1 }
    }

    /// The ring and column that `step` leads to. The ring may lie beyond the rim.
    fn polar_neighbour(self, Pos { row: ring, col }: Pos, step: Move) -> Option<(usize, usize)> {
        let len = ring_len(ring);
        match step {
            In if ring > 0 => Some((ring - 1, col / (len / ring_len(ring - 1)))),
            Anticlockwise if ring > 0 => Some((ring, (col + len - 1) % len)),
            Clockwise if ring > 0 => Some((ring, (col + 1) % len)),
            _ => {
                let fan = self.outer_sides(ring);
                let nth = Move::POLAR[3..3 + fan].iter().position(|&out| out == step)?;
                Some((ring + 1, col * fan + nth))
            }
        }
    }
}

/// Whether the triangle at `pos` points up, which it does where `row + col` is even.
#[inline]
fn points_up(pos: Pos) -> bool {
    (pos.row ^ pos.col) & 1 == 0
}

/// The number of cells in a ring. It doubles at rings 2, 3, 6, 12 and so on, as the circumference does,
/// which keeps a cell about as wide as it is deep.
#[inline]
fn ring_len(ring: usize) -> usize {
    match ring {
        0 => 1,
        1 | 2 => 6 * ring,
        _ => 24 << (ring / 3).ilog2(),
    }
}
