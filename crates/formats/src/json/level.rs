//! Version 2 of our JSON, which adds layers, stairs, costs, items and crossings. Its rows are those of the stacked maze.

use std::io::{self, Write};

use mazekit_grid::{Layout, Maze, Pos};
use mazekit_level::{Axis, Cost, Costs, Item, Level, Spot};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Saved, SavedRow, checked_rows, write_key, write_walls};
use crate::error::Cause;
use crate::level::LevelParts;

pub(super) const VERSION: u64 = 2;
const NO_CROSSING: char = '.';

/// `[row, col]`, or `[layer, row, col]` in a level with layers.
type SavedSpot = Vec<usize>;

#[derive(Deserialize)]
pub(super) struct SavedLevel<'a> {
    layers: Option<usize>,
    #[serde(default)]
    stairs: Vec<(usize, usize, usize)>,
    /// These are kept as text, since only the standard library reads every `f64` back exactly.
    #[serde(borrow)]
    costs: Option<Vec<Vec<&'a RawValue>>>,
    #[serde(default)]
    items: Vec<SavedItem>,
    /// Each cell has its crossing's symbol, or [`NO_CROSSING`].
    #[serde(borrow)]
    crossings: Option<Vec<SavedRow<'a>>>,
}

#[derive(Serialize, Deserialize)]
struct SavedItem {
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<char>,
    at: SavedSpot,
}

impl SavedLevel<'_> {
    pub(super) fn to_parts(&self, saved: &Saved<SavedSpot>) -> Result<(Maze, LevelParts), Cause> {
        let layers = self.layers.unwrap_or(1);
        let mut maze = Maze::new(saved.to_grid(layers.saturating_mul(saved.rows))?);
        let (layout, rows) = (maze.layout(), saved.rows);
        let stacked = |spot: &SavedSpot| {
            let pos = match (self.layers, &spot[..]) {
                (None, &[row, col]) => Some(Pos::new(row, col)),
                (Some(_), &[layer, row, col]) if layer < layers && row < rows => {
                    Some(Pos::new(layer * rows + row, col))
                }
                _ => None,
            };
            pos.filter(|&pos| layout.contains(pos))
                .ok_or_else(|| format!("{spot:?} is no position of this maze"))
        };
        let [starts, goals] =
            [&saved.starts, &saved.goals].map(|ends| ends.iter().map(stacked).collect::<Result<Vec<_>, _>>());
        maze.set_ends(&starts?, &goals?)?;
        let items = self.items.iter().map(|item| Ok::<_, Cause>((stacked(&item.at)?, item.to_item()?)));
        let (mut items, stairs) =
            (items.collect::<Result<Vec<_>, _>>()?, self.stairs.iter().map(|&it| it.into()).collect());
        if let Some(rows) = &self.crossings {
            items.extend(to_crossings(rows, layout).map_err(|cause| format!("in `crossings`, {cause}"))?);
        }
        let costs = self.costs.as_ref().map(|rows| to_costs(rows, layout.cols())).transpose()?;
        Ok((maze, LevelParts { layers: self.layers, costs, items, stairs }))
    }
}

impl SavedItem {
    fn to_item(&self) -> Result<Item, &'static str> {
        match (&*self.kind, self.letter) {
            ("key", Some(letter)) => Ok(Item::Key(letter)),
            ("door", Some(letter)) => Ok(Item::Door(letter)),
            ("portal", Some(letter)) => Ok(Item::Portal(letter)),
            ("fire", None) => Ok(Item::Fire),
            _ => Err("an item is a `key`, `door` or `portal` with a `letter`, or `fire` with none"),
        }
    }

    fn new(item: Item, at: SavedSpot) -> Self {
        let (kind, letter) = match item {
            Item::Key(letter) => ("key", Some(letter)),
            Item::Door(letter) => ("door", Some(letter)),
            Item::Portal(letter) => ("portal", Some(letter)),
            _ => ("fire", None),
        };
        Self { kind: kind.into(), letter, at }
    }
}

fn to_crossings(rows: &[SavedRow], layout: Layout) -> Result<Vec<(Pos, Item)>, String> {
    let symbols = layout.positions().zip(checked_rows(rows, layout)?.iter().flat_map(|row| row.0.chars()));
    let crossing = |(pos, symbol)| {
        let item = [Axis::Row, Axis::Column].map(Item::Crossing).into_iter().find(|it| it.symbol() == symbol);
        Ok((pos, item.ok_or_else(|| format!("cell {pos} is none of `.`, `-` and `|`"))?))
    };
    symbols.filter(|&(_, symbol)| symbol != NO_CROSSING).map(crossing).collect()
}

fn to_costs(rows: &[Vec<&RawValue>], cols: usize) -> Result<Costs, Cause> {
    if let Some(row) = rows.iter().position(|row| row.len() != cols) {
        return Err(format!("row {row} of `costs` should have {cols} numbers").into());
    }
    let cost = |(nth, number): (usize, &&RawValue)| {
        let at = |error| {
            Cause::from(error).prefixed(format!("row {}, column {} of `costs`: ", nth / cols, nth % cols))
        };
        number.get().parse::<Cost>().map_err(at)
    };
    rows.iter().flatten().enumerate().map(cost).collect()
}

pub(crate) fn write_level(level: &Level, out: &mut dyn Write) -> io::Result<()> {
    let (shape, rows, cols) = (level.stacked().layout().shape(), level.rows(), level.cols());
    let saved = |Spot { layer, row, col }| [layer, row, col][usize::from(!level.is_layered())..].to_vec();
    write!(out, r#"{{"mazekit":{VERSION},"shape":"{shape}""#)?;
    if level.is_layered() {
        write_key("layers", &level.layers(), out)?;
    }
    write!(out, r#","rows":{rows},"cols":{cols}"#)?;
    write_key("starts", &Vec::from_iter(level.starts().map(saved)), out)?;
    write_key("goals", &Vec::from_iter(level.goals().map(saved)), out)?;
    write_walls(level.stacked(), out)?;
    if level.is_layered() && level.stacked().grid().as_cells().is_some() {
        write_key(
            "stairs",
            &Vec::from_iter(level.spots().filter(|&spot| level.has_stairs(spot)).map(saved)),
            out,
        )?;
    }
    if let Some(costs) = level.costs() {
        for (nth, cost) in costs.iter().enumerate() {
            let before = if nth == 0 { r#","costs":[["# } else { [",", "],["][usize::from(nth % cols == 0)] };
            write!(out, "{before}{}", number_for(cost))?;
        }
        out.write_all(b"]]")?;
    }
    let items = level.items().filter(|&(at, _)| level.crossing(at).is_none());
    let items = Vec::from_iter(items.map(|(at, item)| SavedItem::new(item, saved(at))));
    if !items.is_empty() {
        write_key("items", &items, out)?;
    }
    if level.has_crossings() {
        let symbol = |at| level.crossing(at).map_or(NO_CROSSING, |axis| Item::Crossing(axis).symbol());
        let row = |row| String::from_iter((0..cols).map(|col| symbol((row, col))));
        write_key("crossings", &Vec::from_iter((0..rows).map(row)), out)?;
    }
    out.write_all(b"}\n")
}

/// The number that reads back as this very cost, if there is one.
fn number_for(cost: Cost) -> f64 {
    let near = cost.to_f64();
    let candidates = [near, near.next_down(), near.next_up(), near.next_down().next_down()];
    candidates.into_iter().find(|&number| Cost::new(number) == Ok(cost)).unwrap_or(near)
}
