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
        match (self.costs.and_then(|costs| costs.get(place)), self.is_octile && is_diagonal) {
            (None, false) => Cost::ONE,
            (None, true) => const { Cost::ONE.diagonal() },
            (Some(cost), false) => cost,
            (Some(cost), true) => cost.diagonal(),
        }
    }
}

impl Rule for Charges<'_> {
    fn enter(&self, walker: &mut Walker, step: Move) -> bool {
        walker.cost += self.of(walker.place(), step);
        true
    }
}
