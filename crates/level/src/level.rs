//! [`Level`]: a maze with its layers, costs and items.

use std::collections::{BTreeMap, BTreeSet};

use mazekit_error::ErrorKind;
use mazekit_grid::{Maze, Move, Pos, Shape};

use crate::{Axis, Cost, Costs, Error, Item, Spot};

/// A maze that may also have layers, a cost for entering each place, and items.
///
/// The layers lie one under another in a single [stacked](Level::stacked) maze. Among tiles a route can change
/// layer wherever both are floor. Among cells it needs [stairs](Level::set_stairs).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    stacked: Maze,
    /// This is `None` if positions have no layer, which differs from one layer only in how they are written.
    layers: Option<usize>,
    /// The cells from which stairs lead to the layer after.
    stairs: BTreeSet<Spot>,
    costs: Option<Costs>,
    items: BTreeMap<Spot, Item>,
}

impl From<Maze> for Level {
    fn from(maze: Maze) -> Self {
        Self { stacked: maze, layers: None, stairs: BTreeSet::new(), costs: None, items: BTreeMap::new() }
    }
}

impl Level {
    /// Cuts a maze's rows into so many equal layers. Its ends stay on their places.
    ///
    /// # Errors
    /// If its places are not square, or its rows cannot be shared out evenly.
    pub fn with_layers(stacked: Maze, layers: usize) -> Result<Self, Error> {
        let layout = stacked.layout();
        if layout.shape() != Shape::Square {
            return Err(Error::bad_setting(format!("a {} maze cannot have layers", layout.shape())));
        } else if !layout.rows().is_multiple_of(layers) {
            return Err(Error::bad_setting(format!("{} rows make no {layers} even layers", layout.rows())));
        }
        Ok(Self { layers: Some(layers), ..stacked.into() })
    }

    /// The maze, if the level is nothing more.
    #[inline]
    pub fn as_maze(&self) -> Option<&Maze> {
        (self.layers.is_none() && self.costs.is_none() && self.items.is_empty()).then_some(&self.stacked)
    }

    /// Takes away the layers, costs and items, and lends the maze that is left to be changed or replaced.
    #[inline]
    pub fn make_plain(&mut self) -> &mut Maze {
        if self.as_maze().is_none() {
            *self = std::mem::take(&mut self.stacked).into();
        }
        &mut self.stacked
    }

    /// The walls and ends of all the layers, with each layer's rows under those of the one before.
    #[inline]
    pub fn stacked(&self) -> &Maze {
        &self.stacked
    }

    /// Whether positions are written with their layer.
    #[inline]
    pub fn is_layered(&self) -> bool {
        self.layers.is_some()
    }

    /// The number of layers, which is at least 1.
    #[inline]
    pub fn layers(&self) -> usize {
        self.layers.unwrap_or(1)
    }

    /// The number of rows in a layer.
    #[inline]
    pub fn rows(&self) -> usize {
        let rows = self.stacked.layout().rows();
        self.layers.map_or(rows, |layers| rows / layers)
    }

    /// The length of the longest row.
    #[inline]
    pub fn cols(&self) -> usize {
        self.stacked.layout().cols()
    }

    /// Where a spot is in the stacked maze, if it is in the level.
    #[inline]
    pub fn stacked_pos(&self, spot: impl Into<Spot>) -> Option<Pos> {
        let (Spot { layer, row, col }, rows) = (spot.into(), self.rows());
        let pos = (layer < self.layers() && row < rows).then(|| Pos::new(layer * rows + row, col))?;
        self.stacked.layout().contains(pos).then_some(pos)
    }

    /// The spot of a position in the stacked maze.
    #[inline]
    pub fn spot(&self, stacked: Pos) -> Spot {
        let rows = self.rows();
        self.layers.map_or(stacked.into(), |_| Spot::new(stacked.row / rows, stacked.row % rows, stacked.col))
    }

