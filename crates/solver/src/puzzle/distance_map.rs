//! [`DistanceMap`]: the cost from the nearest of some sources to every place of a level.

use std::hint::select_unpredictable;

use mazekit_grid::Pos;
use mazekit_level::{Cost, Level, Spot};

use super::dijkstra::Dijkstra;
use super::queue::{Purpose, QueueSearch, Task};

/// The least cost from any of some sources to every place, and which source that is.
///
/// [`Puzzle::distances`](crate::Puzzle::distances) fills it, in the memory that it already has. It takes four
/// bytes a place while the costs are whole and 16 otherwise, and four more with several sources.
///
/// ```
/// use mazekit_grid::{Maze, Move, TileGrid};
/// use mazekit_level::{Cost, Rules, Spot};
/// use mazekit_solver::{DistanceMap, DistanceSlice, Puzzle};
///
/// let mut puzzle = Puzzle::new(Maze::new(TileGrid::open(1, 7)?), Rules::default())?;
/// let (doors, mut map) = ([(0, 0), (0, 6)].map(Spot::from), DistanceMap::default());
/// puzzle.distances(&doors, Some(Cost::from(2)), &mut map);
/// assert_eq!(map.as_slice(), DistanceSlice::Whole(&[0, 1, 2, u32::MAX, 2, 1, 0]));
/// assert_eq!(map.nearest_source((0, 4)), Some(1));
/// assert_eq!(puzzle.moves_nearer(&map, (0, 4)), Some(vec![Move::Right]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DistanceMap {
    /// The layers, rows and columns.
    size: [usize; 3],
    /// Only one of these is in use, and the other is empty.
    whole: Vec<u32>,
    exact: Vec<Cost>,
    /// The index of each place's source. It is empty if there is only one.
    sources: Vec<u32>,
    /// The stacked positions of the sources that are floor, sorted.
    pub(super) source_places: Vec<Pos>,
}

