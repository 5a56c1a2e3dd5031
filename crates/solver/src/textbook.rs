//! The searches as a textbook has them, recorded step by step. They are for watching, and are not tuned.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use mazekit_grid::{Maze, Move, Pos, Replay, Route, Shape};

/// A search that can be [replayed](Search::replay). Each tries a place's sides in the default order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Search {
    /// Its frontier is a queue, and it finds the canonical route.
    #[default]
    BreadthFirst,
    /// Its frontier is a stack that holds the way so far. A step goes one place on or one back, and the route
    /// need not be a shortest one.
    DepthFirst,
    /// It takes the place with the least sum of its distance and an estimate of the rest, and of equals the one
    /// with the least estimate. It finds a shortest route.
    AStar,
}

impl Search {
    /// The steps of this search up to the first goal, unless the maze has over [`Replay::MAX_PLACES`].
    ///
    /// ```
    /// use mazekit_grid::{Maze, Pos, TileGrid};
    /// use mazekit_solver::Search;
    ///
    /// let replay = Search::BreadthFirst.replay(&Maze::new(TileGrid::open(2, 2)?)).unwrap();
    /// assert_eq!(replay.frontier(1), [Pos::new(1, 0), Pos::new(0, 1)]);
    /// assert_eq!((replay.len(), replay.route().unwrap().to_string()), (4, "DR".into()));
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    pub fn replay(self, maze: &Maze) -> Option<Replay> {
        let (replay, layout) = (Replay::new(maze.layout())?, maze.layout());
        let mut run = SearchRun { maze, replay, came_by: vec![None; layout.rows() * layout.cols()] };
        let starts = Vec::from_iter(maze.starts().iter().copied().filter(|&pos| maze.grid().is_floor(pos)));
        let (goal, waiting) = match self {
            Self::BreadthFirst => run.breadth_first(starts),
            Self::DepthFirst => run.depth_first(starts),
            Self::AStar => run.a_star(starts),
        };
        let route = goal.and_then(|goal| run.route_to(goal));
        Some(run.replay.finish(route, waiting))
    }
}

struct SearchRun<'a> {
    maze: &'a Maze,
    replay: Replay,
    /// For each place, the side through which its best way leads back.
    came_by: Vec<Option<Move>>,
}

/// The goal that was found, and the rest of the frontier in its order.
type SearchEnd = (Option<Pos>, Vec<Pos>);

impl SearchRun<'_> {
    fn breadth_first(&mut self, starts: Vec<Pos>) -> SearchEnd {
        starts.iter().for_each(|&start| self.replay.reach(start, 0));
        let mut queue = VecDeque::from(starts);
        while let Some(place) = queue.pop_front() {
            if self.take(place) {
                return (Some(place), queue.into());
            }
            for (_, next) in self.maze.grid().exits(place) {
                if self.replay.visit(next).is_none() {
                    self.reach(next, place);
                    queue.push_back(next);
                }
            }
        }
        (None, Vec::new())
    }

    fn depth_first(&mut self, starts: Vec<Pos>) -> SearchEnd {
        starts.iter().for_each(|&start| self.replay.reach(start, 0));
        let mut stack = Vec::from_iter(starts.into_iter().rev());
        while let Some(&place) = stack.last() {
            let mut exits = self.maze.grid().exits(place).map(|(_, next)| next);
            match exits.find(|&next| self.replay.visit(next).is_none()).filter(|_| !self.is_goal(place)) {
                Some(next) => {
                    self.replay.add_step(next, Some(place));
                    self.reach(next, place);
                    stack.push(next);
                }
                None if self.take(place) => return (Some(place), stack.into_iter().rev().collect()),
                None => _ = stack.pop(),
            }
        }
        (None, Vec::new())
    }

    fn a_star(&mut self, starts: Vec<Pos>) -> SearchEnd {
        starts.iter().for_each(|&start| self.replay.reach(start, 0));
        let estimate = estimator(self.maze);
        let entry = |pos, distance| Reverse((distance + estimate(pos), estimate(pos), pos));
        let mut heap = BinaryHeap::from_iter(starts.into_iter().map(|start| entry(start, 0)));
        while let Some(Reverse((_, _, place))) = heap.pop() {
            // A place is in the heap again for each better way to it, and only the first counts.
            let Some(visit) = self.replay.visit(place).filter(|visit| visit.done.is_none()) else { continue };
            if self.take(place) {
                return (Some(place), std::iter::from_fn(|| heap.pop()).map(|entry| entry.0.2).collect());
            }
            for (_, next) in self.maze.grid().exits(place) {
                if self.replay.visit(next).is_none_or(|known| known.distance > visit.distance + 1) {
                    self.reach(next, place);
                    heap.push(entry(next, visit.distance + 1));
                }
            }
        }
        (None, Vec::new())
    }

    /// Makes the step in which a place leaves the frontier, and says whether it is a goal.
    fn take(&mut self, place: Pos) -> bool {
        self.replay.add_step(place, self.before(place));
        self.replay.leave(place);
        self.is_goal(place)
    }

    fn is_goal(&self, place: Pos) -> bool {
        self.maze.goals().binary_search(&place).is_ok()
    }

    fn reach(&mut self, place: Pos, from: Pos) {
        let layout = self.maze.layout();
        self.came_by[place.row * layout.cols() + place.col] = layout.move_between(place, from);
        self.replay.reach(place, self.replay.visit(from).map_or(0, |visit| visit.distance) + 1);
    }

    fn before(&self, place: Pos) -> Option<Pos> {
        let layout = self.maze.layout();
        layout.neighbour(place, self.came_by[place.row * layout.cols() + place.col]?)
    }

    fn route_to(&self, goal: Pos) -> Option<Route> {
        let (layout, back) =
            (self.maze.layout(), std::iter::successors(Some(goal), |&place| self.before(place)));
        let back = Vec::from_iter(back);
        let moves = back.windows(2).rev().map(|pair| layout.move_between(pair[1], pair[0]));
        Route::new(layout, *back.last()?, moves.collect::<Option<_>>()?)
    }
}

/// The fewest moves that could lead from a place into the box round the goals, were there no walls.
fn estimator(maze: &Maze) -> impl Fn(Pos) -> usize + use<> {
    let shape = maze.layout().shape();
    // Hexagons are counted in half cells, so that the shift of the odd rows is a whole number.
    let along =
        move |pos: Pos| [pos.row, if shape == Shape::Hex { 2 * pos.col + pos.row % 2 } else { pos.col }];
    let bounds = [0, 1].map(|axis| {
        let goals = maze.goals().iter().map(|&goal| along(goal)[axis]);
        (goals.clone().min().unwrap_or(0), goals.max().unwrap_or(usize::MAX))
    });
    move |pos| {
        let apart =
            |axis: usize| along(pos)[axis].abs_diff(along(pos)[axis].clamp(bounds[axis].0, bounds[axis].1));
        match shape {
            Shape::Hex => apart(0) + apart(1).saturating_sub(apart(0)).div_ceil(2),
            Shape::Polar => apart(0),
            _ => apart(0) + apart(1),
        }
    }
}
