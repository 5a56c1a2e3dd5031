//! Compares a reading with the maze that was drawn.

use mazekit_grid::{Maze, Pos};
use mazekit_picture::{Error, Picture, Reading, Unit};

use crate::Sample;
use crate::drawn_maze::is_passage;
use crate::view::{Point, along, distance};

/// How far a route may begin or end from the true end, in places. That allows for the floor beside a
/// dot, and for any part of an opening.
const END_REACH: f32 = 0.8;

/// How well a picture was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The answer is the true one.
    Right,
    /// The reader gave this error.
    Refused(String),
    /// The maze as it was read has no route, though the true one has.
    NoPath,
    /// There is a route, but the answer has this fault.
    Wrong(&'static str),
}

impl Sample {
    /// Reads the picture with its options, and judges that.
    pub fn verdict(&self) -> Verdict {
        self.judge(&self.read())
    }

    /// Reads the picture with its options.
    pub fn read(&self) -> Result<Reading, Error> {
        Picture::decode(&self.file)?.read(&self.options)
    }

    /// A reading in the maze's own unit must have all its walls and ends. One in a finer unit is judged
    /// by where its route runs.
    pub fn judge(&self, reading: &Result<Reading, Error>) -> Verdict {
        let reading = match reading {
            Ok(reading) => reading,
            Err(error) => return Verdict::Refused(error.to_string()),
        };
        let Ok(route) = mazekit_solver::solve(reading.maze()) else { return Verdict::NoPath };
        if self.options.unit.is_some_and(|unit| unit != reading.unit()) {
            return Verdict::Wrong("not the unit asked for");
        }
        let point = |place| reading.point(place).expect("the place is in the maze");
        let step = route.positions().nth(1).map(|next| distance(point(route.start()), point(next)));
        let is_finer = match reading.unit() {
            Unit::Pixels => true,
            Unit::Tiles => {
                step.is_some_and(|step| step < 0.7 * self.view.pitch())
                    || self.puzzle.maze.grid().as_cells().is_some()
            }
            _ => false,
        };
        match is_finer {
            true => self.judge_route(&Vec::from_iter(route.positions().map(point))),
            false => self.judge_maze(reading.maze()),
        }
    }

    fn judge_maze(&self, read: &Maze) -> Verdict {
        let cells = self.puzzle.cells.as_ref().filter(|_| read.grid().as_cells().is_some());
        let truth = cells.unwrap_or(&self.puzzle.maze);
        let has_same_walls = |place| {
            read.grid().is_floor(place) == truth.grid().is_floor(place)
                && read.grid().exits(place).eq(truth.grid().exits(place))
        };
        let has_ends = |starts, goals| truth.starts() == starts && truth.goals() == goals;
        if read.layout() != truth.layout() {
            Verdict::Wrong("another size")
        } else if !truth.layout().positions().all(has_same_walls) {
            Verdict::Wrong("other walls")
        } else if has_ends(read.starts(), read.goals())
            || self.is_reversible() && has_ends(read.goals(), read.starts())
        {
            Verdict::Right
        } else {
            Verdict::Wrong("other ends")
        }
    }

    /// Nothing in a picture says which of two openings is the way in.
    fn is_reversible(&self) -> bool {
        self.options.starts.is_empty() && self.puzzle.outside.iter().all(Option::is_some)
    }

    /// Judges a line through points of the picture.
    fn judge_route(&self, pixels: &[Point]) -> Verdict {
        let [start, goal] = self.puzzle.ends;
        let mut route = Vec::from_iter(pixels.iter().map(|&pixel| self.view.in_maze(pixel)));
        if self.is_reversible() && distance(route[0], goal) < distance(route[0], start) {
            route.reverse();
        }
        if distance(route[0], start).max(distance(route[route.len() - 1], goal)) > END_REACH {
            return Verdict::Wrong("other ends");
        }
        // With the true ends added, an end that moved across a wall is a route through it.
        if let Err(fault) = self.follow(&[&[start], &route[..], &[goal]].concat()) {
            return Verdict::Wrong(fault);
        }
        // Routes move along rows and columns of pixels. The shortest cuts corners, so it is seldom longer
        // than the line through the middles of the true places.
        let length = |line: &[Point]| -> f32 {
            line.windows(2).map(|step| (step[1].0 - step[0].0).abs() + (step[1].1 - step[0].1).abs()).sum()
        };
        let truth = Vec::from_iter(self.puzzle.route().into_iter().map(|point| self.view.in_picture(point)));
        match length(pixels) <= 1.05 * length(&truth) + self.view.pitch() {
            true => Verdict::Right,
            false => Verdict::Wrong("too long"),
        }
    }

    /// Follows a line from the start through true passages. Blur moves the edge of a wall a little, so a
    /// point may be in any place that is near it and that the line can have reached.
    fn follow(&self, line: &[Point]) -> Result<(), &'static str> {
        let (grid, [start, goal]) = (self.puzzle.maze.grid(), self.puzzle.end_places());
        let slack = (1.5 / self.view.pitch()).min(0.2);
        let mut reached = vec![start];
        for (x, y) in line.windows(2).flat_map(|step| along(step[0], step[1], slack)) {
            let around = [
                (x - slack, y - slack),
                (x + slack, y - slack),
                (x - slack, y + slack),
                (x + slack, y + slack),
            ];
            let mut near: Vec<Pos> =
                around.into_iter().filter_map(|point| self.puzzle.place_at(point)).collect();
            if near.is_empty() {
                return Err("round the outside");
            }
            near.retain(|&to| reached.iter().any(|&from| from == to || is_passage(grid, from, to)));
            reached = near;
            if reached.is_empty() {
                return Err("through a wall");
            }
        }
        if reached.contains(&goal) { Ok(()) } else { Err("through a wall") }
    }
}

#[cfg(test)]
mod tests;
