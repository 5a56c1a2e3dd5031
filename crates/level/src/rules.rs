//! [`Rules`]: how a route may move, and which rules can go together.

use std::collections::BTreeSet;

use mazekit_error::{ErrorKind, Message, Setting};
use mazekit_grid::{Maze, Move, Order, Shape};

use crate::{Cost, Error, Item, Level};

/// The most states that a search may have.
const MOST_STATES: u128 = 1 << 30;

/// The places that one move can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Those that share a side.
    #[default]
    Sides,
    /// The eight neighbours, each move alike.
    King,
    /// The eight neighbours, and a diagonal costs √2 times as much.
    Octile,
    /// Those a knight's move away. Only the tile landed on must be floor.
    Knight,
}

impl Moves {
    /// Every kind of move.
    pub const ALL: &[Moves] = &[Self::Sides, Self::King, Self::Octile, Self::Knight];

    /// The lower-case name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sides => "sides",
            Self::King => "king",
            Self::Octile => "octile",
            Self::Knight => "knight",
        }
    }
}

/// What a diagonal move needs of the two tiles beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Corners {
    /// Both are floor.
    Clear,
    /// At least one is floor.
    One,
    /// Nothing.
    Any,
}

impl Corners {
    /// Every corner rule.
    pub const ALL: &[Corners] = &[Self::Clear, Self::One, Self::Any];

    /// The lower-case name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Clear => "clear",
            Self::One => "one",
            Self::Any => "any",
        }
    }
}

/// How a route may move. The default is a step through a side. What lies on the floor belongs to the [`Level`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The places that one move can reach.
    pub moves: Moves,
    /// What a diagonal needs. Unless set, it is `Clear` for octile moves and `Any` for a king's.
    pub corners: Option<Corners>,
    /// How many times the route may enter a wall tile.
    pub breaks: u32,
    /// Whether a move runs on until a wall, a shut door or the border stops it. It costs the places passed, and
    /// the goal counts only where a move stops.
    pub slide: bool,
    /// What each quarter turn costs.
    pub turn_cost: Option<Cost>,
    /// The way that the start faces. Unless it is set, the first move turns for free.
    pub facing: Option<Move>,
    /// Which moves are preferred among equally cheap routes. Diagonals and changes of layer come after these.
    pub order: Order,
}

impl Rules {
    /// The default rules, but for their moves.
    pub fn with_moves(moves: Moves) -> Self {
        Self { moves, ..Self::default() }
    }

    /// Whether these are the rules of a classic maze, in any order.
    #[inline]
    pub fn are_classic(&self) -> bool {
        *self == Self { order: self.order, ..Self::default() }
    }

