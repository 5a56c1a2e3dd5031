//! The tiles or square cells of all the layers, numbered in reading order.

use mazekit_grid::{CellGrid, Grid, Layout, Maze, Move, Pos, TileGrid};
use mazekit_level::Level;

use crate::{Algorithm, Error};

/// One of a place's six ways out. Flipping the lowest bit gives the opposite way.
pub(super) type Way = u8;

const RIGHT: Way = 1;
const DOWN: Way = 3;
/// This way and the next lead to the layer before and the layer after.
pub(super) const FIRST_STAIRS: Way = 4;
const AFTER: Way = 5;

/// The bit that marks a place as floor. The six below it are a cell's passages.
const FLOOR: u8 = 1 << 6;

/// The distance of a place that cannot be reached.
pub(super) const UNREACHED: u32 = u32::MAX;

pub(super) struct LayerStack {
    /// The layers, rows and columns.
    pub(super) size: [usize; 3],
    pub(super) is_tiles: bool,
    states: Vec<u8>,
    /// For each place, a bit for each way that stays inside the level.
    inside: Vec<u8>,
}

impl LayerStack {
    /// All wall. `algorithm` is named if the memory is refused.
    pub(super) fn walled(size: [usize; 3], is_tiles: bool, algorithm: Algorithm) -> Result<Self, Error> {
        let ([layers, rows, cols], mut inside) = (size, Vec::new());
        let len = layers * rows * cols;
        inside.try_reserve_exact(len).map_err(|_| Error::OutOfMemory { algorithm, bytes: len as u64 })?;
        let along = |len: usize| (0..len).map(move |at| u8::from(at > 0) | u8::from(at + 1 < len) << 1);
        for ways in along(layers).flat_map(|layer| along(rows).map(move |row| layer << 4 | row << 2)) {
            inside.extend(along(cols).map(|col| ways | col));
        }
        Ok(Self { size, is_tiles, states: vec![0; len], inside })
    }

    /// The same places, all wall.
    pub(super) fn emptied(&self) -> Self {
        Self { states: vec![0; self.len()], inside: self.inside.clone(), ..*self }
    }

    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    pub(super) fn place(&self, layer: usize, Pos { row, col }: Pos) -> usize {
        (layer * self.size[1] + row) * self.size[2] + col
    }

    /// Every position in a layer.
    pub(super) fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let [_, rows, cols] = self.size;
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    pub(super) fn neighbour(&self, place: usize, way: Way) -> usize {
        let stride = [1, self.size[2], self.size[1] * self.size[2]][usize::from(way / 2)];
        if way & 1 == 0 { place - stride } else { place + stride }
    }

    /// Each way that stays inside the level, with where it leads.
    pub(super) fn neighbours(&self, place: usize) -> impl Iterator<Item = (Way, usize)> + Clone {
        let ways = (0..=AFTER).filter(move |way| self.inside[place] >> way & 1 != 0);
        ways.map(move |way| (way, self.neighbour(place, way)))
    }

    /// The neighbours that can be stepped to.
    pub(super) fn exits(&self, place: usize) -> impl Iterator<Item = (Way, usize)> + Clone {
        self.neighbours(place).filter(move |&(way, _)| self.is_open(place, way))
    }

    pub(super) fn is_floor(&self, place: usize) -> bool {
        self.states[place] & FLOOR != 0
    }

    /// Whether a way, which must stay inside, leads through no wall. A tile's own wall does not count.
    pub(super) fn is_open(&self, place: usize, way: Way) -> bool {
        if self.is_tiles {
            self.is_floor(self.neighbour(place, way))
        } else {
            self.states[place] >> way & 1 != 0
        }
    }

    pub(super) fn make_floor(&mut self, place: usize) {
        self.states[place] |= FLOOR;
    }

    /// Removes the wall on a way: the tile that it leads to, or the thin wall before that cell.
    pub(super) fn open(&mut self, place: usize, way: Way) {
        let next = self.neighbour(place, way);
        self.states[place] |= 1 << way;
        self.states[next] |= FLOOR | 1 << (way ^ 1);
    }

    /// Builds the wall that [`LayerStack::open`] removes.
    pub(super) fn shut(&mut self, place: usize, way: Way) {
        let next = self.neighbour(place, way);
        self.states[place] &= !(1 << way);
        self.states[next] &= !if self.is_tiles { FLOOR } else { 1 << (way ^ 1) };
    }

    /// The steps from a place to every other.
    pub(super) fn distances(&self, from: usize) -> Vec<u32> {
        let (mut distances, mut queue) =
            (vec![UNREACHED; self.len()], std::collections::VecDeque::from([from]));
        distances[from] = 0;
        while let Some(place) = queue.pop_front() {
            for (_, next) in self.exits(place) {
                if distances[next] == UNREACHED {
                    distances[next] = distances[place] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// Gives a layer the walls of a grid of its own kind and size.
    pub(super) fn copy_layer(&mut self, layer: usize, grid: &Grid) {
        for pos in self.positions().filter(|&pos| grid.is_floor(pos)) {
            let place = self.place(layer, pos);
            self.make_floor(place);
            for (way, step) in [(RIGHT, Move::Right), (DOWN, Move::Down)] {
                if grid.step(pos, step).is_some() {
                    self.open(place, way);
                }
            }
        }
    }

    pub(super) fn to_level(&self, ends: [usize; 2]) -> Result<Level, Error> {
        let [layers, rows, cols] = self.size;
        let pos = |place: usize| Pos::new(place / cols, place % cols);
        let passages = |way: Way| (0..self.len()).filter(move |&place| self.is_open(place, way)).map(pos);
        let grid: Grid = if self.is_tiles {
            TileGrid::from_fn(layers * rows, cols, |pos| !self.is_floor(self.place(0, pos)))?.into()
        } else {
            let mut cells = CellGrid::walled(Layout::square(layers * rows, cols)?);
            for (way, side) in [(RIGHT, Move::Right), (DOWN, Move::Down)] {
                passages(way).for_each(|pos| cells.set_wall(pos, side, false));
            }
            cells.into()
        };
        let stacked = Maze::new(grid).with_ends(pos(ends[0]), pos(ends[1]))?;
        let mut level = Level::with_layers(stacked, layers).expect("the rows are whole layers of squares");
        if !self.is_tiles {
            for pos in passages(AFTER) {
                level.set_stairs(level.spot(pos), true).expect("the stairs join two cells");
            }
        }
        Ok(level)
    }
}
