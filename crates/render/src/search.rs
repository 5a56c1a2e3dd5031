//! Plans the animation of a breadth-first search, which both the terminal and a GIF play.
//!
//! A wave is all the places at one distance from the start. The animation shows one wave after
//! another, then the route traced back from the goal, and then the result. No search is recorded: the
//! distances alone say what each frame shows.

use std::time::Duration;

use mazekit_grid::{Maze, Route};
use mazekit_solver::Distances;

use crate::Color;
use crate::color::heat_level;

// With the pause at the end, these two parts stay within the 13 seconds that the documentation promises.
const WAVES: Pace = Pace { most_frames: 100, total_ms: 7000, longest_frame_ms: 500 };
const TRACE_BACK: Pace = Pace { most_frames: 30, total_ms: 2400, longest_frame_ms: 250 };
/// How long the result is shown.
const FINAL_PAUSE: Duration = Duration::from_secs(3);

/// How fast one part of the animation plays.
#[derive(Clone, Copy)]
struct Pace {
    /// A part with more waves or steps than this shows several in each frame.
    most_frames: usize,
    /// The time that the frames share.
    total_ms: u64,
    /// A part with few frames ends early rather than show each for longer than this.
    longest_frame_ms: u64,
}

/// How much of a search shows. Each field counts steps from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchState {
    /// Places nearer than this have left the queue.
    pub(crate) done: usize,
    /// Places nearer than this have been reached.
    pub(crate) reached: usize,
    /// The route shows from here to the goal.
    pub(crate) traced: usize,
    /// Places this far away have the darkest colour of the heat map.
    pub(crate) last: usize,
}

impl SearchState {
    /// The state in which everything shows, as in a still picture.
    pub(crate) fn complete(last: usize) -> Self {
        Self { done: last + 1, reached: last + 1, traced: 0, last }
    }

    /// The colour of a place `steps` from the start, once it is reached.
    pub(crate) fn color(self, steps: usize) -> Option<Color> {
        let done = || Color::heat(heat_level(steps, self.last));
        (steps < self.reached).then(|| if steps < self.done { done() } else { Color::QUEUED })
    }
}

/// One frame of the animation, in no particular format.
pub(crate) struct SearchFrame {
    pub(crate) state: SearchState,
    pub(crate) caption: String,
    pub(crate) delay: Duration,
}

/// A finished search, with the frames that replay it.
pub(crate) struct Search {
    pub(crate) distances: Distances,
    pub(crate) route: Option<Route>,
    /// The wave that finds the goal, or the last of all.
    pub(crate) last: usize,
    pub(crate) frames: Vec<SearchFrame>,
}

impl Search {
    pub(crate) fn new(maze: &Maze) -> Self {
        let distances = Distances::new(maze.grid(), maze.starts());
        let outcome = mazekit_solver::solve(maze);
        let last = outcome.as_ref().map_or(distances.farthest().map_or(0, |(_, steps)| steps), Route::steps);
        // The captions need the number of places in each wave.
        let mut sizes = vec![0_u32; last + 1];
        let reached = maze.layout().positions().filter_map(|pos| distances.get(pos));
        reached.filter(|&steps| steps <= last).for_each(|steps| sizes[steps] += 1);

        let untraced = SearchState { traced: usize::MAX, ..SearchState::complete(last) };
        let (mut frames, mut done, mut seen) = (Vec::new(), 0, 0);
        for (reached, delay) in paced(last + 1, WAVES) {
            let wave = reached - 1;
            seen += sizes[done..reached].iter().sum::<u32>();
            let caption = format!("Wave {wave}: {} in the queue, {seen} reached", sizes[wave]);
            frames.push(SearchFrame { state: SearchState { done, reached, ..untraced }, caption, delay });
            done = reached;
        }
        let (state, caption) = match &outcome {
            Ok(_) => {
                for (steps, delay) in paced(last, TRACE_BACK) {
                    let traced = last + 1 - steps;
                    let caption = format!("Tracing back: from {traced} to {}", traced - 1);
                    frames.push(SearchFrame { state: SearchState { traced, ..untraced }, caption, delay });
                }
                (
                    SearchState::complete(last),
                    format!("Shortest route: {}, {seen} reached", count_steps(last)),
                )
            }
            Err(why) => (untraced, format!("The queue is empty: {why}")),
        };
        frames.push(SearchFrame { state, caption, delay: FINAL_PAUSE });
        Self { distances, route: outcome.ok(), last, frames }
    }
}

pub(crate) fn count_steps(steps: usize) -> String {
    if steps == 1 { "1 step".into() } else { format!("{steps} steps") }
}

/// Spreads `count` waves or steps over frames. For each frame it gives how many are done by then, and
/// how long the frame is shown.
fn paced(count: usize, pace: Pace) -> impl Iterator<Item = (usize, Duration)> {
    let Pace { most_frames, total_ms, longest_frame_ms } = pace;
    let frames = count.min(most_frames) as u64;
    (1..=frames).map(move |nth| {
        (
            (nth * count as u64 / frames) as usize,
            Duration::from_millis((total_ms / frames).min(longest_frame_ms)),
        )
    })
}
