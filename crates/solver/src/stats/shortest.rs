//! Finds every place that lies on a shortest route.

use mazekit_grid::{Maze, Pos};

use super::marks::{GOAL, Marks, ON_ROUTE, START, WAVE};
use super::passages::{Passages, PlaceIndex};

/// All of a maze's shortest routes at once. It takes two bytes a place.
///
/// It answers a few of the questions that [`Stats`](super::Stats) does, for less work, which suits a
/// caller that tests many mazes and keeps few.
///
/// ```
/// use mazekit_grid::{Maze, TileGrid};
/// use mazekit_solver::stats::Shortest;
///
/// let maze = Maze::new(TileGrid::from_matrix(&[[0, 0, 0], [0, 1, 0]])?);
/// let shortest = Shortest::find(&maze).expect("there is a route");
/// assert_eq!((shortest.steps(), shortest.is_unique()), (3, true));
/// assert_eq!(shortest.into_difficulty(), 10);
/// # Ok::<(), mazekit_grid::Error>(())
/// ```
#[derive(Debug)]
pub struct Shortest {
    pub(super) passages: Passages,
    pub(super) marks: Marks,
    /// Every start on the floor, however far.
    pub(super) starts: Vec<PlaceIndex>,
    /// The goals that shortest routes end at.
    pub(super) goals: Vec<PlaceIndex>,
    pub(super) steps: usize,
    /// How many places lie on shortest routes.
    pub(super) places: usize,
}

impl Shortest {
    /// Finds the shortest routes from any start to any goal, or returns `None` if there is no route.
    pub fn find(maze: &Maze) -> Option<Self> {
        Self::through(maze, Passages::new(maze.grid()))
    }

    pub(super) fn through(maze: &Maze, passages: Passages) -> Option<Self> {
        let mut marks = Marks::new(&passages);
        let mut mark_ends = |ends: &[Pos], mark| -> Vec<PlaceIndex> {
            let on_floor = ends.iter().filter(|&&end| maze.grid().is_floor(end));
            on_floor.map(|&end| passages.place(end)).inspect(|&place| marks[place] |= mark).collect()
        };
        mark_ends(maze.goals(), GOAL);
        let starts = mark_ends(maze.starts(), START | wave_mark(0));
        let mut this = Self { passages, marks, starts, goals: Vec::new(), steps: 0, places: 0 };
        this.spread_to_goals()?;
        this.trace_back();
        Some(this)
    }

    /// The number of moves in each shortest route.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Whether there is just one shortest route. There may still be longer ones.
    pub fn is_unique(&self) -> bool {
        self.places == self.steps + 1
    }

    /// Searches from the starts, a wave at a time, until a wave holds a goal. Returns `None` if none does.
    fn spread_to_goals(&mut self) -> Option<()> {
        let (mut wave, mut next_wave) = (self.starts.clone(), Vec::new());
        while !wave.iter().any(|&place| self.marks[place] & GOAL != 0) {
            self.steps += 1;
            let mark = wave_mark(self.steps);
            for place in wave.drain(..) {
                for next in self.passages.neighbours(place) {
                    if self.marks.claim(next, mark, WAVE) {
                        next_wave.push(next);
                    }
                }
            }
            if next_wave.is_empty() {
                return None;
            }
            std::mem::swap(&mut wave, &mut next_wave);
        }
        wave.retain(|&place| self.marks[place] & GOAL != 0);
        self.goals = wave;
        Some(())
    }

    /// Marks the places on shortest routes, by going back from the goals through ever earlier waves.
    fn trace_back(&mut self) {
        let (mut wave, mut earlier_wave) = (self.goals.clone(), Vec::new());
        wave.iter().for_each(|&goal| self.marks[goal] |= ON_ROUTE);
        self.places = wave.len();
        for steps in (0..self.steps).rev() {
            for place in wave.drain(..) {
                for earlier in self.passages.neighbours(place) {
                    if self.marks[earlier] & WAVE == wave_mark(steps)
                        && self.marks.claim(earlier, ON_ROUTE, 0)
                    {
                        earlier_wave.push(earlier);
                    }
                }
            }
            self.places += earlier_wave.len();
            std::mem::swap(&mut wave, &mut earlier_wave);
        }
    }
}

/// The mark of the wave that is `steps` from the starts. Neighbours are at most one wave apart, so the
/// steps modulo 3 tell which of them comes first.
#[inline]
pub(super) fn wave_mark(steps: usize) -> u8 {
    1 + (steps % 3) as u8
}
