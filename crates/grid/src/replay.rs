//! [`Replay`]: the work of a search or a generator, step by step.

use crate::{CellGrid, Grid, Layout, Maze, Pos, Route, TileGrid};

/// Stands for a step that never comes, or a place that is not there.
const NEVER: u32 = u32::MAX;

/// The steps of a search or of a generator, with its frontier after each. A player can show them in any order.
///
/// A place is first *reached*, then waits in the frontier, and is *done* once it has left that. Time is the
/// number of steps that have been made, from 0 to [`len`](Self::len). The solver and the generator each make
/// replays, and so can any other algorithm:
///
/// ```
/// use mazekit_grid::{Layout, Pos, Replay};
///
/// let (start, next) = (Pos::new(0, 0), Pos::new(0, 1));
/// let mut replay = Replay::new(Layout::square(1, 2)?).unwrap();
/// replay.reach(start, 0);
/// replay.add_step(start, None);
/// replay.leave(start);
/// replay.reach(next, 1);
/// assert_eq!([replay.frontier(0), replay.frontier(1)], [[start], [next]]);
/// # Ok::<(), mazekit_grid::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    layout: Layout,
    /// The first entry holds only the counts before any step.
    steps: Vec<PackedStep>,
    /// For each place, its time of being reached, its time of being done and its distance. A place that is still
    /// waiting at the end is done at a time after the last, which keeps the frontier's order.
    visits: Vec<[u32; 3]>,
    route: Option<Route>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct PackedStep {
    place: u32,
    from: u32,
    reached: u32,
    waiting: u32,
}

/// One step of a [`Replay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayStep {
    /// The place that is worked on.
    pub place: Pos,
    /// The neighbour that the algorithm came to it from. A generator opens the way between the two.
    pub from: Option<Pos>,
    /// How many places have been reached after this step.
    pub reached: usize,
    /// How many of those are in the frontier.
    pub waiting: usize,
}

/// When a [`Replay`] comes to a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// The time from which it has been reached.
    pub reached: usize,
    /// The time from which it is done, unless it waits to the end.
    pub done: Option<usize>,
    /// The moves from the start by the best way that a search found. A generator gives 0.
    pub distance: usize,
}

impl Replay {
    /// The most places that a replay may have. That keeps it within about 200 MB.
    pub const MAX_PLACES: usize = 1 << 22;

    /// A replay with no steps, unless the layout has over [`Replay::MAX_PLACES`].
    pub fn new(layout: Layout) -> Option<Self> {
        let visits = (layout.place_count() <= Self::MAX_PLACES)
            .then(|| vec![[NEVER, NEVER, 0]; layout.rows() * layout.cols()])?;
        Some(Self { layout, steps: vec![PackedStep::default()], visits, route: None })
    }

    /// The layout that the places are in.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The number of steps.
    pub fn len(&self) -> usize {
        self.steps.len() - 1
    }

    /// Whether there are no steps.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The step that begins at this time.
    pub fn step(&self, time: usize) -> Option<ReplayStep> {
        let PackedStep { place, from, reached, waiting } = *self.steps[1..].get(time)?;
        let from = (from != NEVER).then(|| self.pos(from as usize));
        Some(ReplayStep {
            place: self.pos(place as usize),
            from,
            reached: reached as usize,
            waiting: waiting as usize,
        })
    }

    /// Every step, in order.
    pub fn steps(&self) -> impl Iterator<Item = ReplayStep> + Clone {
        (0..self.len()).filter_map(|time| self.step(time))
    }

    /// The frontier at a time, with the first to leave it first. This takes a pass over all the places.
    pub fn frontier(&self, time: usize) -> Vec<Pos> {
        let time = time.min(self.len()) as u32;
        let waiting = self.visits.iter().zip(0..).filter(|&(visit, _)| (visit[0]..visit[1]).contains(&time));
        let mut waiting = Vec::from_iter(waiting.map(|(visit, place)| (visit[1], place)));
        waiting.sort_unstable();
        waiting.into_iter().map(|(_, place)| self.pos(place)).collect()
    }