    /// Every spot, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        self.stacked.layout().positions().map(|pos| self.spot(pos))
    }

    /// A spot's index in [`Costs`] and in distance maps: `(layer * rows + row) * cols + col`.
    #[inline]
    pub fn index(&self, spot: impl Into<Spot>) -> Option<usize> {
        self.stacked_pos(spot).map(|pos| pos.row * self.cols() + pos.col)
    }

    /// A spot as it is written for this level: `(row,col)`, or `(layer,row,col)` if it is layered.
    pub fn spot_text(&self, spot: Spot) -> String {
        if self.is_layered() || spot.layer > 0 { spot.to_string() } else { spot.pos().to_string() }
    }

    /// Where a route may begin, in reading order. There is at least one such place.
    pub fn starts(&self) -> impl Iterator<Item = Spot> + Clone {
        self.stacked.starts().iter().map(|&pos| self.spot(pos))
    }

    /// Where a route may end, in reading order.
    pub fn goals(&self) -> impl Iterator<Item = Spot> + Clone {
        self.stacked.goals().iter().map(|&pos| self.spot(pos))
    }

    /// Replaces the ends.
    ///
    /// # Errors
    /// If there is no start or an end lies outside the level, which is then unchanged.
    pub fn set_ends(&mut self, starts: &[Spot], goals: &[Spot]) -> Result<(), Error> {
        let stacked = |ends: &[Spot]| ends.iter().map(|&end| self.inside(end)).collect::<Result<Vec<_>, _>>();
        let (starts, goals) = (stacked(starts)?, stacked(goals)?);
        Ok(self.stacked.set_ends(&starts, &goals)?)
    }

    /// Whether a spot can be stood on. Nothing outside the level can.
    #[inline]
    pub fn is_floor(&self, spot: impl Into<Spot>) -> bool {
        self.stacked_pos(spot).is_some_and(|pos| self.stacked.grid().is_floor(pos))
    }

    /// The spot that a move leads to, walls aside, if both are in the level.
    #[inline]
    pub fn neighbour(&self, from: Spot, step: Move) -> Option<Spot> {
        let (pos, layout) = (self.stacked_pos(from)?, self.stacked.layout());
        if layout.shape() != Shape::Square {
            return layout.neighbour(pos, step).map(Spot::from);
        }
        let [layers, rows, cols] = step.offset()?;
        let to = Spot::new(
            from.layer.checked_add_signed(layers)?,
            from.row.checked_add_signed(rows)?,
            from.col.checked_add_signed(cols)?,
        );
        self.stacked_pos(to).map(|_| to)
    }

    /// Makes a tile a wall, or floor, and returns whether that changed it. Its cost and its item stay.
    ///
    /// # Errors
    /// If the level is made of cells, or the spot is outside it.
    pub fn set_wall(&mut self, spot: impl Into<Spot>, wall: bool) -> Result<bool, Error> {
        let pos = self.inside(spot.into())?;
        Ok(self.stacked.set_wall(pos, wall)?)
    }

    /// Builds or removes the wall on one side of a cell, and returns whether that changed it.
    ///
    /// # Errors
    /// If the level is made of tiles, the side is not between two cells of one layer, or it is a crossing's.
    pub fn set_side_wall(&mut self, spot: impl Into<Spot>, side: Move, wall: bool) -> Result<bool, Error> {
        let spot = spot.into();
        let pos = self.inside(spot)?;
        let next =
            self.neighbour(spot, side).ok_or(mazekit_grid::Error::NotBetweenCells(spot.pos(), side))?;
        if let Some(crossing) = [spot, next].into_iter().find(|&it| wall && self.crossing(it).is_some()) {
            return Err(Error::bad_setting(format!("the crossing at {} can have no wall", crossing.pos())));
        }
        Ok(self.stacked.set_side_wall(pos, side, wall)?)
    }

    /// Whether a route can go between this spot and the same position in the layer after.
    pub fn has_stairs(&self, spot: Spot) -> bool {
        match self.stacked.grid().as_tiles() {
            Some(_) => self.is_floor(spot) && self.is_floor(Spot { layer: spot.layer + 1, ..spot }),
            None => self.stairs.contains(&spot),
        }
    }

    /// Builds or removes the stairs from a cell to the same position in the layer after.
    ///
    /// # Errors
    /// Unless there is a cell at both of their ends.
    pub fn set_stairs(&mut self, spot: Spot, stairs: bool) -> Result<(), Error> {
        let is_cell = |spot| self.stacked.grid().as_cells().is_some() && self.is_floor(spot);
        if !(is_cell(spot) && is_cell(Spot { layer: spot.layer + 1, ..spot })) {
            return Err(Error::bad_setting(format!("stairs from {spot} would not join two cells")));
        }
        _ = if stairs { self.stairs.insert(spot) } else { self.stairs.remove(&spot) };
        Ok(())
    }

    /// The cost of entering a spot. It is 1 unless it has been set.
    #[inline]
    pub fn cost(&self, spot: impl Into<Spot>) -> Cost {
        self.costs.as_ref().and_then(|costs| costs.get(self.index(spot)?)).unwrap_or(Cost::ONE)
    }

    /// The cost of entering each place, if any has been set.
    #[inline]
    pub fn costs(&self) -> Option<&Costs> {
        self.costs.as_ref()
    }

    /// Sets the cost of entering a spot.
    ///
    /// # Errors
    /// If the spot is outside the level.
    pub fn set_cost(&mut self, spot: impl Into<Spot>, cost: Cost) -> Result<(), Error> {
        let (pos, cols, len) = (self.inside(spot.into())?, self.cols(), self.index_count());
        self.costs.get_or_insert_with(|| vec![1; len].into()).set(pos.row * cols + pos.col, cost);
        Ok(())
    }

    /// Sets every cost at once, walls' too, each at its [index](Level::index).
    ///
    /// # Errors
    /// If there is not one for each index.
    pub fn set_costs(&mut self, costs: Costs) -> Result<(), Error> {
        if costs.len() != self.index_count() {
            let cause = format!("there are {} costs for {} places", costs.len(), self.index_count());
            return Err(Error::new(ErrorKind::Malformed, cause));
        }
        self.costs = Some(costs);
        Ok(())
    }

    /// The item on a spot.
    pub fn item(&self, spot: impl Into<Spot>) -> Option<Item> {
        self.items.get(&spot.into()).copied()
    }

    /// Every item with its spot, in reading order.
    pub fn items(&self) -> impl Iterator<Item = (Spot, Item)> + Clone {
        self.items.iter().map(|(&spot, &item)| (spot, item))
    }

    /// Puts an item on a spot in place of any that was there, or takes that away.
    ///
    /// # Errors
    /// If the spot is outside the level. A crossing also needs a square cell with no walls, and no layers.
    pub fn set_item(&mut self, spot: impl Into<Spot>, item: Option<Item>) -> Result<(), Error> {
        let spot = spot.into();
        let (pos, grid) = (self.inside(spot)?, self.stacked.grid());
        let is_open =
            || grid.as_cells().is_some() && grid.exits(pos).filter_map(|it| Axis::of(it.0)).count() == 4;
        if matches!(item, Some(Item::Crossing(_))) && (self.is_layered() || !is_open()) {
            let needs = "needs a square cell that is open on all four sides, in a maze with no layers";
            return Err(Error::bad_setting(format!("the crossing at {} {needs}", self.spot_text(spot))));
        }
        _ = match item {
            Some(item) => self.items.insert(spot, item),
            None => self.items.remove(&spot),
        };
        Ok(())
    }

    /// The axis of the upper passage, if two cross on this spot.
    pub fn crossing(&self, spot: impl Into<Spot>) -> Option<Axis> {
        if let Some(Item::Crossing(axis)) = self.item(spot) { Some(axis) } else { None }
    }

    /// Whether any passages cross, as in a weave.
    pub fn has_crossings(&self) -> bool {
        self.items.values().any(|item| matches!(item, Item::Crossing(_)))
    }

    /// The two spots of each portal.
    ///
    /// # Errors
    /// If a portal's letter does not stand exactly twice.
    pub fn portals(&self) -> Result<Vec<[Spot; 2]>, Error> {
        let mut by_letter = BTreeMap::<char, Vec<Spot>>::new();
        for (spot, item) in self.items() {
            if let Item::Portal(letter) = item {
                by_letter.entry(letter).or_default().push(spot);
            }
        }
        let pair = |(letter, spots): (char, Vec<Spot>)| {
            <[Spot; 2]>::try_from(spots).map_err(|spots| {
                let (spot, fault) = spots.get(2).map_or((spots[0], "has no twin"), |&it| (it, "is a third"));
                let (letter, at) = (letter.escape_debug(), self.spot_text(spot));
                let cause = format!("the portal `{letter}` at {at} {fault}: each stands exactly twice");
                Error::new(ErrorKind::Malformed, cause)
            })
        };
        by_letter.into_iter().map(pair).collect()
    }

    /// One more than the largest [index](Level::index).
    #[inline]
    pub fn index_count(&self) -> usize {
        self.stacked.layout().rows() * self.cols()
    }

    fn inside(&self, spot: Spot) -> Result<Pos, Error> {
        self.stacked_pos(spot).ok_or_else(|| {
            let [at, first, last] = [spot, Spot::default(), self.spot(self.stacked.layout().last())]
                .map(|spot| self.spot_text(spot));
            Error::bad_setting(format!("{at} is outside the maze, which runs from {first} to {last}"))
        })
    }
}
