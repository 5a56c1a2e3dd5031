//! The rules of movement, from their controls.

use mazekit::{Corners, Move, Moves, Rules};

use crate::form::Form;
use crate::refusal::Result;

const FACINGS: [(&str, Move); 4] =
    [("U", Move::Up), ("D", Move::Down), ("L", Move::Left), ("R", Move::Right)];

pub(super) fn of_form(mut form: Form) -> Result<Rules> {
    let mut rules = Rules::with_moves(form.choice("moves", Moves::ALL, Moves::name)?.unwrap_or_default());
    rules.corners = form.choice("corners", Corners::ALL, Corners::name)?;
    (rules.breaks, rules.slide) = (form.whole("break", 0, 1 << 30)?.unwrap_or(0), form.is_on("slide")?);
    rules.turn_cost = form.parsed("turn_cost")?;
    rules.facing = form.choice("facing", &FACINGS, |(name, _)| name)?.map(|(_, way)| way);
    Ok(rules)
}
