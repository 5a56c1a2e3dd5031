//! Keeps the costs, items and layers that a maze's rows turn out to have.

use mazekit_grid::Pos;
use mazekit_level::{Cost, Costs, Item};

use crate::level::LevelParts;

/// Tiles are numbered in the order that they are read, since the rows' lengths are known only at the end.
#[derive(Default)]
pub(crate) struct TerrainRows {
    /// The tiles past the end of this cost 1.
    costs: Costs,
    items: Vec<(usize, Item)>,
    /// The number of each kept row's first tile.
    row_starts: Vec<usize>,
    /// The number of tiles in the rows kept.
    kept: usize,
    /// A bit for each small number that is known to be a cost and nothing more.
    known: [u64; 4],
    /// The number of rows in a layer, if there are several.
    pub(crate) layer_rows: Option<usize>,
}

impl TerrainRows {
    /// Gives a cost to a tile of the line being read. It must come after all that have one.
    #[inline]
    pub(super) fn add_cost(&mut self, col: usize, cost: Cost) {
        (self.costs.len()..self.kept + col).for_each(|_| self.costs.push(Cost::ONE));
        self.costs.push(cost);
    }

    pub(super) fn make_known(&mut self, cost: u8) {
        self.known[usize::from(cost / 64)] |= 1 << (cost % 64);
    }

    /// As `add_cost`, if the cost has been made known. Returns whether it had.
    #[inline]
    pub(super) fn add_if_known(&mut self, col: usize, cost: u8) -> bool {
        let is_known = self.known[usize::from(cost / 64)] >> (cost % 64) & 1 != 0;
        if is_known {
            self.add_cost(col, u32::from(cost).into());
        }
        is_known
    }

    pub(super) fn add_item(&mut self, col: usize, item: Item) {
        self.items.push((self.kept + col, item));
    }

    /// Whether a portal has both its ends already.
    pub(super) fn has_pair(&self, portal: Item) -> bool {
        self.items.iter().filter(|item| item.1 == portal).nth(1).is_some()
    }

    /// Keeps so many tiles of the line being read as a row.
    pub(super) fn keep_row(&mut self, len: usize) {
        self.row_starts.push(self.kept);
        self.kept += len;
    }

    pub(super) fn drop_line(&mut self) {
        self.costs.truncate(self.kept);
        self.items.truncate(self.items.partition_point(|item| item.0 < self.kept));
    }

    /// What was kept, for a grid whose longest row has `cols` tiles.
    pub(super) fn finish(mut self, cols: usize, is_layered: bool) -> LevelParts {
        let (rows, starts) = (self.row_starts.len(), &self.row_starts);
        let pos = |tile| {
            let row = starts.partition_point(|&start| start <= tile) - 1;
            Pos::new(row, tile - starts[row])
        };
        let items = self.items.iter().map(|&(tile, item)| (pos(tile), item)).collect();
        let costs = (!self.costs.is_empty()).then(|| {
            (self.costs.len()..self.kept).for_each(|_| self.costs.push(Cost::ONE));
            if self.kept == rows * cols {
                return self.costs;
            }
            let ends = starts.iter().skip(1).chain([&self.kept]);
            let tiles = starts.iter().zip(ends).flat_map(|(&start, &end)| {
                (start..start + cols).map(move |tile| Some(tile).filter(|&tile| tile < end))
            });
            tiles.map(|tile| tile.and_then(|tile| self.costs.get(tile)).unwrap_or(Cost::ONE)).collect()
        });
        let layers = is_layered.then(|| rows / self.layer_rows.unwrap_or(rows));
        LevelParts { layers, costs, items, stairs: Vec::new() }
    }
}
