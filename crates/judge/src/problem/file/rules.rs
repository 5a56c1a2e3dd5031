//! The `[rules]` table, whose keys are named as the command's flags are.

use std::collections::BTreeMap;

use mazekit_grid::{Move, Order};
use mazekit_level::{Corners, Cost, Item, Moves, Rules};
use serde::Deserialize;

use crate::problem::TerrainSymbols;

/// The costs of a weighted problem that sets no limit on them.
const DIGITS: [u32; 2] = [0, 9];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct RulesTable {
    moves: Option<String>,
    corners: Option<String>,
    #[serde(rename = "break")]
    breaks: u32,
    slide: bool,
    turn_cost: Option<u32>,
    facing: Option<char>,
    weighted: Option<Weighted>,
    cost: BTreeMap<char, u32>,
    keys: String,
    portals: String,
    fire: Option<char>,
    pub(super) start_costs: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "`weighted` is true, or the [least, most] cost")]
enum Weighted {
    Digits(bool),
    Between([u32; 2]),
}

impl RulesTable {
    pub(super) fn moves(&self, order: Order) -> Result<Rules, String> {
        let mut rules = Rules::with_moves(by_name(Moves::ALL, Moves::name, &self.moves)?.unwrap_or_default());
        (rules.corners, rules.order) = (by_name(Corners::ALL, Corners::name, &self.corners)?, order);
        (rules.breaks, rules.slide, rules.turn_cost) =
            (self.breaks, self.slide, self.turn_cost.map(Cost::from));
        rules.facing =
            self.facing.map(|way| Move::from_letter(way).ok_or("`facing` is U, D, L or R")).transpose()?;
        rules.check().map_err(|error| error.to_string())?;
        match () {
            () if rules.moves == Moves::Octile => {
                Err("answers are whole numbers, which octile moves do not give".into())
            }
            () if rules.slide && self.fire.is_some() => Err("`slide` does not go with `fire`".into()),
            () => Ok(rules),
        }
    }

    /// The symbols, before it is known whether any stands for two things.
    pub(super) fn terrain(&self) -> Result<TerrainSymbols, &'static str> {
        let weights = match self.weighted {
            Some(Weighted::Between([least, most])) if least > most => {
                return Err("the least cost comes first");
            }
            Some(Weighted::Between(range)) => Some(range),
            Some(Weighted::Digits(true)) => Some(DIGITS),
            _ => None,
        };
        let costs = Vec::from_iter(self.cost.iter().map(|(&symbol, &cost)| (symbol, cost)));
        let is_repeat =
            |(nth, it): (usize, &(char, u32))| it.1 == 1 || costs[..nth].iter().any(|other| other.1 == it.1);
        let (keys, portals) = (letters(&self.keys), letters(&self.portals));
        let has_items = !(keys.is_empty() && portals.is_empty()) || self.fire.is_some();
        match () {
            () if weights.is_some() && (has_items || !costs.is_empty()) => {
                Err("`weighted` tiles are numbers, and leave no room for other symbols")
            }
            () if costs.iter().enumerate().any(is_repeat) => {
                Err("each symbol in `cost` needs a cost of its own, other than 1")
            }
            () if !keys.iter().all(char::is_ascii_lowercase) => {
                Err("`keys` are small letters, whose capitals are the doors")
            }
            () => Ok(TerrainSymbols { weights, costs, keys, portals, fire: self.fire }),
        }
    }
}

impl TerrainSymbols {
    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        let doors = self.keys.iter().map(|&key| Item::Door(key).symbol());
        let costs = self.costs.iter().map(|cost| cost.0);
        self.keys.iter().chain(&self.portals).chain(&self.fire).copied().chain(doors).chain(costs)
    }
}

/// The characters of a list such as `abc`, or of a range such as `a-f`.
fn letters(list: &str) -> Vec<char> {
    match Vec::from_iter(list.chars())[..] {
        [first, '-', last] if first.is_ascii() && last.is_ascii() && first < last => (first..=last).collect(),
        _ => list.chars().collect(),
    }
}

fn by_name<T: Copy>(
    all: &[T],
    name: fn(T) -> &'static str,
    given: &Option<String>,
) -> Result<Option<T>, String> {
    let find = |given: &String| {
        let names = || Vec::from_iter(all.iter().map(|&it| name(it))).join(", ");
        all.iter()
            .copied()
            .find(|&it| name(it) == given)
            .ok_or_else(|| format!("`{}` is none of {}", given.escape_debug(), names()))
    };
    given.as_ref().map(find).transpose()
}
