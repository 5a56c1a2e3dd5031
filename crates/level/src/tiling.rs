//! Converts a level of square cells to tiles, as [`Maze::to_walled_tiles`] does a maze.

use mazekit_grid::{Maze, Move, Pos, TileGrid};

use crate::{Level, Spot};

impl Level {
    /// This level as tiles, inside an outer wall. Layers of cells get a layer between each two, for the stairs.
    ///
    /// A level of tiles is copied as it is. Returns `None` for cells that are not square or that have costs or
    /// items, or if there would be too many tiles.
    pub fn to_walled_tiles(&self) -> Option<Level> {
        self.as_maze().map_or_else(|| self.to_tiles(1), |maze| maze.to_walled_tiles().map(Level::from))
    }

    /// As [`Level::to_walled_tiles`] with no outer wall, so that corners stay corners.
    pub fn to_bare_tiles(&self) -> Option<Level> {
        self.as_maze().map_or_else(|| self.to_tiles(0), |maze| maze.to_bare_tiles().map(Level::from))
    }

    /// The outer wall is `border` tiles thick.
    fn to_tiles(&self, border: usize) -> Option<Level> {
        let Some(cells) = self.stacked().grid().as_cells() else { return Some(self.clone()) };
        if self.costs().is_some() || self.items().next().is_some() {
            return None;
        }
        let [rows, cols] = [self.rows(), self.cols()].map(|side| 2 * side - 1 + 2 * border);
        let is_floor = |pos: Pos| {
            let (layer, row, col) =
                (pos.row / rows, (pos.row % rows).checked_sub(border)?, pos.col.checked_sub(border)?);
            let cell = Spot::new(layer / 2, row / 2, col / 2);
            let is_open = |side| self.neighbour(cell, side).and(cells.step(self.stacked_pos(cell)?, side));
            Some(match [layer % 2, row % 2, col % 2] {
                [0, 0, 0] => self.is_floor(cell),
                [0, 0, _] => is_open(Move::Right).is_some(),
                [0, _, 0] => is_open(Move::Down).is_some(),
                [_, 0, 0] => self.has_stairs(cell),
                _ => false,
            })
        };
        let layers = 2 * self.layers() - 1;
        let tiles = TileGrid::from_fn(layers.saturating_mul(rows), cols, |pos| is_floor(pos) != Some(true));
        let mut tiled = Level::with_layers(Maze::new(tiles.ok()?), layers).ok()?;
        let tile = |cell: Spot| Spot::new(2 * cell.layer, 2 * cell.row + border, 2 * cell.col + border);
        let ends = [Vec::from_iter(self.starts().map(tile)), Vec::from_iter(self.goals().map(tile))];
        tiled.set_ends(&ends[0], &ends[1]).ok().map(|()| tiled)
    }
}
