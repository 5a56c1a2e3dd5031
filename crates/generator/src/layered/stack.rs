//! The tiles or square cells of all the layers, numbered in reading order.
//!
//! A weave has one layer, and after it a second plane of places. A crossing is two places: its own, which the
//! passage along the row runs through, and the same one in the second plane, for the passage along the column.

use mazekit_grid::{CellGrid, Grid, Layout, Maze, Move, Pos, TileGrid};
use mazekit_level::{Axis, Item, Level};

use crate::region::Region;
use crate::{Algorithm, Error};

/// One of a place's six ways out. Flipping the lowest bit gives the opposite way.
pub(super) type Way = u8;

pub(super) const LEFT: Way = 0;
pub(super) const RIGHT: Way = 1;
pub(super) const UP: Way = 2;
pub(super) const DOWN: Way = 3;
/// This way and the next lead to the layer before and the layer after.
pub(super) const FIRST_STAIRS: Way = 4;
const AFTER: Way = 5;

/// The bit that marks a place as floor. The six below it are a cell's passages.
const FLOOR: u8 = 1 << 6;
/// The bit that marks both places of a crossing.
const CROSSING: u8 = 1 << 7;

/// The distance of a place that cannot be reached.
pub(super) const UNREACHED: u32 = u32::MAX;

pub(super) struct LayerStack {
    /// The layers, rows and columns.
    pub(super) size: [usize; 3],
    pub(super) is_tiles: bool,
    /// The first place and the last, or those nearest them that a mask leaves.
    pub(super) corners: [usize; 2],
    /// Each crossing's own place, with the axis of the passage that lies on top.
    crossings: Vec<(usize, Axis)>,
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
        Ok(Self {
            size,
            is_tiles,
            corners: [0, len - 1],
            crossings: Vec::new(),
            states: vec![0; len],
            inside,
        })
    }

    /// The cells of a region with every wall standing, and a second plane for their crossings.
    pub(super) fn for_weave(region: &Region, algorithm: Algorithm) -> Result<Self, Error> {
        let mut stack = Self::walled([1, region.layout.rows(), region.layout.cols()], false, algorithm)?;
        let plane = stack.len();
        [&mut stack.states, &mut stack.inside].into_iter().for_each(|bytes| bytes.resize(2 * plane, 0));
        for (place, pos) in stack.positions().enumerate() {
            if region.contains(pos) {
                stack.make_floor(place);
                continue;
            }
            for (way, next) in Vec::from_iter(stack.neighbours(place)) {
                stack.inside[place] &= !(1 << way);
                stack.inside[next] &= !(1 << (way ^ 1));
            }
        }
        Ok(Self { corners: region.corners.map(|pos| stack.place(0, pos)), ..stack })
    }

    /// The number of places in all the layers, without a weave's second plane.
    pub(super) fn own_places(&self) -> usize {
        self.size.iter().product()
    }

    pub(super) fn is_crossing(&self, place: usize) -> bool {
        self.states[place] & CROSSING != 0
    }

    /// Lets two passages cross on a cell that has four neighbours and no passage yet.
    pub(super) fn add_crossing(&mut self, place: usize, on_top: Axis) {
        self.crossings.push((place, on_top));
        for (place, ways) in [(place, [LEFT, RIGHT]), (place + self.own_places(), [UP, DOWN])] {
            (self.states[place], self.inside[place]) = (FLOOR | CROSSING, 1 << ways[0] | 1 << ways[1]);
            ways.into_iter().for_each(|way| self.open(place, way));
        }
    }

    /// The same places, all wall.
    pub(super) fn emptied(&self) -> Self {
        Self { states: vec![0; self.len()], inside: self.inside.clone(), crossings: Vec::new(), ..*self }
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
        let own = if self.is_crossing(place) { place % self.own_places() } else { place };
        let next = if way & 1 == 0 { own - stride } else { own + stride };
        if self.is_crossing(next) && way >= UP { next + self.own_places() } else { next }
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
        let pos = |place: usize| Pos::new(place / cols % (layers * rows), place % cols);
        let is_whole = |place: usize| self.exits(place).count() == 2;
        let (whole, cut): (Vec<_>, Vec<_>) = self
            .crossings
            .iter()
            .partition(|&&(place, _)| is_whole(place) && is_whole(place + self.own_places()));
        let passages = |way: Way| (0..self.len()).filter(move |&place| self.is_open(place, way)).map(pos);
        let grid: Grid = if self.is_tiles {
            TileGrid::from_fn(layers * rows, cols, |pos| !self.is_floor(self.place(0, pos)))?.into()
        } else {
            let mut cells = CellGrid::walled(Layout::square(layers * rows, cols)?);
            for (way, side) in [(RIGHT, Move::Right), (DOWN, Move::Down)] {
                passages(way).for_each(|pos| cells.set_wall(pos, side, false));
            }
            // A wall beside a crossing leaves a stub of one passage, which must not open into the other.
            for &&(place, _) in &cut {
                let stub = if is_whole(place) { [Move::Up, Move::Down] } else { [Move::Left, Move::Right] };
                stub.into_iter().for_each(|side| cells.set_wall(pos(place), side, true));
            }
            if self.len() > self.own_places() {
                self.positions()
                    .filter(|&pos| !self.is_floor(self.place(0, pos)))
                    .for_each(|pos| cells.remove(pos));
            }
            cells.into()
        };
        let stacked = Maze::new(grid).with_ends(pos(ends[0]), pos(ends[1]))?;
        if self.len() > self.own_places() {
            let mut level = Level::from(stacked);
            for &(place, on_top) in whole {
                level.set_item(pos(place), Some(Item::Crossing(on_top))).expect("both passages are whole");
            }
            return Ok(level);
        }
        let mut level = Level::with_layers(stacked, layers).expect("the rows are whole layers of squares");
        if !self.is_tiles {
            for pos in passages(AFTER) {
                level.set_stairs(level.spot(pos), true).expect("the stairs join two cells");
            }
        }
        Ok(level)
    }
}
