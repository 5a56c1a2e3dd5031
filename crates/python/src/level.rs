//! Makes a level of a call's walls, ends and keywords.

use std::sync::Arc;

use mazekit::{Item, Level, Maze, Rules, Spot, TileGrid};
use numpy::prelude::*;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::arrays::{array_of, open_tiles, pack, shape_text};
use crate::costs::set_costs;
use crate::error::exception;
use crate::keywords::{Extra, Keywords, Object, bad_type, bad_value, extract, pairs};
use crate::maze::PyMaze;
use crate::positions::spots;
use crate::rules::take_rules;

/// A call's `start` and `goal`.
pub(crate) type GivenEnds<'a, 'py> = [Option<&'a Object<'py>>; 2];

/// The keywords that add to the walls.
#[derive(Clone, Default)]
pub(crate) struct LevelKeywords<'py> {
    pub(crate) costs: Option<Object<'py>>,
    pub(crate) layers: bool,
    keys: Option<Object<'py>>,
    portals: Option<Object<'py>>,
    fire: Option<Object<'py>>,
}

/// The level and the rules of a call that has no other keywords.
pub(crate) fn level_and_rules(
    walls: &Object,
    ends: GivenEnds,
    extra: Option<&Extra>,
) -> PyResult<(Arc<Level>, Rules)> {
    let (rules, keywords) = match extra.filter(|extra| !extra.is_empty()) {
        None => Default::default(),
        extra => Keywords::parse(extra, |it| Ok((take_rules(it)?, LevelKeywords::take(it)?)))?,
    };
    let mut level = keywords.level(walls)?;
    set_ends(&mut level, ends)?;
    Ok((level, rules))
}

/// Replaces those of a level's ends that are given.
pub(crate) fn set_ends(level: &mut Arc<Level>, ends: GivenEnds) -> PyResult<()> {
    if ends.iter().any(Option::is_some) {
        let [starts, goals] = ends_in(level, ends)?;
        Arc::make_mut(level).set_ends(&starts, &goals).map_err(exception)?;
    }
    Ok(())
}

/// The ends that are given, or else the level's own.
pub(crate) fn ends_in(level: &Level, [start, goal]: GivenEnds) -> PyResult<[Vec<Spot>; 2]> {
    Ok([
        start.map_or_else(|| Ok(level.starts().collect()), |start| spots("start", start, level))?,
        goal.map_or_else(|| Ok(level.goals().collect()), |goal| spots("goal", goal, level))?,
    ])
}

impl<'py> LevelKeywords<'py> {
    pub(crate) fn take(keywords: &mut Keywords<'py>) -> PyResult<Self> {
        let [costs, keys, portals, fire] =
            ["costs", "keys", "portals", "fire"].map(|name| keywords.object(name));
        Ok(Self { costs, layers: keywords.is_true("layers")?, keys, portals, fire })
    }

    /// Whether they add any costs or items.
    pub(crate) fn add_anything(&self) -> bool {
        [&self.costs, &self.keys, &self.portals, &self.fire].iter().any(|given| given.is_some())
    }

    /// The level of an array, of a `Maze`, or of the costs alone.
    pub(crate) fn level(&self, walls: &Object) -> PyResult<Arc<Level>> {
        let costs = self.costs.as_ref().map(|costs| array_of("costs", costs)).transpose()?;
        let mut level = match (walls.cast_exact::<PyMaze>(), &costs) {
            (Ok(maze), _) => maze.get().level.clone(),
            (_, Some(costs)) if walls.is_none() => {
                let [layers, rows, cols] = self.size("costs", costs.shape())?;
                self.level_of(open_tiles(layers.saturating_mul(rows), cols)?, layers)?
            }
            _ if walls.is_none() => return Err(PyTypeError::new_err("walls can be None only with costs=")),
            _ => {
                let array = array_of("walls", walls)?;
                let [layers, ..] = self.size("walls", array.shape())?;
                self.level_of(pack(&array)?, layers)?
            }
        };
        if self.add_anything() {
            let level = Arc::make_mut(&mut level);
            costs.iter().try_for_each(|costs| set_costs(level, costs))?;
            self.add_items(level)?;
        }
        Ok(level)
    }

    /// The layers, rows and columns of the argument `name`, which has this shape.
    pub(crate) fn size(&self, name: &str, shape: &[usize]) -> PyResult<[usize; 3]> {
        let cause = match (shape, self.layers) {
            _ if shape.contains(&0) => "it needs at least one tile",
            (&[rows, cols], false) => return Ok([1, rows, cols]),
            (&[layers, rows, cols], true) => return Ok([layers, rows, cols]),
            ([_, _, _], false) => {
                "it must be (rows, cols); give layers=True for floors one above another, or use solve_many for a stack"
            }
            (_, false) => "it must be (rows, cols)",
            (_, true) => "with layers=True it must be (layers, rows, cols)",
        };
        Err(PyValueError::new_err(format!("{name} has the shape {}, but {cause}", shape_text(shape))))
    }

    pub(crate) fn level_of(&self, tiles: TileGrid, layers: usize) -> PyResult<Arc<Level>> {
        Ok(Arc::new(match self.layers {
            true => Level::with_layers(Maze::new(tiles), layers).map_err(exception)?,
            false => Maze::new(tiles).into(),
        }))
    }

    fn add_items(&self, level: &mut Level) -> PyResult<()> {
        let mut items = Vec::new();
        let wanted = "a dict such as {'a': key_position, 'A': door_positions}";
        let keys = self.keys.as_ref().map(|keys| pairs("keys", keys, wanted)).transpose()?;
        for (letter, places) in keys.into_iter().flatten() {
            let item = match extract::<char>("a name in keys", &letter, "one letter")? {
                key if key.is_ascii_lowercase() => Item::Key(key),
                door if door.is_ascii_uppercase() => Item::Door(door.to_ascii_lowercase()),
                _ => return Err(bad_value("keys", &letter, "a key is a to z, and its door the capital")),
            };
            items.push((item, spots("keys", &places, level)?));
        }
        if let Some(portals) = &self.portals {
            let wanted = "a list of pairs of positions";
            let pairs = portals.try_iter().map_err(|_| bad_type("portals", portals, wanted))?;
            for (pair, letter) in pairs.zip(('A'..).filter(|letter| letter.is_alphabetic())) {
                let ends = spots("portals", &pair?, level)?;
                if ends.len() != 2 {
                    return Err(PyValueError::new_err(format!("portals must be {wanted}")));
                }
                items.push((Item::Portal(letter), ends));
            }
        }
        if let Some(fire) = &self.fire {
            items.push((Item::Fire, spots("fire", fire, level)?));
        }
        items.iter().try_for_each(|(item, spots)| spots.iter().try_for_each(|&spot| put(level, spot, *item)))
    }
}

fn put(level: &mut Level, spot: Spot, item: Item) -> PyResult<()> {
    let cause = match level.item(spot) {
        _ if !level.is_floor(spot) => "is a wall, and a key, door, portal or fire must lie on the floor",
        Some(other) if other != item => "can hold only one key, door, portal or fire",
        _ => return level.set_item(spot, Some(item)).map_err(exception),
    };
    Err(PyValueError::new_err(format!("{} {cause}", level.spot_text(spot))))
}
