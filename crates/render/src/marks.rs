//! Decides what a drawing shows of a level and its trail, so that text and pictures show the same.
//!
//! Every position here is one of the stacked maze.

use std::collections::{BTreeMap, BTreeSet};

use mazekit_grid::{Layout, Pos, Route, Shape};
use mazekit_level::{Axis, Cost, Item, Level, Spot, Trail};

use crate::{Color, Drawing, Palette};

/// The number of shades of cost, the bare floor included. Costs from 1 to 9 each get their own.
pub(crate) const SHADES: usize = 16;
/// Among tiles, stairs are marked unless more than one floor tile in this many has some. Then they are the
/// rule, and their marks would bury the maze.
const FLOOR_PER_STAIRS: usize = 2;

/// The marks of a drawing. A plain maze with no trail has none.
#[derive(Default)]
pub(crate) struct LevelMarks<'a> {
    level: Option<&'a Level>,
    /// The costs of the cheapest and the dearest floor, if they differ.
    cost_range: Option<[Cost; 2]>,
    /// Whether every cost is one digit.
    pub(crate) are_costs_digits: bool,
    /// Each item that no wall hides, with its colour.
    pub(crate) items: Vec<(Pos, Item, Color)>,
    pub(crate) stairs: BTreeMap<Pos, StairsMark>,
    /// Each crossing, with the axis of its upper passage. These are not among the items.
    pub(crate) crossings: Vec<(Pos, Axis)>,
    /// The trail's pieces, in the order of their first positions, so that those of a layer are together.
    pub(crate) lines: Vec<TrailLine>,
    /// The portal that each jump enters, its twin, and their colour.
    pub(crate) jumps: Vec<([Pos; 2], Color)>,
    /// The wall tiles that the trail enters.
    pub(crate) broken: BTreeSet<Pos>,
    /// Whether the trail has a knight's moves.
    pub(crate) has_knights_moves: bool,
    /// Whether a move passes over places, as a slide or a knight's does, so that its stops need marking.
    pub(crate) has_long_moves: bool,
}

/// A piece of a trail in one layer, which runs straight from each stop to the next.
pub(crate) struct TrailLine {
    pub(crate) stops: Vec<Pos>,
    /// The number of moves up to its first stop.
    pub(crate) moves_before: usize,
}

/// The stairs from one place.
#[derive(Clone, Copy, Default)]
pub(crate) struct StairsMark {
    /// Whether they lead to the layer before, and to the layer after.
    pub(crate) leads: [bool; 2],
    /// Whether the trail takes each of those, in either direction.
    pub(crate) is_taken: [bool; 2],
}

impl<'a> LevelMarks<'a> {
    pub(crate) fn new(drawing: &Drawing<'a>, palette: Palette) -> Self {
        let mut marks = Self { level: drawing.level, ..Self::default() };
        if let Some(level) = drawing.level {
            marks.cost_range = cost_range(level);
            marks.are_costs_digits = marks.cost_range.is_some_and(|[_, most]| most < Cost::from(10))
                && level.costs().is_some_and(|costs| costs.are_whole());
            marks.add_items(level, palette);
            marks.add_all_stairs(level);
        }
        if let Some(trail) = drawing.trail {
            marks.add_trail(drawing, trail, palette);
        }
        marks
    }

    /// A key and its doors share a colour, as do a portal's two ends.
    fn add_items(&mut self, level: &Level, palette: Palette) {
        let family = |item| match item {
            Item::Key(letter) | Item::Door(letter) => Some((false, letter)),
            Item::Portal(letter) => Some((true, letter)),
            _ => None,
        };
        let families = BTreeSet::from_iter(level.items().filter_map(|(_, item)| family(item)));
        let numbers = BTreeMap::from_iter(families.into_iter().zip(0..));
        let color = |item| family(item).map_or(palette.fire()[0], |family| palette.item(numbers[&family]));
        let seen = level.items().filter(|&(spot, _)| level.is_floor(spot) && level.crossing(spot).is_none());
        self.crossings
            .extend(level.items().filter_map(|(spot, _)| Some((spot.pos(), level.crossing(spot)?))));
        self.items
            .extend(seen.filter_map(|(spot, item)| Some((level.stacked_pos(spot)?, item, color(item)))));
    }

    fn add_all_stairs(&mut self, level: &Level) {
        let most = level.stacked().grid().as_tiles().map_or(usize::MAX, |tiles| {
            // Each flight marks two tiles.
            tiles.floor().count_ones() / FLOOR_PER_STAIRS / 2
        });
        let flights = level.spots().take_while(|spot| spot.layer + 1 < level.layers());
        let flights = flights.filter(|&spot| level.has_stairs(spot));
        if flights.clone().nth(most).is_none() {
            flights.for_each(|spot| self.add_stairs(spot, false));
        }
    }

