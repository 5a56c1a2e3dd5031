//! One case as a plain list of tiles, which is easier to change than a level.

use mazekit_grid::{Maze, TileGrid};
use mazekit_level::{Cost, Item, Level, Spot};

use crate::Problem;
use crate::cases::exit_at_border;
use crate::problem::{SizeLine, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DraftTile {
    pub(crate) is_wall: bool,
    pub(crate) cost: u32,
    pub(crate) item: Option<Item>,
    /// Whether the input gives it as a start, and as a goal.
    pub(crate) is_end: [bool; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    /// The layers, the rows and the columns.
    pub(crate) size: [usize; 3],
    /// In reading order.
    pub(crate) tiles: Vec<DraftTile>,
}

impl Draft {
    pub(crate) fn from_fn(size: [usize; 3], mut tile: impl FnMut([usize; 3]) -> DraftTile) -> Self {
        let mut this = Self { size, tiles: Vec::new() };
        this.tiles = (0..size.iter().product()).map(|index| tile(this.place(index))).collect();
        this
    }

    /// The layer, row and column of a tile.
    pub(crate) fn place(&self, index: usize) -> [usize; 3] {
        let [_, rows, cols] = self.size;
        [index / cols / rows, index / cols % rows, index % cols]
    }

    pub(crate) fn index(&self, [layer, row, col]: [usize; 3]) -> usize {
        (layer * self.size[1] + row) * self.size[2] + col
    }

    pub(crate) fn is_on_rim(&self, index: usize) -> bool {
        let ([_, row, col], [_, rows, cols]) = (self.place(index), self.size);
        [0, rows - 1].contains(&row) || [0, cols - 1].contains(&col)
    }

    /// The indices of the starts, or for `kind` 1 of the goals.
    pub(crate) fn ends(&self, kind: usize) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(move |&index| self.tiles[index].is_end[kind])
    }
}

impl Problem {
    /// Floor with nothing on it.
    pub(crate) fn plain_tile(&self) -> DraftTile {
        DraftTile { is_wall: false, cost: self.input.terrain.plain_cost(), item: None, is_end: [false; 2] }
    }

    pub(crate) fn draft_of(&self, level: &Level) -> Draft {
        let mut draft = Draft::from_fn([level.layers(), level.rows(), level.cols()], |[layer, row, col]| {
            let spot = Spot::new(layer, row, col);
            let cost = level.cost(spot).to_whole().unwrap_or_default() as u32;
            match level.is_floor(spot) {
                true => DraftTile { cost, item: level.item(spot), ..self.plain_tile() },
                false => DraftTile { is_wall: true, ..self.plain_tile() },
            }
        });
        for (kind, ends) in self.input.given_ends(level).into_iter().enumerate() {
            ends.iter().for_each(|end| draft.tiles[end.row * level.cols() + end.col].is_end[kind] = true);
        }
        draft
    }

    /// The level that a reader would make of a draft's text. So a wall or a mark hides a cost or an item, and a
    /// portal with no twin is left out.
    pub(crate) fn level_of(&self, draft: &Draft) -> Option<Level> {
        let [layers, rows, cols] = draft.size;
        let is_wall = |index: usize| draft.tiles[index].is_wall;
        let maze =
            Maze::new(TileGrid::from_fn(layers * rows, cols, |pos| is_wall(pos.row * cols + pos.col)).ok()?);
        let is_layered = self.input.size == SizeLine::Layers;
        let mut level = if is_layered { Level::with_layers(maze, layers).ok()? } else { maze.into() };
        let spot = |index| {
            let [layer, row, col] = draft.place(index);
            Spot::new(layer, row, col)
        };

        let shows = |tile: &DraftTile| !(tile.is_wall || self.has_marks() && tile.is_end != [false; 2]);
        if self.input.terrain.has_costs() {
            let cost = |tile: &DraftTile| if shows(tile) { Cost::from(tile.cost) } else { Cost::ONE };
            level.set_costs(draft.tiles.iter().map(cost).collect()).ok()?;
        }
        let shown = draft.tiles.iter().enumerate().filter(|(_, tile)| shows(tile));
        let items = Vec::from_iter(shown.filter_map(|(index, tile)| Some((index, tile.item?))));
        let is_paired = |item| items.iter().filter(|other| other.1 == item).count() == 2;
        for &(index, item) in items.iter().filter(|it| !matches!(it.1, Item::Portal(_)) || is_paired(it.1)) {
            level.set_item(spot(index), Some(item)).ok()?;
        }

        let [starts, goals] = [0, 1].map(|kind| Vec::from_iter(draft.ends(kind).map(spot)));
        match self.input.target {
            Target::Everywhere if starts.is_empty() => level.set_ends(&[Spot::default()], &[]),
            Target::Everywhere => level.set_ends(&starts, &starts),
            Target::Goal => level.set_ends(&starts, &goals),
            Target::Border | Target::Outside => {
                level.set_ends(&starts, &[]).map(|()| exit_at_border(&mut level))
            }
        }
        .ok()?;
        Some(level)
    }
}
