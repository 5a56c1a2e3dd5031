//! Breaking walls: a route may enter so many wall tiles. A wall counts each time it is entered.

use mazekit_grid::Move;
use mazekit_level::Rules;

use super::{Digit, Rule, Walker};
use crate::puzzle::board::Board;

pub(super) struct Breaking<'a> {
    board: &'a Board<'a>,
    broken: Digit,
}

impl<'a> Breaking<'a> {
    pub(super) fn new(rules: &Rules, board: &'a Board<'a>, memories: &mut u32) -> Option<Self> {
        (rules.breaks > 0).then(|| Self { board, broken: Digit::add_to(memories, rules.breaks + 1) })
    }
}

impl Rule for Breaking<'_> {
    fn enter(&self, walker: &mut Walker, _: Move) -> bool {
        self.board.is_floor(walker.place()) || self.worse(*walker).map(|after| *walker = after).is_some()
    }

    fn worse(&self, mut walker: Walker) -> Option<Walker> {
        let broken = Some(self.broken.get(&walker) + 1).filter(|&broken| broken < self.broken.count)?;
        self.broken.set(&mut walker, broken);
        Some(walker)
    }
}
