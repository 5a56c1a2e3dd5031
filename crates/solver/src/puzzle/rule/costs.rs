//! Costs: entering a place costs what the level says, and √2 times as much by an octile diagonal.

use mazekit_grid::Move;
use mazekit_level::{Cost, Costs, Level, Moves, Rules};

use super::{Rule, Walker};

pub(in crate::puzzle) struct Charges<'a> {
    costs: Option<&'a Costs>,
    is_octile: bool,
}

impl<'a> Charges<'a> {
    pub(in crate::puzzle) fn new(level: &'a Level, rules: &Rules) -> Self {
        Self { costs: level.costs(), is_octile: rules.moves == Moves::Octile }
    }

    /// The cost of entering a place by a move.
    #[inline]
    pub(in crate::puzzle) fn of(&self, place: usize, step: Move) -> Cost {
        let is_diagonal = matches!(step, Move::UpLeft | Move::UpRight | Move::DownLeft | Move::DownRight);
        let byte = self.costs.map_or(Some(1), |costs| costs.as_bytes()?.get(place).copied());
        let wide = || self.costs.and_then(|costs| costs.get(place)).unwrap_or(Cost::ONE);
        match (byte, self.is_octile && is_diagonal) {
            (Some(byte), false) => u32::from(byte).into(),
            // A product is much quicker than the long divisions that any other cost's diagonal takes.
            (Some(byte), true) => (const { Cost::ONE.diagonal() }) * u64::from(byte),
            (None, false) => wide(),
            (None, true) => wide().diagonal(),
        }
    }
}

impl Rule for Charges<'_> {
    fn enter(&self, walker: &mut Walker, step: Move) -> bool {
        walker.cost += self.of(walker.place(), step);
        true
    }
}
