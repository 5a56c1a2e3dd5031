//! [`Trail`]: a route through a level.

use std::fmt;

use mazekit_grid::Move::{self, *};

use crate::{Cost, Spot};

/// Each move's offset, by its letter. A lookup is several times quicker than a branch on the move.
static OFFSETS: [[i8; 3]; 256] = {
    #[rustfmt::skip]
    let moves = [
        Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight, LayerBefore, LayerAfter,
        Knight1, Knight2, Knight3, Knight4, Knight5, Knight6, Knight7, Knight8,
    ];
    let (mut table, mut nth) = ([[0; 3]; 256], 0);
    while nth < moves.len() {
        if let Some([layers, rows, cols]) = moves[nth].offset() {
            table[moves[nth] as usize] = [layers as i8, rows as i8, cols as i8];
        }
        nth += 1;
    }
    table
};

/// A route through a level, with where each move ends and what they all cost. It prints as its moves.
///
/// Where each move is one step among squares, it takes a byte a move.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    start: Spot,
    moves: Vec<Move>,
    /// Where each move ends. This is empty if their offsets say so.
    stops: Vec<Spot>,
    jumps: Vec<Jump>,
    cost: Cost,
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
    /// The trail of moves that each add their [offset](Move::offset). Nothing checks that they can be made.
    #[inline]
    pub fn of_steps(start: Spot, moves: Vec<Move>, cost: Cost) -> Self {
        Self { start, moves, cost, ..Self::default() }
    }

    /// The trail of moves that each end at the spot given with them, through any portals on the way.
    pub fn of_stops(
        start: Spot,
        moves: impl IntoIterator<Item = (Move, Spot)>,
        jumps: Vec<Jump>,
        cost: Cost,
    ) -> Self {
        let (moves, stops) = moves.into_iter().unzip();
        Self { start, moves, stops, jumps, cost }
    }

    /// The first spot.
    pub fn start(&self) -> Spot {
        self.start
    }

    /// The last spot. Finding it may take a pass over the moves.
    pub fn goal(&self) -> Spot {
        self.spots().last().unwrap_or(self.start)
    }

    /// The moves, in order. A slide is one move, however far it runs.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, and then where each move ends: after a slide where it stops, and after a portal its twin.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        let rest = self.moves.iter().enumerate().scan(self.start, |spot, (nth, &step)| {
            let ([layers, rows, cols], Spot { layer, row, col }) =
                (OFFSETS[step as usize].map(isize::from), *spot);
            let next = Spot::new(
                layer.wrapping_add_signed(layers),
                row.wrapping_add_signed(rows),
                col.wrapping_add_signed(cols),
            );
            *spot = self.stops.get(nth).copied().unwrap_or(next);
            Some(*spot)
        });
        std::iter::once(self.start).chain(rest)
    }

    /// Each portal that is entered, in order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The cost of the whole.
    pub fn cost(&self) -> Cost {
        self.cost
    }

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
        for (step, spot) in self.spots().enumerate() {
            extend(spot, true);
            while let Some(jump) = jumps.next_if(|jump| jump.step == step) {
                extend(jump.from, true);
                extend(jump.to, false);
            }
        }
        lines
    }
}

impl PartialEq for Trail {
    fn eq(&self, other: &Self) -> bool {
        (&self.moves, &self.jumps, self.cost) == (&other.moves, &other.jumps, other.cost)
            && self.spots().eq(other.spots())
    }
}

impl Eq for Trail {}

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.moves.iter().map(|step| step.letter()).collect::<String>())
    }
}
