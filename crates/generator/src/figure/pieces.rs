//! Finds the pieces and the holes of a mask that has a tile for each place of a layout.

use mazekit_grid::{Layout, Pos, TileGrid};

use crate::disjoint_sets::DisjointSets;

pub(super) fn neighbours(layout: Layout, pos: Pos) -> impl Iterator<Item = Option<Pos>> {
    layout.sides(pos).iter().map(move |&side| layout.neighbour(pos, side))
}

pub(super) fn index(layout: Layout, pos: Pos) -> usize {
    pos.row * layout.cols() + pos.col
}

/// Sets of the places that touch and are alike. One more member, the last, stands for all that is round the layout.
fn areas(mask: &TileGrid, layout: Layout) -> DisjointSets {
    let mut sets = DisjointSets::new(layout.place_count() + 1);
    for pos in layout.positions() {
        for next in neighbours(layout, pos) {
            if next.is_some_and(|next| mask.is_floor(next)) == mask.is_floor(pos) {
                sets.merge(index(layout, pos), next.map_or(layout.place_count(), |next| index(layout, next)));
            }
        }
    }
    sets
}

/// The pieces of a mask, and the holes in them.
#[derive(Clone, Debug)]
pub(super) struct Pieces {
    layout: Layout,
    /// For each place, a number that it shares with the rest of its piece.
    numbers: Vec<u32>,
    pub(super) count: usize,
    pub(super) holes: usize,
}

impl Pieces {
    pub(super) fn of(mask: &TileGrid, layout: Layout) -> Self {
        let mut sets = areas(mask, layout);
        let numbers = Vec::from_iter((0..=layout.place_count()).map(|place| sets.root(place) as u32));
        let outside = numbers[layout.place_count()];
        let roots =
            layout.positions().zip(0..).filter(|&(_, nth)| numbers[nth as usize] == nth && nth != outside);
        let count = roots.clone().filter(|&(pos, _)| mask.is_floor(pos)).count();
        Self { layout, count, holes: roots.count() - count, numbers }
    }

    pub(super) fn number(&self, pos: Pos) -> u32 {
        self.numbers[index(self.layout, pos)]
    }
}
