//! The plain breadth-first search as a film: wave after wave, then the route traced back.

use std::time::Duration;

use mazekit_grid::{Maze, Route};
use mazekit_solver::Distances;

use crate::Color;
use crate::color::heat_level;

/// A longer search shows several waves, or steps of the route, in each frame.
const MOST_WAVE_FRAMES: usize = 100;
const MOST_TRACE_FRAMES: usize = 30;

/// How much of a search shows. Each field counts steps from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// Places nearer than this have left the queue.
    pub(crate) done: usize,
    /// Places nearer than this have been reached.
    pub(crate) reached: usize,
    /// The route shows from here to the goal.
    pub(crate) traced: usize,
    /// The darkest end of the heat map.
    pub(crate) last: usize,
}

impl Stage {
    /// Everything, as in a still picture.
    pub(crate) fn complete(last: usize) -> Self {
        Self { done: last + 1, reached: last + 1, traced: 0, last }
    }

    /// The colour of a place `steps` from the start, once it is reached.
    pub(crate) fn color(self, steps: usize) -> Option<Color> {
        let done = || Color::heat(heat_level(steps, self.last));
        (steps < self.reached).then(|| if steps < self.done { done() } else { Color::QUEUED })
    }
}

pub(crate) struct Frame {
    pub(crate) stage: Stage,
    pub(crate) caption: String,
    pub(crate) delay: Duration,
}

pub(crate) struct Search {
    pub(crate) distances: Distances,
    pub(crate) route: Option<Route>,
    /// The wave that finds the goal, or the last of all.
    pub(crate) last: usize,
    pub(crate) frames: Vec<Frame>,
}

impl Search {
    pub(crate) fn new(maze: &Maze) -> Self {
        let distances = Distances::new(maze.grid(), maze.starts());
        let outcome = mazekit_solver::solve(maze);
        let last = outcome.as_ref().map_or(distances.farthest().map_or(0, |(_, steps)| steps), Route::steps);
        let mut sizes = vec![0_u32; last + 1];
        let reached = maze.layout().positions().filter_map(|pos| distances.get(pos));
        reached.filter(|&steps| steps <= last).for_each(|steps| sizes[steps] += 1);

        let untraced = Stage { traced: usize::MAX, ..Stage::complete(last) };
        let (mut frames, mut done, mut seen) = (Vec::new(), 0, 0);
        for (reached, delay) in paced(last + 1, MOST_WAVE_FRAMES, 7000, 500) {
            let wave = reached - 1;
            seen += sizes[done..reached].iter().sum::<u32>();
            let caption = format!("Wave {wave}: {} in the queue, {seen} reached", sizes[wave]);
            frames.push(Frame { stage: Stage { done, reached, ..untraced }, caption, delay });
            done = reached;
        }
        let (stage, caption) = match &outcome {
            Ok(_) => {
                for (steps, delay) in paced(last, MOST_TRACE_FRAMES, 2400, 250) {
                    let traced = last + 1 - steps;
                    let caption = format!("Tracing back: from {traced} to {}", traced - 1);
                    frames.push(Frame { stage: Stage { traced, ..untraced }, caption, delay });
                }
                (Stage::complete(last), format!("Shortest route: {}, {seen} reached", count_steps(last)))
            }
            Err(why) => (untraced, format!("The queue is empty: {why}")),
        };
        frames.push(Frame { stage, caption, delay: Duration::from_secs(3) });
        Self { distances, route: outcome.ok(), last, frames }
    }
}

pub(crate) fn count_steps(steps: usize) -> String {
    if steps == 1 { "1 step".into() } else { format!("{steps} steps") }
}

/// How many of `count` things are done after each frame, with a delay that spreads the frames over
/// about `total` milliseconds.
fn paced(
    count: usize,
    most_frames: usize,
    total: u64,
    longest: u64,
) -> impl Iterator<Item = (usize, Duration)> {
    let frames = count.min(most_frames) as u64;
    (1..=frames).map(move |nth| {
        ((nth * count as u64 / frames) as usize, Duration::from_millis((total / frames).min(longest)))
    })
}
