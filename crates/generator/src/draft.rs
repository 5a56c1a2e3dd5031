use mazekit_grid::{Grid, Maze, Plane, Pos};

use crate::{Ends, Error, cut::can_part, region::random_place, stream::Stream, sweep::sweep};

/// Random pairs of ends to try for one that a wall fits between, before taking the farthest pair.
const TRIES: usize = 32;

/// Finished walls, and two ends with a route between them.
pub(crate) struct Draft {
    pub(crate) grid: Grid,
    pub(crate) ends: [Pos; 2],
    /// The floor that the ends cannot reach, if there may be any.
    pub(crate) pockets: Option<Plane>,
}

impl Draft {
    pub(crate) fn new(grid: impl Into<Grid>, ends: [Pos; 2]) -> Self {
        Self { grid: grid.into(), ends, pockets: None }
    }

    /// Moves the ends from the corners. If they are `to_part`, a wall will fit between them.
    pub(crate) fn place_ends(&mut self, ends: Ends, to_part: bool, stream: &mut Stream) {
        let (layout, has_thin_walls) = (self.grid.layout(), self.grid.as_cells().is_some());
        match ends {
            Ends::Corners => {}
            // The corners are one place only when there is no other.
            _ if self.ends[0] == self.ends[1] => {}
            Ends::Longest => self.ends = self.far_apart(),
            Ends::Random => {
                let mut pairs = std::iter::repeat_with(|| self.random_pair(stream)).take(TRIES);
                let pair = pairs.find(|&pair| !to_part || can_part(layout, has_thin_walls, pair));
                self.ends = pair.unwrap_or_else(|| self.far_apart());
            }
        }
    }

    pub(crate) fn into_maze(self) -> Result<Maze, Error> {
        Ok(Maze::new(self.grid).with_ends(self.ends[0], self.ends[1])?)
    }

    fn random_pair(&self, stream: &mut Stream) -> [Pos; 2] {
        let in_pocket = |pos| self.pockets.as_ref().is_some_and(|pockets| pockets.get(pos));
        let suits = |pos| self.grid.is_floor(pos) && !in_pocket(pos);
        let start = random_place(self.grid.layout(), stream, suits);
        [start, random_place(self.grid.layout(), stream, |pos| pos != start && suits(pos))]
    }

    /// In a tree, the place farthest from any other is an end of a longest route.
    fn far_apart(&self) -> [Pos; 2] {
        let one = self.farthest(self.ends[0]);
        let other = self.farthest(one);
        [one.min(other), one.max(other)]
    }

    /// Of equals, the last in reading order.
    fn farthest(&self, from: Pos) -> Pos {
        let layout = self.grid.layout();
        let (mut seen, mut best) = (Plane::new(layout.rows(), layout.cols()), (0, from));
        let neighbours = |pos| self.grid.exits(pos).map(|(_, next)| next);
        sweep(from, &mut seen, neighbours, |pos, steps| best = best.max((steps, pos)));
        best.1
    }
}
