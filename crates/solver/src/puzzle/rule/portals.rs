//! Portals: entering one puts the walker on its twin, at no further cost and with no choice.

use mazekit_grid::Move;
use mazekit_level::Level;

use super::{Rule, Walker};

pub(super) struct Portals {
    /// For each place, what its number differs in from its twin's. That is 0 where there is no portal.
    to_twin: Vec<u32>,
}

/// The places of each portal that no wall has been built on.
pub(super) fn open_pairs(level: &Level) -> Vec<[usize; 2]> {
    let place = |spot| level.index(spot).filter(|_| level.is_floor(spot));
    let pairs = level.portals().into_iter().flatten();
    pairs.filter_map(|[one, other]| Some([place(one)?, place(other)?])).collect()
}

impl Portals {
    pub(super) fn new(level: &Level) -> Option<Self> {
        let pairs = Some(open_pairs(level)).filter(|pairs| !pairs.is_empty())?;
        let mut to_twin = vec![0; level.index_count()];
        for [one, other] in pairs {
            [to_twin[one], to_twin[other]] = [(one ^ other) as u32; 2];
        }
        Some(Self { to_twin })
    }
}

impl Rule for Portals {
    fn enter(&self, walker: &mut Walker, _: Move) -> bool {
        walker.place ^= self.to_twin[walker.place()];
        true
    }
}
