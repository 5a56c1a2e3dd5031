//! [`Distances`]: a breadth-first search of the whole grid that keeps the steps to every place.

use std::collections::VecDeque;
use std::hint::select_unpredictable;

use mazekit_grid::{Grid, Layout, Pos, Shape};

use crate::cpu::Cpu;
use crate::puzzle::{Board, Extra, Purpose, QueueSearch, Task};

const UNREACHED: u32 = u32::MAX;

/// The steps from the nearest of some sources to every place. It takes four bytes a place.
///
/// For rules, a limit, the nearest source or a map that is filled again, use a [`DistanceMap`](crate::DistanceMap).
///
/// ```
/// use mazekit_grid::{Pos, TileGrid};
/// use mazekit_solver::Distances;
///
/// let grid = TileGrid::from_matrix(&[[0, 1], [0, 0]])?.into();
/// let distances = Distances::new(&grid, &[Pos::new(0, 0)]);
/// assert_eq!(distances.get(Pos::new(1, 1)), Some(2));
/// assert_eq!(distances.get(Pos::new(0, 1)), None);
/// # Ok::<(), mazekit_grid::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    layout: Layout,
    steps: Vec<u32>,
    farthest: Option<Pos>,
}

impl Distances {
    /// Searches the whole grid from those `sources` that are floor.
    pub fn new(grid: &Grid, sources: &[Pos]) -> Self {
        match grid.layout().shape() {
            Shape::Square => Self::on_board(Cpu::default(), &Board::classic(grid), sources),
            _ => Self::by_plain_search(grid, sources),
        }
    }

    /// The same for a board of side moves, whose grid may hold several layers.
    pub(crate) fn on_board(cpu: Cpu, board: &Board, sources: &[Pos]) -> Self {
        let (grid, layout) = (board.grid, board.grid.layout());
        let floors = sources.iter().filter(|&&pos| grid.is_floor(pos));
        let starts = Vec::from_iter(floors.map(|&pos| board.place(pos)));
        let task = Task { cpu, board, extra: Extra::Nothing, starts: &starts };
        let Some(last) = starts.last().copied().filter(|_| task.fits()) else {
            return Self::by_plain_search(grid, sources);
        };
        let mut steps = Vec::new();
        let LastReached(last) = QueueSearch::default().spread(task, u32::MAX, &mut steps, LastReached(last));
        Self { layout, steps, farthest: Some(board.pos(last)) }
    }

    fn by_plain_search(grid: &Grid, sources: &[Pos]) -> Self {
        let layout = grid.layout();
        let index = |pos: Pos| pos.row * layout.cols() + pos.col;
        let mut steps = vec![UNREACHED; layout.rows() * layout.cols()];
        let mut queue: VecDeque<Pos> = sources.iter().copied().filter(|&pos| grid.is_floor(pos)).collect();
        queue.iter().for_each(|&source| steps[index(source)] = 0);
        let mut farthest = None;
        while let Some(pos) = queue.pop_front() {
            farthest = Some(pos);
            for (_, next) in grid.exits(pos) {
                if steps[index(next)] == UNREACHED {
                    steps[index(next)] = steps[index(pos)] + 1;
                    queue.push_back(next);
                }
            }
        }
        Self { layout, steps, farthest }
    }

    /// The steps to `pos`, if it can be reached.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<usize> {
        let steps = self.layout.contains(pos).then(|| self.steps[pos.row * self.layout.cols() + pos.col])?;
        (steps != UNREACHED).then_some(steps as usize)
    }

    /// All the steps, those of `(row,col)` at `row * cols + col`. A place out of reach has `u32::MAX`.
    pub fn as_slice(&self) -> &[u32] {
        &self.steps
    }

    pub(crate) fn into_steps(self) -> Vec<u32> {
        self.steps
    }

    /// The place that a breadth-first search reaches last, with its steps.
    pub fn farthest(&self) -> Option<(Pos, usize)> {
        self.farthest.and_then(|pos| Some((pos, self.get(pos)?)))
    }
}

struct LastReached(usize);

impl Purpose for LastReached {
    #[inline(always)]
    fn see(&mut self, place: usize, _: u8, is_first: bool) {
        self.0 = select_unpredictable(is_first, place, self.0);
    }
}
