//! Version 2 of our JSON, which adds layers, stairs, costs and items. Its rows are those of the stacked maze.

use std::io::{self, Write};

use mazekit_grid::{Maze, Pos};
use mazekit_level::{Cost, Costs, Item, Level, Spot};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Saved, write_key, write_walls};
use crate::error::Cause;
use crate::level::LevelParts;

pub(super) const VERSION: u64 = 2;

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
        let (items, stairs) =
            (items.collect::<Result<_, _>>()?, self.stairs.iter().map(|&it| it.into()).collect());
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
    if level.items().next().is_some() {
        write_key(
            "items",
            &Vec::from_iter(level.items().map(|(at, item)| SavedItem::new(item, saved(at)))),
            out,
        )?;
    }
    out.write_all(b"}\n")
}

/// The number that reads back as this very cost, if there is one.
fn number_for(cost: Cost) -> f64 {
    let near = cost.to_f64();
    let candidates = [near, near.next_down(), near.next_up(), near.next_down().next_down()];
    candidates.into_iter().find(|&number| Cost::new(number) == Ok(cost)).unwrap_or(near)
}
