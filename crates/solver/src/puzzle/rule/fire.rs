//! Fire: it spreads through sides and stairs once a step, and a place can be entered only before it burns.

use mazekit_grid::Move;
use mazekit_level::{Item, Level, Rules};

use super::{Rule, Walker, portals};
use crate::Distances;
use crate::cpu::Cpu;
use crate::puzzle::board::Board;

pub(super) struct Fire {
    burns_at: Vec<u32>,
    /// When the last place catches fire. After that, time makes no difference.
    ends_at: u32,
}

/// The step at which each place burns, or `u32::MAX`, if the level has a fire.
pub(in crate::puzzle) fn burning_times(cpu: Cpu, level: &Level) -> Option<Vec<u32>> {
    let fires = level.items().filter(|&(_, item)| item == Item::Fire);
    let fires = Vec::from_iter(fires.filter_map(|(spot, _)| level.stacked_pos(spot)));
    fires.first()?;
    Some(Distances::on_board(cpu, &Board::new(level, Rules::default()), &fires).into_steps())
}

impl Fire {
    pub(super) fn new(cpu: Cpu, level: &Level) -> Option<Self> {
        let mut burns_at = burning_times(cpu, level)?;
        let ends_at = burns_at.iter().copied().filter(|&time| time < u32::MAX).max().unwrap_or(0);
        // Whoever enters a portal is on both of its places in one step.
        for [one, other] in portals::open_pairs(level) {
            [burns_at[one], burns_at[other]] = [burns_at[one].min(burns_at[other]); 2];
        }
        Some(Self { burns_at, ends_at })
    }
}

impl Rule for Fire {
    fn enter(&self, walker: &mut Walker, _: Move) -> bool {
        walker.time = self.ends_at.min(walker.time + 1);
        walker.time < self.burns_at[walker.place()]
    }
}