/// Every distance of a map, each at its place's [index](Level::index).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DistanceSlice<'a> {
    /// All are whole numbers that fit. A wall or a place out of reach has `u32::MAX`.
    Whole(&'a [u32]),
    /// A wall or a place out of reach has [`Cost::MAX`].
    Exact(&'a [Cost]),
}

impl DistanceMap {
    /// The cost of getting to a spot, if it is floor and can be reached within the limit.
    #[inline]
    pub fn get(&self, spot: impl Into<Spot>) -> Option<Cost> {
        self.at(self.index(spot.into())?)
    }

    /// The index among the sources of the one that a spot is reached from. Where all moves cost the same, it is
    /// the first of those that are equally near.
    pub fn nearest_source(&self, spot: impl Into<Spot>) -> Option<usize> {
        let place = self.index(spot.into())?;
        self.at(place).map(|_| self.sources.get(place).map_or(0, |&source| source as usize))
    }

    /// The greatest distance, unless nothing was reached.
    pub fn greatest(&self) -> Option<Cost> {
        let whole = self.whole.iter().copied().filter(|&whole| whole < u32::MAX).max();
        whole.map(Cost::from).or_else(|| self.exact.iter().copied().filter(|&cost| cost < Cost::MAX).max())
    }

    /// All the distances at once.
    pub fn as_slice(&self) -> DistanceSlice<'_> {
        if self.exact.is_empty() {
            DistanceSlice::Whole(&self.whole)
        } else {
            DistanceSlice::Exact(&self.exact)
        }
    }

    /// Makes the map fit a level, with no distances yet. It returns the place and the number of each source that is
    /// floor.
    pub(super) fn reset(&mut self, level: &Level, sources: &[Spot]) -> Vec<(usize, u32)> {
        self.size = [level.layers(), level.rows(), level.cols()];
        self.exact.clear();
        self.whole.clear();
        self.sources.clear();
        self.sources.resize(if sources.len() > 1 { level.index_count() } else { 0 }, 0);
        self.source_places.clear();
        let mut numbered = Vec::new();
        for (&spot, nth) in sources.iter().zip(0..).filter(|&(&spot, _)| level.is_floor(spot)) {
            numbered.extend(level.index(spot).map(|place| (place, nth)));
            self.source_places.extend(level.stacked_pos(spot));
        }
        self.source_places.sort_unstable();
        if !self.sources.is_empty() {
            numbered.iter().rev().for_each(|&(place, source)| self.sources[place] = source);
        }
        numbered
    }

    /// Whether the map has a level's size.
    pub(super) fn fits(&self, level: &Level) -> bool {
        self.size == [level.layers(), level.rows(), level.cols()]
    }

    /// Fills the whole map by the tuned search.
    pub(super) fn fill_by_queue(&mut self, queue: &mut QueueSearch, task: Task, limit: Cost) {
        if self.sources.is_empty() {
            queue.spread(task, whole_part(limit), &mut self.whole, OnlyDistances);
        } else {
            let nearest = NearestSources { sources: &mut self.sources, offsets: &task.board.offsets };
            queue.spread(task, whole_part(limit), &mut self.whole, nearest);
        }
    }

    /// Fills the whole map by the search for any costs.
    pub(super) fn fill_by_dijkstra(&mut self, mut search: Dijkstra, starts: &[usize], limit: Cost) {
        let Self { whole, exact, sources: nearest, .. } = self;
        search.spread(starts, limit, exact, |from, to| {
            if let Some(&source) = nearest.get(from) {
                nearest[to] = source;
            }
        });
        whole.extend(
            exact.iter().map_while(|&cost| if cost < Cost::MAX { narrowed(cost) } else { Some(u32::MAX) }),
        );
        if whole.len() == exact.len() { exact.clear() } else { whole.clear() }
    }

    /// Gets the map ready for its distances to be recorded one by one.
    pub(super) fn make_unreached(&mut self) {
        self.whole.resize(self.size.iter().product(), u32::MAX);
    }

    /// Gives a place its distance, unless it has one.
    pub(super) fn record(&mut self, place: usize, cost: Cost, source: u32) {
        if self.at(place).is_some() {
            return;
        }
        self.sources.get_mut(place).into_iter().for_each(|slot| *slot = source);
        if self.exact.is_empty() {
            if let Some(whole) = narrowed(cost) {
                self.whole[place] = whole;
                return;
            }
            let widened = |whole| if whole == u32::MAX { Cost::MAX } else { Cost::from(whole) };
            self.exact.extend(self.whole.drain(..).map(widened));
        }
        self.exact[place] = cost;
    }

    #[inline]
    pub(super) fn at(&self, place: usize) -> Option<Cost> {
        match self.whole.get(place) {
            Some(&whole) => (whole < u32::MAX).then(|| whole.into()),
            None => self.exact.get(place).copied().filter(|&cost| cost < Cost::MAX),
        }
    }

    #[inline]
    fn index(&self, Spot { layer, row, col }: Spot) -> Option<usize> {
        let [layers, rows, cols] = self.size;
        (layer < layers && row < rows && col < cols).then(|| (layer * rows + row) * cols + col)
    }
}

struct OnlyDistances;

impl Purpose for OnlyDistances {}

/// Gives each place the source of the one that it is first reached from.
struct NearestSources<'a> {
    sources: &'a mut [u32],
    offsets: &'a [isize],
}

impl Purpose for NearestSources<'_> {
    #[inline(always)]
    fn see(&mut self, place: usize, exit: u8, is_first: bool) {
        let before = place.wrapping_add_signed(-self.offsets[usize::from(exit)]);
        self.sources[place] = self.sources[select_unpredictable(is_first, before, place)];
    }
}

/// A distance in four bytes, if it is whole and fits.
fn narrowed(cost: Cost) -> Option<u32> {
    cost.to_whole()?.try_into().ok().filter(|&whole| whole < u32::MAX)
}

/// The largest whole number that is no more than a cost, as far as a `u32` goes.
fn whole_part(cost: Cost) -> u32 {
    let near = cost.to_f64() as u32;
    near - u32::from(Cost::from(near) > cost)
}
