//! The rules of movement, to and from keywords.

use mazekit::{Corners, Move, Moves, Rules};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::error::exception;
use crate::keywords::{Keywords, cost, extract, parsed};

const FACINGS: [(&str, Move); 4] =
    [("U", Move::Up), ("D", Move::Down), ("L", Move::Left), ("R", Move::Right)];

pub(crate) fn take_rules(keywords: &mut Keywords) -> PyResult<Rules> {
    let mut rules = Rules::with_moves(keywords.choice("moves", Moves::ALL, Moves::name)?.unwrap_or_default());
    rules.corners = keywords.choice("corners", Corners::ALL, Corners::name)?;
    if let Some(breaks) = keywords.alias("breaks", "break") {
        rules.breaks = extract("breaks", &breaks, "an int from 0 to 2**30")?;
    }
    rules.slide = keywords.is_true("slide")?;
    rules.turn_cost = keywords.get("turn_cost", cost)?;
    rules.facing = keywords.choice("facing", &FACINGS, |(name, _)| name)?.map(|(_, way)| way);
    rules.order = keywords.get("order", parsed)?.unwrap_or_default();
    if !rules.are_classic() {
        rules.check().map_err(exception)?;
    }
    Ok(rules)
}

/// The keywords that [`take_rules`] makes these rules from.
pub(crate) fn keywords_of<'py>(py: Python<'py>, rules: &Rules) -> PyResult<Bound<'py, PyDict>> {
    let keywords = PyDict::new(py);
    keywords.set_item("moves", rules.moves.name())?;
    keywords.set_item("corners", rules.corners.map(Corners::name))?;
    keywords.set_item("breaks", rules.breaks)?;
    keywords.set_item("slide", rules.slide)?;
    keywords.set_item("turn_cost", rules.turn_cost.map(|cost| cost.to_f64()))?;
    keywords.set_item("facing", rules.facing.map(Move::letter))?;
    keywords.set_item("order", rules.order.to_string())?;
    Ok(keywords)
}
