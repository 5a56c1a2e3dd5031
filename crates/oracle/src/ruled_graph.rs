//! A level under its rules as a petgraph graph, with a node for each state that can be reached.
//!
//! It reads the rules as the manual words them, one spot at a time, and keeps its own arithmetic.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};
use std::ops::Add;

use mazekit_grid::{Grid, Move, Shape};
use mazekit_level::{Corners, Cost, Item, Level, Moves, Rules, Spot};
use petgraph::graph::{DiGraph, NodeIndex};

/// `plain + diagonal * √2`, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Length {
    plain: i128,
    diagonal: i128,
}

impl Length {
    fn hundredths(cost: Cost) -> i128 {
        (cost.to_f64() * 100.0).round() as i128
    }

    pub(crate) fn to_cost(self) -> Cost {
        let hundredth = Cost::new(0.01).expect("this is a cost");
        hundredth * self.plain as u64 + hundredth.diagonal() * self.diagonal as u64
    }
}

impl Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { plain: self.plain + other.plain, diagonal: self.diagonal + other.diagonal }
    }
}

impl PartialOrd for Length {
    /// Squaring both sides, with their signs kept, leaves no root.
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let (plain, diagonal) = (self.plain - other.plain, other.diagonal - self.diagonal);
        Some((plain * plain.abs()).cmp(&(2 * diagonal * diagonal.abs())))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Situation {
    pub(crate) spot: Spot,
    keys: BTreeSet<char>,
    broken: u32,
    facing: Option<Move>,
    /// On a crossing, whether the route came in along the row.
    is_along_row: Option<bool>,
    /// Steps made, up to the last at which anything catches fire.
    time: usize,
}

pub(crate) struct RuledGraph<'a> {
    level: &'a Level,
    rules: &'a Rules,
    burns_at: HashMap<Spot, usize>,
    last_fire: usize,
    pub(crate) graph: DiGraph<Situation, (Move, Length)>,
    /// The starts that are floor, in reading order.
    pub(crate) starts: Vec<NodeIndex>,
}

/// Each move with the layers, rows and columns that it adds.
const SQUARE_MOVES: [(Move, [isize; 3]); 18] = [
    (Move::Up, [0, -1, 0]),
    (Move::Down, [0, 1, 0]),
    (Move::Left, [0, 0, -1]),
    (Move::Right, [0, 0, 1]),
    (Move::UpLeft, [0, -1, -1]),
    (Move::UpRight, [0, -1, 1]),
    (Move::DownLeft, [0, 1, -1]),
    (Move::DownRight, [0, 1, 1]),
    (Move::Knight1, [0, -2, 1]),
    (Move::Knight2, [0, -1, 2]),
    (Move::Knight3, [0, 1, 2]),
    (Move::Knight4, [0, 2, 1]),
    (Move::Knight5, [0, 2, -1]),
    (Move::Knight6, [0, 1, -2]),
    (Move::Knight7, [0, -1, -2]),
    (Move::Knight8, [0, -2, -1]),
    (Move::LayerBefore, [-1, 0, 0]),
    (Move::LayerAfter, [1, 0, 0]),
];

impl<'a> RuledGraph<'a> {
    pub(crate) fn new(level: &'a Level, rules: &'a Rules) -> Self {
        let (burns_at, graph, starts) = Default::default();
        let mut this = Self { level, rules, burns_at, last_fire: 0, graph, starts };
        this.spread_fire();
        let mut nodes = HashMap::new();
        let mut node = |graph: &mut DiGraph<_, _>, at: Situation| {
            *nodes.entry(at.clone()).or_insert_with(|| graph.add_node(at))
        };
        for spot in level.starts().filter(|&spot| level.is_floor(spot)) {
            let keys = if let Some(Item::Key(key)) = level.item(spot) { [key].into() } else { [].into() };
            let start = Situation { spot, keys, facing: rules.facing, ..Situation::default() };
            this.starts.push(node(&mut this.graph, start));
        }
        let mut done = 0;
        while let Some(from) = this.graph.node_weight(NodeIndex::new(done)).cloned() {
            // A `DiGraph` lists a node's edges newest first.
            for step in this.moves(from.spot, rules.moves).into_iter().rev() {
                if let Some((to, length)) = this.whole_move(&from, step) {
                    let to = node(&mut this.graph, to);
                    this.graph.add_edge(NodeIndex::new(done), to, (step, length));
                }
            }
            done += 1;
        }
        this
    }

    fn spread_fire(&mut self) {
        let fires = self.level.spots().filter(|&spot| self.item(spot) == Some(Item::Fire));
        let mut wave = BTreeSet::from_iter(fires);
        for time in 0.. {
            if wave.is_empty() {
                break;
            }
            self.burns_at.extend(wave.iter().map(|&spot| (spot, time)));
            self.last_fire = time;
            let around =
                |&spot: &Spot| self.moves(spot, Moves::Sides).into_iter().map(move |step| (spot, step));
            let next = wave.iter().flat_map(around).filter_map(|(spot, step)| self.neighbour(spot, step));
            wave = next
                .filter(|&next| self.level.is_floor(next) && !self.burns_at.contains_key(&next))
                .collect();
        }
    }