    /// When a place is reached and done, if it is ever reached.
    #[inline]
    pub fn visit(&self, pos: Pos) -> Option<Visit> {
        let visit = Some(self.visits[self.index(pos)?]).filter(|visit| visit[0] != NEVER)?;
        let [reached, done, distance] = visit.map(|number| number as usize);
        Some(Visit { reached, done: Some(done).filter(|&done| done <= self.len()), distance })
    }

    /// The route that a search ends with.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// For a generator's replay: its finished `maze` as it stood at a time. `None` if that has another layout.
    pub fn carved(&self, maze: &Maze, time: usize) -> Option<Maze> {
        let layout = Some(self.layout).filter(|&layout| layout == maze.layout())?;
        let steps = self.steps().take(time);
        let mut partial = match maze.grid() {
            Grid::Tiles(_) => {
                let mut tiles = TileGrid::walled(layout.rows(), layout.cols()).ok()?;
                steps
                    .flat_map(|step| step.from.into_iter().chain([step.place]))
                    .for_each(|pos| tiles.set_wall(pos, false));
                Maze::new(tiles)
            }
            Grid::Cells(whole) => {
                let mut cells = CellGrid::walled(layout);
                layout.positions().filter(|&pos| !whole.is_floor(pos)).for_each(|pos| cells.remove(pos));
                let passages =
                    steps.filter_map(|step| Some((step.place, layout.move_between(step.place, step.from?)?)));
                passages.for_each(|(pos, side)| cells.set_wall(pos, side, false));
                Maze::new(cells)
            }
        };
        partial.set_ends(maze.starts(), maze.goals()).ok()?;
        Some(partial)
    }

    /// Begins a step. What is reached or left from now on is its work. A place outside the layout is ignored,
    /// here and below.
    pub fn add_step(&mut self, place: Pos, from: Option<Pos>) {
        if let Some(place) = self.index(place) {
            let from = from.and_then(|from| self.index(from)).map_or(NEVER, |from| from as u32);
            self.steps.push(PackedStep { place: place as u32, from, ..self.steps[self.len()] });
        }
    }

    /// Puts a place in the frontier. If it has been reached before, only its distance changes.
    pub fn reach(&mut self, pos: Pos, distance: usize) {
        let (Some(place), now) = (self.index(pos), self.len()) else { return };
        let (visit, step) = (&mut self.visits[place], &mut self.steps[now]);
        if visit[0] == NEVER {
            (visit[0], step.reached, step.waiting) = (now as u32, step.reached + 1, step.waiting + 1);
        }
        visit[2] = distance as u32;
    }

    /// Takes a place out of the frontier, if it is there.
    pub fn leave(&mut self, pos: Pos) {
        if let (Some(visit), now) = (self.waiting_index(pos), self.len()) {
            self.visits[visit][1] = now as u32;
            self.steps[now].waiting -= 1;
        }
    }

    /// Ends a search with its route, and with what is left of its frontier, in the order that it would be taken.
    #[must_use]
    pub fn finish(mut self, route: Option<Route>, waiting: impl IntoIterator<Item = Pos>) -> Self {
        for (pos, time) in waiting.into_iter().zip(self.steps.len() as u32..) {
            self.waiting_index(pos).into_iter().for_each(|place| self.visits[place][1] = time);
        }
        Self { route, ..self }
    }

    fn waiting_index(&self, pos: Pos) -> Option<usize> {
        self.index(pos).filter(|&place| self.visits[place][0] != NEVER && self.visits[place][1] == NEVER)
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        self.layout.contains(pos).then(|| pos.row * self.layout.cols() + pos.col)
    }

    fn pos(&self, place: usize) -> Pos {
        Pos::new(place / self.layout.cols(), place % self.layout.cols())
    }
}
