//! Crossings: a route that enters one has to leave it along the same axis.

use mazekit_grid::Move;
use mazekit_level::{Axis, Level};

use super::{Digit, Rule, Walker};

/// The value of [`Crossings::axis`] for a walker that may leave by any side.
const ANY_WAY: u32 = 0;

pub(super) struct Crossings {
    is_crossing: Vec<bool>,
    /// On a crossing, one more than the number of the walker's axis.
    axis: Digit,
}

/// Whether each place is a crossing.
pub(crate) fn crossing_places(level: &Level) -> Vec<bool> {
    let mut is_crossing = vec![false; level.index_count()];
    let spots = level.items().map(|(spot, _)| spot).filter(|&spot| level.crossing(spot).is_some());
    spots.filter_map(|spot| level.index(spot)).for_each(|place| is_crossing[place] = true);
    is_crossing
}

impl Crossings {
    pub(super) fn new(level: &Level, memories: &mut u32) -> Option<Self> {
        level
            .has_crossings()
            .then(|| Self { is_crossing: crossing_places(level), axis: Digit::add_to(memories, 3) })
    }
}

impl Rule for Crossings {
    fn enter(&self, walker: &mut Walker, step: Move) -> bool {
        let (before, axis) = (self.axis.get(walker), Axis::of(step).map_or(ANY_WAY, |axis| 1 + axis as u32));
        self.axis.set(walker, if self.is_crossing[walker.place()] { axis } else { ANY_WAY });
        before == ANY_WAY || before == axis
    }
}
