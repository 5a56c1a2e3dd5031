//! Places the start and goal in a maze whose walls are finished.

use mazekit_grid::{Grid, Maze, Plane, Pos};

use crate::byte_grid::{ByteGrid, Topology, for_shape};
use crate::tile_mapping::TileMapping;
use crate::{Ends, Error, cut::can_separate, random::RandomStream, region::random_place};

/// How many random pairs of ends are tried in search of one that a wall fits between. After that the
/// farthest pair is taken, so that the search ends even in a maze where few pairs will do.
const TRIES: usize = 32;

/// A maze whose ends may still move. They begin in the corners, with a route between them.
pub(crate) struct UnfinishedMaze {
    pub(crate) grid: Grid,
    pub(crate) ends: [Pos; 2],
    /// The floor that the ends cannot reach. Only scatter and cave leave any.
    pub(crate) unreachable: Option<Plane>,
    /// Where the cells lie, if these tiles were carved as cells.
    pub(crate) mapping: Option<TileMapping>,
}

impl UnfinishedMaze {
    pub(crate) fn new(grid: impl Into<Grid>, ends: [Pos; 2]) -> Self {
        Self { grid: grid.into(), ends, unreachable: None, mapping: None }
    }

    /// Moves the ends from the corners to where `ends` asks. With `must_separate`, they are left far
    /// enough apart for a wall to fit between them.
    pub(crate) fn place_ends(&mut self, ends: Ends, must_separate: bool, stream: &mut RandomStream) {
        let (layout, has_thin_walls) = (self.grid.layout(), self.grid.as_cells().is_some());
        match ends {
            Ends::Corners => {}
            // The two corners coincide only in a maze of one place, where the ends cannot move.
            _ if self.ends[0] == self.ends[1] => {}
            Ends::Longest => self.ends = self.far_apart(),
            Ends::Random => {
                let mut pairs = std::iter::repeat_with(|| self.random_pair(stream)).take(TRIES);
                let pair = pairs.find(|&pair| !must_separate || can_separate(layout, has_thin_walls, pair));
                self.ends = pair.unwrap_or_else(|| self.far_apart());
            }
        }
    }

    pub(crate) fn into_maze(self) -> Result<Maze, Error> {
        Ok(Maze::new(self.grid).with_ends(self.ends[0], self.ends[1])?)
    }

    /// Two different places of the floor that the ends can reach.
    fn random_pair(&self, stream: &mut RandomStream) -> [Pos; 2] {
        let is_unreachable = |pos| self.unreachable.as_ref().is_some_and(|unreachable| unreachable.get(pos));
        let suits = |pos| self.grid.is_floor(pos) && !is_unreachable(pos);
        let start = random_place(self.grid.layout(), stream, suits);
        [start, random_place(self.grid.layout(), stream, |pos| pos != start && suits(pos))]
    }

    fn far_apart(&self) -> [Pos; 2] {
        for_shape!(self.grid.layout().shape(), far_apart)(&self.grid, self.ends[0])
    }
}

/// Finds two distant places with two breadth-first searches.
///
/// In a tree, the place farthest from any other is one end of a longest route, and the place farthest
/// from that is the other end. With loops the route is long, but perhaps not the longest.
fn far_apart<T: Topology>(grid: &Grid, from: Pos) -> [Pos; 2] {
    let mut byte_grid = ByteGrid::<T>::of_grid(grid);
    let mut end = byte_grid.cell(from);
    let [one, other] = [(); 2].map(|()| {
        let mut farthest = 0;
        // With the steps in the high half of a word and the cell in the low half, one `max` finds the
        // farthest cell, and of equally far ones the last in reading order.
        byte_grid
            .breadth_first(end, |cell, steps| farthest = farthest.max((steps as u64) << 32 | cell as u64));
        end = farthest as u32 as usize;
        byte_grid.pos(end)
    });
    [one.min(other), one.max(other)]
}
