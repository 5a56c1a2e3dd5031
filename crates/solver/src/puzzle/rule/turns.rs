//! Turn costs: each quarter turn costs the same, so turning back costs twice that.

use mazekit_grid::Move;
use mazekit_level::{Cost, Rules};

use super::{Digit, Rule, Walker};

const CLOCKWISE: [Move; 4] = [Move::Up, Move::Right, Move::Down, Move::Left];

pub(super) struct Turns {
    cost: Cost,
    first: Option<Move>,
    /// An index into [`CLOCKWISE`].
    facing: Digit,
}

impl Turns {
    pub(super) fn new(rules: &Rules, memories: &mut u32) -> Option<Self> {
        let cost = rules.turn_cost.filter(|&cost| cost > Cost::ZERO)?;
        Some(Self { cost, first: rules.facing, facing: Digit::add_to(memories, 4) })
    }
}

impl Rule for Turns {
    /// A free first turn is the same as starting in every direction.
    fn start(&self, walker: Walker) -> Vec<Walker> {
        let ways = (0..).zip(CLOCKWISE).filter(|&(_, way)| self.first.is_none_or(|first| first == way));
        let facing = |(nth, _)| {
            let mut walker = walker;
            self.facing.set(&mut walker, nth);
            walker
        };
        ways.map(facing).collect()
    }

    /// A change of layer is no turn.
    fn enter(&self, walker: &mut Walker, step: Move) -> bool {
        if let Some((next, _)) = (0_u32..).zip(CLOCKWISE).find(|&(_, way)| way == step) {
            let clockwise = next.wrapping_sub(self.facing.get(walker)) % 4;
            walker.cost += self.cost * clockwise.min(4 - clockwise).into();
            self.facing.set(walker, next);
        }
        true
    }
}