    /// The level's maze, if neither the level nor these rules add anything to it.
    #[inline]
    pub fn classic_maze<'a>(&self, level: &'a Level) -> Option<&'a Maze> {
        level.as_maze().filter(|_| self.are_classic())
    }

    /// The corner rule in force.
    pub fn corner_rule(&self) -> Corners {
        self.corners.unwrap_or(if self.moves == Moves::Octile { Corners::Clear } else { Corners::Any })
    }

    /// Every move that these rules have in a level, the most preferred first. There are at most ten.
    pub fn moves_in(&self, level: &Level) -> Vec<Move> {
        use Move::*;
        let sides = self.order.moves();
        let within: &[&[Move]] = match (level.stacked().layout().shape(), self.moves) {
            (Shape::Hex, _) => &[&[UpLeft, UpRight, DownLeft, DownRight, Left, Right]],
            (Shape::Polar, _) => &[&[In, Anticlockwise, Clockwise, Out, Out2, Out3, Out4, Out5, Out6]],
            (_, Moves::Sides) => &[&sides],
            (_, Moves::King | Moves::Octile) => &[&sides, &[UpLeft, UpRight, DownLeft, DownRight]],
            (_, Moves::Knight) => {
                &[&[Knight1, Knight2, Knight3, Knight4, Knight5, Knight6, Knight7, Knight8]]
            }
        };
        let between: &[Move] = if level.layers() > 1 { &[LayerBefore, LayerAfter] } else { &[] };
        [&within.concat(), between].concat()
    }

    /// Whether every route through a level costs a whole number.
    pub fn cost_whole_numbers(&self, level: &Level) -> bool {
        self.moves != Moves::Octile
            && self.turn_cost.is_none_or(|cost| cost.to_whole().is_some())
            && level.costs().is_none_or(|costs| costs.are_whole())
    }

    /// Refuses rules that have no meaning together.
    ///
    /// # Errors
    /// With a message that names both.
    pub fn check(&self) -> Result<(), Error> {
        let [moves, corners, breaks, slide, turn_cost, facing] = self.settings();
        let has_diagonals = matches!(self.moves, Moves::King | Moves::Octile);
        let clash =
            |one: Setting, other: Setting, why: &str| Message::from(one) + " does not go with " + other + why;
        Err(Error::bad_setting(if self.corners.is_some() && !has_diagonals {
            clash(corners, moves, ", which has no diagonals")
        } else if self.facing.is_some() && self.turn_cost.is_none() {
            Message::from(facing) + " matters only with " + turn_cost
        } else if self.facing.is_some_and(|facing| !self.order.moves().contains(&facing)) {
            Message::from(facing) + " is U, D, L or R"
        } else if self.turn_cost.is_some() && self.moves != Moves::Sides {
            clash(turn_cost, moves, ", whose turns are not quarter turns")
        } else if self.slide && self.moves == Moves::Knight {
            clash(slide, moves, ", which passes no tiles")
        } else if self.slide && self.breaks > 0 {
            clash(slide, breaks, ": a wall would both stop a move and let it in")
        } else {
            return Ok(());
        }))
    }

    /// Refuses what [`Rules::check`] does, and a level that these rules cannot be searched in.
    ///
    /// # Errors
    /// If a rule has no meaning for its shape or its items, a portal does not stand twice, a search would have
    /// over 2³⁰ states, or a route could cost more than [`Cost::MAX`].
    pub fn check_in(&self, level: &Level) -> Result<(), Error> {
        self.check()?;
        self.check_meaning_in(level)?;
        level.portals()?;
        let dearest = level.costs().map_or(Cost::ONE, |costs| costs.max());
        self.check_cost_in(level, dearest)
    }

    /// Refuses a level in which a route could cost more than [`Cost::MAX`], were its places this dear.
    ///
    /// # Errors
    /// If it could, or a search would have over 2³⁰ states.
    pub fn check_cost_in(&self, level: &Level, dearest: Cost) -> Result<(), Error> {
        // A cheapest route is in no state twice, and passes each place at most once a state in each direction.
        let places_passed = self.states_in(level)? * if self.slide { 10 } else { 1 };
        let turn = self.turn_cost.unwrap_or_default();
        let step = if self.moves == Moves::Octile { dearest.diagonal() } else { dearest };
        if (step + turn * 2) * places_passed <= Cost::MAX {
            return Ok(());
        }
        let blamed = match level.spots().find(|&spot| level.cost(spot) == dearest) {
            _ if turn > dearest => Setting::new("turn_cost").set_to(turn).into(),
            Some(spot) => Message::from(format!("the cost of {dearest} at {}", level.spot_text(spot))),
            None => format!("a cost of {dearest}").into(),
        };
        let advice = " could overflow a route's cost, whose limit is 10^18: scale the costs down";
        Err(Error::new(ErrorKind::TooLarge, blamed + advice))
    }

    fn check_meaning_in(&self, level: &Level) -> Result<(), Error> {
        let [moves, _, breaks, slide, turn_cost, _] = self.settings();
        let (grid, shape) = (level.stacked().grid(), level.stacked().layout().shape());
        let given = |rules: [(bool, Setting); 2]| rules.into_iter().find(|rule| rule.0).map(|rule| rule.1);
        let needs_tiles = given([(self.moves != Moves::Sides, moves), (self.breaks > 0, breaks)]);
        let needs_squares = given([(self.slide, slide.clone()), (self.turn_cost.is_some(), turn_cost)]);
        let message = match (needs_tiles.clone().or(needs_squares), needs_tiles) {
            (Some(rule), _) if shape != Shape::Square => {
                Message::from(rule) + format!(" needs squares, and this is a {shape} maze")
            }
            (_, Some(rule)) if grid.as_cells().is_some() => {
                Message::from(rule) + " needs walls that fill tiles, and these stand between cells"
            }
            _ if self.slide && level.items().any(|(_, item)| item == Item::Fire) => {
                Message::from(slide)
                    + " does not go with "
                    + Setting::new("fire")
                    + ": a slide takes no set time"
            }
            _ if level.has_crossings() && level.items().any(|(_, item)| item == Item::Fire) => {
                "fire does not go with crossings, which have no one time at which they burn".into()
            }
            _ => return Ok(()),
        };
        Err(Error::new(ErrorKind::Unsupported, message))
    }

    /// The number of states in a search: a place, with all that a route can differ in when it is there.
    /// A search's memory grows with it.
    ///
    /// # Errors
    /// If there are over 2³⁰.
    pub fn states_in(&self, level: &Level) -> Result<u64, Error> {
        let keys = level.items().filter(|(_, item)| matches!(item, Item::Key(_)));
        let keys = BTreeSet::from_iter(keys.map(|(_, key)| key.symbol())).len();
        let factors = [
            (u128::from(self.breaks) + 1, "break"),
            (1 << keys.min(40), "keys"),
            (if self.turn_cost.is_some() { 4 } else { 1 }, "turn_cost"),
            (if level.has_crossings() { 3 } else { 1 }, "weave"),
        ];
        let states = factors.iter().map(|factor| factor.0).product::<u128>() * level.index_count() as u128;
        if states <= MOST_STATES {
            return Ok(states as u64);
        }
        let cause =
            Message::from(format!("this search has over 2^30 states: {} places", level.index_count()));
        let cause = factors.into_iter().filter(|factor| factor.0 > 1).fold(cause, |cause, (factor, name)| {
            let factor = if name == "keys" { format!("2^{keys}") } else { factor.to_string() };
            cause + format!(", times {factor} for ") + Setting::new(name)
        });
        Err(Error::new(ErrorKind::TooLarge, cause))
    }

    /// The settings of the rules, in the order of their fields.
    fn settings(&self) -> [Setting; 6] {
        let mut settings = ["moves", "corners", "break", "slide", "turn_cost", "facing"].map(Setting::new);
        settings[0] = Setting::new("moves").set_to(self.moves.name());
        settings
    }
}