    /// The most preferred first.
    fn moves(&self, from: Spot, kind: Moves) -> Vec<Move> {
        let layout = self.level.stacked().layout();
        let (sides, all) = (self.rules.order.moves(), SQUARE_MOVES.map(|(step, _)| step));
        match (layout.shape(), kind) {
            (Shape::Hex | Shape::Polar, _) => layout.sides(from.pos()).into(),
            (_, Moves::Sides) => [&sides, &all[16..]].concat(),
            (_, Moves::Knight) => all[8..].into(),
            _ => [&sides, &all[4..8], &all[16..]].concat(),
        }
    }

    /// The next spot, which may be a wall tile, unless a thin wall or a corner is in the way.
    fn neighbour(&self, from: Spot, step: Move) -> Option<Spot> {
        let (level, grid) = (self.level, self.level.stacked().grid());
        if grid.layout().shape() != Shape::Square {
            return grid.step(from.pos(), step).map(Spot::from);
        }
        let (_, [layers, rows, cols]) = SQUARE_MOVES.into_iter().find(|&(known, _)| known == step)?;
        let moved = |at: usize, by, size| at.checked_add_signed(by).filter(|&at| at < size);
        let to = Spot::new(
            moved(from.layer, layers, level.layers())?,
            moved(from.row, rows, level.rows())?,
            moved(from.col, cols, level.cols())?,
        );
        let beside = [(to.row, from.col), (from.row, to.col)];
        let open = beside.into_iter().filter(|&(row, col)| level.is_floor((from.layer, row, col))).count();
        let needed = match (self.rules.corners, self.rules.moves) {
            (Some(Corners::Clear), _) | (None, Moves::Octile) => 2,
            (Some(Corners::One), _) => 1,
            _ => 0,
        };
        let is_open = match grid {
            Grid::Cells(_) if layers != 0 => level.has_stairs(from.min(to)),
            Grid::Cells(cells) => cells.step(level.stacked_pos(from)?, step).is_some(),
            Grid::Tiles(_) => (rows * cols).abs() != 1 || open >= needed,
        };
        is_open.then_some(to)
    }

    fn item(&self, spot: Spot) -> Option<Item> {
        self.level.item(spot).filter(|_| self.level.is_floor(spot))
    }

    fn whole_move(&self, from: &Situation, step: Move) -> Option<(Situation, Length)> {
        let (mut at, mut length) = self.one_step(from, step)?;
        let mut passed = BTreeSet::new();
        while let Some((next, more)) = self.one_step(&at, step).filter(|_| self.rules.slide) {
            // A slide that never stops is no move.
            passed.insert((next.spot, next.keys.clone())).then_some(())?;
            (at, length) = (next, length + more);
        }
        Some((at, length))
    }

    fn one_step(&self, from: &Situation, step: Move) -> Option<(Situation, Length)> {
        let (level, rules, entered) = (self.level, self.rules, self.neighbour(from.spot, step)?);
        let mut to = Situation { spot: entered, time: (from.time + 1).min(self.last_fire), ..from.clone() };
        let is_along_row = entered.row == from.spot.row;
        from.is_along_row.is_none_or(|came| came == is_along_row).then_some(())?;
        to.is_along_row = level.crossing(entered).map(|_| is_along_row);
        to.broken += u32::from(!level.is_floor(entered));
        match self.item(entered) {
            Some(Item::Key(key)) => _ = to.keys.insert(key),
            Some(Item::Door(key)) if !to.keys.contains(&key) => return None,
            Some(portal @ Item::Portal(_)) => {
                let is_twin = |&spot: &Spot| spot != entered && self.item(spot) == Some(portal);
                to.spot = level.items().map(|(spot, _)| spot).find(is_twin).unwrap_or(entered);
            }
            _ => {}
        }
        let is_burning = |spot| self.burns_at.get(&spot).is_some_and(|&time| time <= from.time + 1);
        if to.broken > rules.breaks || is_burning(entered) || is_burning(to.spot) {
            return None;
        }
        let (mut length, cost) = (Length::default(), Length::hundredths(level.cost(entered)));
        let is_diagonal = rules.moves == Moves::Octile && "QWZX".contains(step.letter());
        *if is_diagonal { &mut length.diagonal } else { &mut length.plain } = cost;
        if let (Some(cost), true) = (rules.turn_cost, "UDLR".contains(step.letter())) {
            let turns = match from.facing.map(|facing| format!("{facing}{step}")).as_deref() {
                None | Some("UU" | "DD" | "LL" | "RR") => 0,
                Some("UD" | "DU" | "LR" | "RL") => 2,
                Some(_) => 1,
            };
            (length.plain, to.facing) = (length.plain + turns * Length::hundredths(cost), Some(step));
        }
        Some((to, length))
    }
}
