//! Levels and rules from arbitrary bytes, and the check of their answers against petgraph's Dijkstra.

use std::collections::HashMap;

use arbitrary::{Arbitrary, Result, Unstructured};
use mazekit_grid::{CellGrid, Grid, Layout, Maze, Move, Order, Shape, TileGrid};
use mazekit_level::{Corners, Cost, Item, Level, Moves, Rules, Spot, Trail};
use petgraph::algo::dijkstra;
use petgraph::visit::{Bfs, EdgeRef};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::ruled_graph::{Length, RuledGraph};

/// A level with rules that go with it. Its costs are whole hundredths.
#[derive(Clone, Debug)]
pub struct RuledCase {
    /// Tiles or cells, with any layers, costs, items and ends.
    pub level: Level,
    /// Any rules that the level allows.
    pub rules: Rules,
}

impl RuledCase {
    /// Checks a route, and the distance of every spot from the starts.
    ///
    /// # Panics
    /// Unless the route is legal, cheapest and, where all moves cost the same, canonical, and the distances are
    /// petgraph's.
    pub fn assert_answers(&self, trail: Option<&Trail>, distance: impl Fn(Spot) -> Option<Cost>) {
        let (level, ruled) = (&self.level, RuledGraph::new(&self.level, &self.rules));
        let (graph, mut least) = (&ruled.graph, HashMap::<Spot, Length>::new());
        for (node, length) in
            ruled.starts.iter().flat_map(|&start| dijkstra(graph, start, None, |it| it.weight().1))
        {
            let known = least.entry(graph[node].spot).or_insert(length);
            *known = if length < *known { length } else { *known };
        }
        for spot in level.spots() {
            let expected = least.get(&spot).filter(|_| level.is_floor(spot)).map(|length| length.to_cost());
            assert_eq!(distance(spot), expected, "the distance of {spot} in {self:?}");
        }
        let cheapest =
            level.goals().filter_map(|goal| least.get(&goal)).reduce(|a, b| if b < a { b } else { a });
        assert_eq!(
            trail.map(|trail| trail.cost()),
            cheapest.map(|length| length.to_cost()),
            "{trail:?} {self:?}"
        );
        if let Some(trail) = trail {
            assert_eq!(self.cost_of(&ruled, trail), Some(trail.cost()), "{trail:?} is no route of {self:?}");
            if let Some(canonical) = self.canonical(&ruled) {
                assert_eq!((trail.start(), trail.moves().to_vec()), canonical, "{self:?}");
            }
        }
    }

    /// What a trail costs, if it follows the graph's edges from a start to a goal.
    fn cost_of(&self, RuledGraph { graph, starts, .. }: &RuledGraph, trail: &Trail) -> Option<Cost> {
        let mut node = *starts.iter().find(|&&start| graph[start].spot == trail.start())?;
        let mut length = Length::default();
        for (&step, spot) in trail.moves().iter().zip(trail.spots().skip(1)) {
            let edge = graph
                .edges(node)
                .find(|edge| edge.weight().0 == step && graph[edge.target()].spot == spot)?;
            (node, length) = (edge.target(), length + edge.weight().1);
        }
        (self.level.goals().any(|goal| goal == graph[node].spot)).then(|| length.to_cost())
    }

    /// The start and the moves that `petgraph::visit::Bfs` leads to, if every move costs the same.
    fn canonical(&self, RuledGraph { graph, starts, .. }: &RuledGraph) -> Option<(Spot, Vec<Move>)> {
        let mut lengths = graph.edge_weights().map(|edge| edge.1);
        let are_alike = lengths.next().is_none_or(|first| lengths.all(|length| length == first));
        let can_differ = self.rules.moves == Moves::Octile || self.rules.turn_cost > Some(Cost::ZERO);
        let from = |&start| {
            let (mut search, mut came_by) = (Bfs::new(graph, start), HashMap::new());
            let mut node = std::iter::from_fn(|| search.next(graph)).find(|&node| {
                graph.edges(node).for_each(|edge| _ = came_by.entry(edge.target()).or_insert(edge));
                self.level.goals().any(|goal| goal == graph[node].spot)
            })?;
            let mut moves = Vec::new();
            while node != start {
                moves.insert(0, came_by[&node].weight().0);
                node = came_by[&node].source();
            }
            Some((graph[start].spot, moves))
        };
        starts.iter().filter(|_| are_alike && !can_differ).filter_map(from).min_by_key(|route| route.1.len())
    }
}

impl<'a> Arbitrary<'a> for RuledCase {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        // Half the cases have at most one rule besides their moves, which is what the tuned searches take.
        let lone = u.ratio(1, 2)?.then(|| u.choose_index(10)).transpose()?;
        let mut has = [false; 8];
        for (nth, has) in has.iter_mut().enumerate() {
            *has = lone.map_or_else(|| u.ratio(1, 3), |lone| Ok(lone == nth))?;
        }
        let [has_layers, has_costs, has_breaks, has_fire, has_keys, has_portals, slides, turns] = has;
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(u.arbitrary()?);
        let mut level = walls(u, random, has_layers, lone.is_some_and(|lone| !(3..8).contains(&lone)))?;
        let spots = Vec::from_iter(level.spots());
        let floor = Vec::from_iter(spots.iter().copied().filter(|&spot| level.is_floor(spot)));
        let mut some_spot = |u: &mut Unstructured| {
            let among = if floor.is_empty() || u.ratio(1, 12)? { &spots } else { &floor };
            Ok(among[random.random_range(0..among.len())])
        };
        let counts = if u.ratio(1, 4)? { [u.int_in_range(1..=3)?, u.int_in_range(0..=4)?] } else { [1, 1] };
        let [starts, goals] =
            counts.map(|count| (0..count).map(|_| some_spot(u)).collect::<Result<Vec<_>>>());
        level.set_ends(&starts?, &goals?).expect("the ends are inside");

