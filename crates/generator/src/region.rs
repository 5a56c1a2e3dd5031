use std::cmp::Reverse;

use mazekit_grid::{CellGrid, Layout, Plane, Pos, Shape};

use crate::{Error, stream::Stream, sweep::sweep};

/// The places that a maze may use: a whole layout, or one connected piece of it.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    pub(crate) layout: Layout,
    pub(crate) place_count: usize,
    /// The start and goal of [`Ends::Corners`](crate::Ends::Corners).
    pub(crate) corners: [Pos; 2],
    /// The places of the smaller pieces, which were left out.
    pub(crate) left_out: usize,
    /// The piece, unless it is the whole layout.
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

    /// The largest connected piece of the places inside, and of equals the first in reading order.
    pub(crate) fn largest_piece(layout: Layout, is_inside: impl Fn(Pos) -> bool) -> Result<Self, Error> {
        let blank = || Plane::new(layout.rows(), layout.cols());
        let mut inside = blank();
        layout.positions().for_each(|pos| inside.set(pos, is_inside(pos)));
        let flood = |start, seen: &mut Plane| {
            let mut count = 0;
            let neighbours = |pos| touching(layout, pos).filter(|&next| inside.get(next));
            sweep(start, seen, neighbours, |_, _| count += 1);
            count
        };

        let mut seen = blank();
        let pieces = layout.positions().filter_map(|pos| {
            (inside.get(pos) && !seen.get(pos)).then(|| (flood(pos, &mut seen), Reverse(pos)))
        });
        let (place_count, Reverse(first)) = pieces.max().ok_or(Error::EmptyMask)?;
        let mut piece = blank();
        flood(first, &mut piece);

        let places = layout.positions().filter(|&pos| piece.get(pos));
        let rank = |&Pos { row, col }: &Pos| match layout.shape() {
            Shape::Polar => (layout.rows() - row, col),
            _ => (row * layout.cols() + col * layout.rows(), row),
        };
        let corners =
            [places.clone().min_by_key(rank), places.max_by_key(rank)].map(|end| end.unwrap_or(first));
        let left_out = inside.count_ones() - place_count;
        Ok(Self { layout, place_count, corners, left_out, piece: Some(piece) })
    }

    pub(crate) fn is_masked(&self) -> bool {
        self.piece.is_some()
    }

    #[inline]
    pub(crate) fn contains(&self, pos: Pos) -> bool {
        self.piece.as_ref().map_or_else(|| self.layout.contains(pos), |piece| piece.get(pos))
    }

    /// The region's places that touch one place.
    pub(crate) fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        touching(self.layout, pos).filter(|&next| self.contains(next))
    }

    pub(crate) fn random_place(&self, stream: &mut Stream) -> Pos {
        random_place(self.layout, stream, |pos| self.contains(pos))
    }

    /// The region's cells, with every wall standing.
    pub(crate) fn walled_cells(&self) -> CellGrid {
        let mut cells = CellGrid::walled(self.layout);
        if self.is_masked() {
            self.layout.positions().filter(|&pos| !self.contains(pos)).for_each(|pos| cells.remove(pos));
        }
        cells
    }
}

fn touching(layout: Layout, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
    layout.sides(pos).iter().filter_map(move |&side| layout.neighbour(pos, side))
}

/// One of the places that suit, each as likely as the next. There must be one.
pub(crate) fn random_place(layout: Layout, stream: &mut Stream, suits: impl Fn(Pos) -> bool) -> Pos {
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
