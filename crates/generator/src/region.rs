//! The places that a maze may use, and helpers for choosing and listing places.

use std::cmp::Reverse;

use mazekit_grid::{CellGrid, Layout, Plane, Pos, Shape};

use crate::byte_grid::{ByteGrid, FREE, Topology, for_shape};
use crate::{Error, random::RandomStream};

/// A whole layout, or the one connected piece of it that a mask leaves.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    pub(crate) layout: Layout,
    pub(crate) place_count: usize,
    /// The start and goal of [`Ends::Corners`](crate::Ends::Corners).
    pub(crate) corners: [Pos; 2],
    /// How many places of the mask lie in smaller pieces, which are not used.
    pub(crate) left_out: usize,
    /// The places of the piece, or `None` if the region is the whole layout.
    pub(crate) piece: Option<Plane>,
}

impl Region {
    pub(crate) fn whole(layout: Layout) -> Self {
        let corners = match layout.shape() {
            Shape::Polar => [Pos::new(layout.rows() - 1, 0), Pos::default()],
            _ => [Pos::default(), layout.last()],
        };
        Self { layout, place_count: layout.place_count(), corners, left_out: 0, piece: None }
    }

    /// The largest connected piece of the places `inside`. Of equal pieces, the first in reading order
    /// is taken.
    pub(crate) fn largest_piece(layout: Layout, inside: &Plane) -> Result<Self, Error> {
        let piece = for_shape!(layout.shape(), largest_piece)(layout, inside).ok_or(Error::EmptyMask)?;
        // The start is the place of lowest rank and the goal that of highest. Polar places rank from the
        // rim inwards. Others rank by `row / rows + col / cols`, which measures the way along the
        // diagonal, multiplied by `rows * cols` to keep it whole.
        let rank = |&Pos { row, col }: &Pos| match layout.shape() {
            Shape::Polar => ((layout.rows() - row) as u64, col),
            _ => (row as u64 * layout.cols() as u64 + col as u64 * layout.rows() as u64, row),
        };
        let places = layout.positions().filter(|&pos| piece.get(pos));
        let corners =
            [places.clone().min_by_key(rank), places.max_by_key(rank)].map(Option::unwrap_or_default);
        let place_count = piece.count_ones();
        Ok(Self {
            layout,
            place_count,
            corners,
            left_out: inside.count_ones() - place_count,
            piece: Some(piece),
        })
    }

    /// Moves the corners to the places that are truly nearest the top left and the bottom right. The usual rank
    /// stretches the layout to a square, in which a tall letter in the middle would win.
    pub(crate) fn with_ends_of_word(self) -> Self {
        let row_height = if self.layout.shape() == Shape::Triangle { 2 } else { 1 };
        let rank = |pos: &Pos| (row_height * pos.row + pos.col, pos.row);
        let places = self.layout.positions().filter(|&pos| self.contains(pos));
        let corners =
            [places.clone().min_by_key(rank), places.max_by_key(rank)].map(Option::unwrap_or_default);
        Self { corners, ..self }
    }

    #[inline]
    pub(crate) fn contains(&self, pos: Pos) -> bool {
        self.piece.as_ref().map_or_else(|| self.layout.contains(pos), |piece| piece.get(pos))
    }

    /// The region's places that touch one place.
    pub(crate) fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        let touching =
            self.layout.sides(pos).iter().filter_map(move |&side| self.layout.neighbour(pos, side));
        touching.filter(|&next| self.contains(next))
    }
}

/// Measures each piece with a breadth-first search, and returns the places of the largest.
fn largest_piece<T: Topology>(layout: Layout, inside: &Plane) -> Option<Plane> {
    let mut grid = ByteGrid::<T>::open(layout, inside);
    let mut largest = None;
    for cell in grid.numbers() {
        if grid.is(cell, FREE) {
            let mut size = 0_usize;
            grid.breadth_first(cell, |_, _| size += 1);
            largest = largest.max(Some((size, Reverse(cell))));
        }
    }
    let (_, Reverse(first)) = largest?;
    // Every piece is now marked as joined. Searching this one again marks it alone as free.
    grid.breadth_first(first, |_, _| {});
    let mut piece = Plane::new(layout.rows(), layout.cols());
    grid.pack(FREE, &mut piece);
    Some(piece)
}

/// The places for which `holds` is true.
pub(crate) fn places_where(layout: Layout, holds: impl Fn(Pos) -> bool) -> Plane {
    let mut places = Plane::new(layout.rows(), layout.cols());
    places.fill_with(|row, nth| {
        let columns = 64 * nth..layout.row_len(row).min(64 * nth + 64);
        columns.fold(0, |bits, col| bits | u64::from(holds(Pos::new(row, col))) << (col % 64))
    });
    places
}

/// Takes the cells that are not `kept` out of a maze. No passage may lead to them.
pub(crate) fn keep_only(cells: &mut CellGrid, kept: &Plane) {
    cells.set_removed(places_where(cells.layout(), |pos| !kept.get(pos)));
}

/// Draws places until one suits, so that all such places are equally likely. If none suits, it never
/// returns.
#[inline(always)]
pub(crate) fn random_place(layout: Layout, stream: &mut RandomStream, suits: impl Fn(Pos) -> bool) -> Pos {
    loop {
        let pos = Pos::new(stream.below(layout.rows()), stream.below(layout.cols()));
        if suits(pos) {
            return pos;
        }
    }
}

/// The places from one corner to another, both included, in reading order.
pub(crate) fn rectangle(first: Pos, last: Pos) -> impl Iterator<Item = Pos> {
    (first.row..=last.row).flat_map(move |row| (first.col..=last.col).map(move |col| Pos::new(row, col)))
}