        let keys = "aab".chars().map(Item::Key).chain("aaabbbc".chars().map(Item::Door));
        let items = keys.filter(|_| has_keys).chain([Item::Fire; 2].into_iter().filter(|_| has_fire));
        for item in items.take(u.int_in_range(1..=12)?) {
            level.set_item(some_spot(u)?, Some(item)).expect("the spot is inside");
        }
        for letter in "TU".chars().filter(|_| has_portals) {
            let pair = [some_spot(u)?, some_spot(u)?];
            if pair[0] != pair[1] && pair.iter().all(|&spot| level.item(spot).is_none()) {
                pair.iter().for_each(|&spot| _ = level.set_item(spot, Some(Item::Portal(letter))));
            }
        }
        // The level refuses a crossing wherever there can be none.
        if !has_fire && level.stacked().grid().as_cells().is_some() && random.random_ratio(1, 2) {
            for &spot in floor.iter().filter(|_| random.random_ratio(2, 3)) {
                if level.item(spot).is_none() {
                    _ = level.set_item(spot, Some(Item::Crossing(mazekit_level::Axis::Row)));
                }
            }
        }
        if has_costs {
            let numbers: &[&[f64]] = &[
                &[1., 2., 3., 9.],
                &[0., 1.],
                &[0., 1., 255.],
                &[5.],
                &[0.],
                &[0.1, 0.2, 0.3, 2.25],
                &[1., 4e9],
            ];
            let numbers = u.choose(numbers)?;
            let costs = (0..level.index_count()).filter_map(|_| Cost::new(*numbers.choose(random)?).ok());
            level.set_costs(costs.collect()).expect("each place has a cost");
        }
        let rules = allowed_rules(u, &level, [has_breaks, slides, turns])?;
        Ok(Self { level, rules })
    }
}

/// Tries one rule after another, and keeps those that go with the level and the rest.
fn allowed_rules(u: &mut Unstructured, level: &Level, [breaks, slides, turns]: [bool; 3]) -> Result<Rules> {
    let (moves, corners) = (*u.choose(Moves::ALL)?, u.arbitrary::<Option<u8>>()?);
    let (count, cost) = (*u.choose(&[1, 1, 2, 3, 5])?, *u.choose(&[0., 0.5, 1., 3., 1000.])?);
    let facing = Order::default().moves().get(u.choose_index(6)?).copied();
    let changes: [&dyn Fn(&mut Rules); 6] = [
        &|rules| rules.turn_cost = Cost::new(cost).ok().filter(|_| turns),
        &|rules| rules.facing = facing,
        &|rules| rules.slide = slides,
        &|rules| rules.breaks = if breaks { count } else { 0 },
        &|rules| rules.moves = moves,
        &|rules| rules.corners = corners.map(|nth| Corners::ALL[usize::from(nth) % Corners::ALL.len()]),
    ];
    let mut rules = Rules::default();
    rules.order = Order::all().nth(u.choose_index(24)?).unwrap_or_default();
    for change in changes {
        let mut changed = rules;
        change(&mut changed);
        rules = if changed.check_in(level).is_ok() { changed } else { rules };
    }
    Ok(rules)
}

/// Random walls. A level that `may_be_wide` often passes the one and two words that a packed row fills.
fn walls(
    u: &mut Unstructured,
    random: &mut Xoshiro256PlusPlus,
    has_layers: bool,
    may_be_wide: bool,
) -> Result<Level> {
    let layers = if has_layers { u.int_in_range(1..=4)? } else { 1 };
    let widths = if may_be_wide && u.ratio(1, 3)? { u.choose(&[61..=67, 126..=131])?.clone() } else { 1..=9 };
    let (rows, cols) =
        (layers * u.int_in_range(1..=if has_layers { 5 } else { 9 })?, u.int_in_range(widths)?);
    let percent = *u.choose(&[0, 10, 20, 30, 45, 60])?;
    let grid: Grid = if u.ratio(5, 6)? {
        TileGrid::from_fn(rows, cols, |_| random.random_ratio(percent, 100)).expect("sides are small").into()
    } else {
        let shape = if has_layers { Shape::Square } else { *u.choose(Shape::ALL)? };
        let rows = if shape == Shape::Polar { rows.min(4) } else { rows };
        let layout = Layout::new(shape, rows, cols).expect("sides are small");
        let mut cells = CellGrid::walled(layout);
        cells.remove(
            layout
                .positions()
                .nth(random.random_range(0..2 * layout.place_count()))
                .unwrap_or((99, 0).into()),
        );
        for (pos, &side) in
            layout.positions().flat_map(|pos| layout.sides(pos).iter().map(move |side| (pos, side)))
        {
            cells.set_wall(pos, side, random.random_ratio(percent, 100));
        }
        cells.into()
    };
    if !has_layers {
        return Ok(Maze::new(grid).into());
    }
    let mut level = Level::with_layers(Maze::new(grid), layers).expect("the layers are even");
    // Tiles refuse stairs, and so do cells with none above them.
    Vec::from_iter(level.spots())
        .into_iter()
        .for_each(|spot| _ = level.set_stairs(spot, random.random_ratio(1, 4)));
    Ok(level)
}
