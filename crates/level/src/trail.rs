//! [`Trail`]: a route through a level.

use std::fmt;

use mazekit_grid::Move;

use crate::{Cost, Spot};

/// A route through a level, with where each move ends and what they all cost. It prints as its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trail {
    /// The moves, in order. A slide is one move, however far it runs.
    pub moves: Vec<Move>,
    /// The start, and then where each move ends: after a slide where it stops, and after a portal its twin.
    pub spots: Vec<Spot>,
    /// Each portal that is entered, in order.
    pub jumps: Vec<Jump>,
    /// The cost of the whole.
    pub cost: Cost,
}

/// A pass through a portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    /// The index of the move that enters the portal.
    pub step: usize,
    /// The portal that is entered.
    pub from: Spot,
    /// Its twin.
    pub to: Spot,
}

impl Trail {
    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// The trail as lines to draw, each a list of spots in one layer with straight pieces between them. A
    /// line ends at a portal or where the layer changes, so it may be a single spot.
    pub fn lines(&self) -> Vec<Vec<Spot>> {
        let (mut lines, mut jumps) = (Vec::<Vec<Spot>>::new(), self.jumps.iter().peekable());
        let mut extend = |spot: Spot, is_joined: bool| match lines.last_mut() {
            Some(line) if is_joined && line.last() == Some(&spot) => {}
            Some(line) if is_joined && line[0].layer == spot.layer => line.push(spot),
            _ => lines.push(vec![spot]),
        };
        for (step, &spot) in self.spots.iter().enumerate() {
            extend(spot, true);
            while let Some(jump) = jumps.next_if(|jump| jump.step == step) {
                extend(jump.from, true);
                extend(jump.to, false);
            }
        }
        lines
    }
}

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.moves.iter().map(|step| step.letter()).collect::<String>())
    }
}
