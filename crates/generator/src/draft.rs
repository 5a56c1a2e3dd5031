use mazekit_grid::{Grid, Maze, Plane, Pos};

use crate::board::{Board, Topology, for_shape};
use crate::{Ends, Error, cut::can_part, region::random_place, stream::Stream};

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

    fn far_apart(&self) -> [Pos; 2] {
        for_shape!(self.grid.layout().shape(), far_apart)(&self.grid, self.ends[0])
    }
}

/// In a tree, the place farthest from any other is an end of a longest route. Of equally far places
/// the last in reading order is taken.
fn far_apart<T: Topology>(grid: &Grid, from: Pos) -> [Pos; 2] {
    let mut board = Board::<T>::of_grid(grid);
    let mut end = board.cell(from);
    let [one, other] = [(); 2].map(|()| {
        let mut farthest = 0;
        board.sweep(end, |cell, steps| farthest = farthest.max((steps as u64) << 32 | cell as u64));
        end = farthest as u32 as usize;
        board.pos(end)
    });
    [one.min(other), one.max(other)]
}