    /// Marks both ends of the stairs from a spot to the layer after.
    fn add_stairs(&mut self, from: Spot, is_taken: bool) {
        for (spot, way) in [(from, 1), (Spot { layer: from.layer + 1, ..from }, 0)] {
            if let Some(pos) = self.level.and_then(|level| level.stacked_pos(spot)) {
                let mark = self.stairs.entry(pos).or_default();
                (mark.leads[way], mark.is_taken[way]) = (true, is_taken);
            }
        }
    }

    fn add_trail(&mut self, drawing: &Drawing, trail: &Trail, palette: Palette) {
        let (stacked, mut jumps) = (|spot| drawing.stacked_pos(spot), trail.jumps().iter().peekable());
        let (mut moves_before, mut last) = (0, None::<Spot>);
        for line in trail.lines() {
            match last.replace(line[line.len() - 1]).map(|from| (from, line[0])) {
                None => {}
                Some((from, to)) if jumps.next_if(|jump| (jump.from, jump.to) == (from, to)).is_some() => {
                    let ends = stacked(from).zip(stacked(to));
                    let color =
                        ends.and_then(|ends| self.item_at(ends.0)).map_or(palette.route, |item| item.1);
                    self.jumps.extend(ends.map(|ends| (ends.into(), color)));
                }
                Some((from, to)) => {
                    moves_before += 1;
                    // A slide may pass several layers.
                    for layer in from.layer.min(to.layer)..from.layer.max(to.layer) {
                        self.add_stairs(Spot { layer, ..from }, true);
                    }
                }
            }
            self.lines
                .push(TrailLine { stops: line.iter().copied().filter_map(stacked).collect(), moves_before });
            moves_before += line.len() - 1;
        }
        self.lines.sort_by_key(|line| line.stops[0]);

        let is_long =
            |pair: &[Pos]| pair[0].row.abs_diff(pair[1].row).max(pair[0].col.abs_diff(pair[1].col)) > 1;
        self.has_long_moves = drawing.maze.layout().shape() == Shape::Square
            && self.lines.iter().any(|line| line.stops.windows(2).any(is_long));
        self.has_knights_moves = trail
            .moves()
            .iter()
            .filter_map(|step| step.offset())
            .any(|[_, rows, cols]| (rows * cols).abs() == 2);
        self.broken = self.stops().filter(|&pos| !drawing.maze.grid().is_floor(pos)).collect();
    }

    /// Every stop of the trail.
    pub(crate) fn stops(&self) -> impl Iterator<Item = Pos> {
        self.lines.iter().flat_map(|line| &line.stops).copied()
    }

    pub(crate) fn item_at(&self, pos: Pos) -> Option<(Item, Color)> {
        let (_, item, color) = self.items[self.items.binary_search_by_key(&pos, |item| item.0).ok()?];
        Some((item, color))
    }

    pub(crate) fn crossing_at(&self, pos: Pos) -> Option<Axis> {
        Some(self.crossings[self.crossings.binary_search_by_key(&pos, |crossing| crossing.0).ok()?].1)
    }

    pub(crate) fn has_shades(&self) -> bool {
        self.cost_range.is_some()
    }

    /// The cost of each place of the floor, unless all are the same.
    pub(crate) fn cost(&self, pos: Pos) -> Option<Cost> {
        let level = self.level.filter(|level| self.has_shades() && level.stacked().grid().is_floor(pos))?;
        Some(level.cost(level.spot(pos)))
    }

    /// The shade of floor that is dearer than the cheapest, from 1 to below [`SHADES`].
    pub(crate) fn shade(&self, pos: Pos) -> Option<usize> {
        let ([least, most], cost) = (self.cost_range?, self.cost(pos)?);
        // The square root keeps a few very dear places from making all the others look alike.
        let root = |cost: Cost| cost.to_f64().sqrt();
        let share = (root(cost) - root(least)) / (root(most) - root(least));
        (cost > least).then(|| ((share * (SHADES - 1) as f64).ceil() as usize).clamp(1, SHADES - 1))
    }
}

fn cost_range(level: &Level) -> Option<[Cost; 2]> {
    level.costs()?;
    let costs = level.spots().filter(|&spot| level.is_floor(spot)).map(|spot| level.cost(spot));
    let [least, most] =
        costs.fold([Cost::MAX, Cost::ZERO], |[least, most], cost| [least.min(cost), most.max(cost)]);
    (least < most).then_some([least, most])
}

/// A line as a route, if each of its steps goes through a side.
pub(crate) fn as_route(layout: Layout, line: &[Pos]) -> Option<Route> {
    let moves = line.windows(2).map(|pair| layout.move_between(pair[0], pair[1])).collect::<Option<_>>()?;
    Route::new(layout, *line.first()?, moves)
}
