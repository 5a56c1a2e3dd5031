//! Plans an animation, which both the terminal and a GIF play.
//!
//! A search shows its places being reached, then the route traced back from the goal, and then the result.
//! Breadth-first search goes by waves, each of all the places at one distance, so its distances alone say what
//! each frame shows and a maze of any size can be played. Everything else goes by the steps of a replay.

use std::borrow::Cow;
use std::time::Duration;

use mazekit_grid::{Replay, Route};
use mazekit_solver::{Distances, NoRoute, Search};

use crate::color::heat_level;
use crate::heat::{Heat, Timing, greatest_distance};
use crate::{Color, Drawing, Error, Speed};

// With the pause at the end, these two parts stay within the 13 seconds that the documentation promises.
const SPREAD: Pace = Pace { most_frames: 100, total_ms: 7000, longest_frame_ms: 500 };
const TRACE_BACK: Pace = Pace { most_frames: 30, total_ms: 2400, longest_frame_ms: 250 };
/// How long the result is shown, at any speed.
const FINAL_PAUSE: Duration = Duration::from_secs(3);

/// How fast one part of the animation plays at the usual speed.
#[derive(Clone, Copy)]
struct Pace {
    /// A part with more waves or steps than this shows several in each frame.
    most_frames: u64,
    /// The time that the frames share.
    total_ms: u64,
    /// A part with few frames ends early rather than show each for longer than this.
    longest_frame_ms: u64,
}

/// How much of an animation shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayState {
    /// Places that are done before this time have left the frontier.
    pub(crate) done: usize,
    /// Places that are reached before this time have been reached.
    pub(crate) reached: usize,
    /// The route shows from this step to the goal.
    pub(crate) traced: usize,
    /// Places this far away have the darkest colour of the heat map. With none, only the frontier is coloured.
    pub(crate) last: Option<usize>,
}

impl PlayState {
    /// The state in which everything shows, as in a still picture.
    pub(crate) fn complete(last: usize) -> Self {
        Self { done: last + 1, reached: last + 1, traced: 0, last: Some(last) }
    }

    pub(crate) fn has_reached(self, timing: Timing) -> bool {
        (timing.reached as usize) < self.reached
    }

    pub(crate) fn is_done(self, timing: Timing) -> bool {
        (timing.done as usize) < self.done
    }

    /// The colour of a place, if it has one by now.
    pub(crate) fn color(self, timing: Timing) -> Option<Color> {
        match self.is_done(timing) {
            true => self.last.map(|last| Color::heat(heat_level(timing.steps as usize, last))),
            false => self.has_reached(timing).then_some(Color::QUEUED),
        }
    }
}

/// One frame of the animation, in no particular format.
pub(crate) struct PlayFrame {
    pub(crate) state: PlayState,
    pub(crate) caption: String,
    pub(crate) delay: Duration,
}

/// A finished search or carving, with the frames that play it.
pub(crate) struct Playback<'a> {
    pub(crate) heat: Heat<'a>,
    pub(crate) route: Option<Route>,
    /// The generator's steps, if it is those that are played. The walls then change too.
    pub(crate) carving: Option<&'a Replay>,
    pub(crate) frames: Vec<PlayFrame>,
}

impl<'a> Playback<'a> {
    pub(crate) fn new(drawing: &Drawing<'a>) -> Result<Self, Error> {
        drawing.check_search()?;
        let (maze, speed) = (drawing.maze, drawing.speed);
        if let Some(replay) = drawing.carving {
            let mut frames = step_frames(replay, None, "in the frontier", speed);
            let state = PlayState { last: None, ..PlayState::complete(replay.len()) };
            let caption = format!("Carved in {}", count_steps(replay.len()));
            frames.push(PlayFrame { state, caption, delay: FINAL_PAUSE });
            let heat = Heat::of_replay(Cow::Borrowed(replay), 0);
            return Ok(Self { heat, route: None, carving: Some(replay), frames });
        } else if drawing.search == Search::BreadthFirst {
            return Ok(Self::of_waves(drawing));
        }
        let replay = drawing.search.replay(maze).ok_or(Error::TooLargeToPlay)?;
        let last = greatest_distance(&replay);
        let waiting = if drawing.search == Search::DepthFirst { "on the stack" } else { "in the queue" };
        let frames = step_frames(&replay, Some(last), waiting, speed);
        let end = PlayState { last: Some(last), ..PlayState::complete(replay.len()) };
        let seen = replay.steps().last().map_or(0, |step| step.reached);
        // Where there is no route, only the solver knows why.
        let outcome = replay.route().cloned().map_or_else(|| mazekit_solver::solve(maze), Ok);
        let heat = Heat::of_replay(Cow::Owned(replay), last);
        Ok(Self { heat, route: None, carving: None, frames }.ended(drawing, end, outcome, seen))
    }

    fn of_waves(drawing @ &Drawing { maze, speed, .. }: &Drawing) -> Self {
        let distances = Distances::new(maze.grid(), maze.starts());
        let outcome = mazekit_solver::solve(maze);
        let last = outcome.as_ref().map_or(distances.farthest().map_or(0, |(_, steps)| steps), Route::steps);
        // The captions need the number of places in each wave.
        let mut sizes = vec![0_u32; last + 1];
        let reached = maze.layout().positions().filter_map(|pos| distances.get(pos));
        reached.filter(|&steps| steps <= last).for_each(|steps| sizes[steps] += 1);

        let end = PlayState::complete(last);
        let (mut frames, mut done, mut seen) = (Vec::new(), 0, 0);
        for (reached, delay) in paced(last + 1, SPREAD, speed) {
            let wave = reached - 1;
            seen += sizes[done..reached].iter().sum::<u32>() as usize;
            let caption = format!("Wave {wave}: {} in the queue, {seen} reached", sizes[wave]);
            frames.push(PlayFrame {
                state: PlayState { done, reached, traced: usize::MAX, ..end },
                caption,
                delay,
            });
            done = reached;
        }
        let mut heat = Heat::of_steps(distances);
        heat.last = last;
        Self { heat, route: None, carving: None, frames }.ended(drawing, end, outcome, seen)
    }

    /// Adds the frames that trace a search's route back, and the last, which says how many places were `seen`.
    fn ended(
        mut self,
        drawing: &Drawing,
        end: PlayState,
        outcome: Result<Route, NoRoute>,
        seen: usize,
    ) -> Self {
        let is_depth_first = drawing.search == Search::DepthFirst;
        let (found, frontier) = if is_depth_first { ("Route", "stack") } else { ("Shortest route", "queue") };
        let length = outcome.as_ref().map_or(0, Route::steps);
        for (steps, delay) in paced(length, TRACE_BACK, drawing.speed) {
            let traced = length + 1 - steps;
            let caption = format!("Tracing back: from {traced} to {}", traced - 1);
            self.frames.push(PlayFrame { state: PlayState { traced, ..end }, caption, delay });
        }
        let caption = match &outcome {
            Ok(_) => format!("{found}: {}, {seen} reached", count_steps(length)),
            Err(why) => format!("The {frontier} is empty: {why}"),
        };
        self.frames.push(PlayFrame { state: end, caption, delay: FINAL_PAUSE });
        Self { route: outcome.ok(), ..self }
    }
}

/// The frames of a replay's steps, after one in which none has been made.
fn step_frames(replay: &Replay, last: Option<usize>, waiting: &str, speed: Speed) -> Vec<PlayFrame> {
    let frame = |(done, delay): (usize, Duration)| {
        let time = done - 1;
        let counts = time.checked_sub(1).and_then(|before| replay.step(before));
        let counts =
            counts.map_or_else(|| [replay.frontier(0).len(); 2], |step| [step.waiting, step.reached]);
        let caption = format!("Step {time}: {} {waiting}, {} reached", counts[0], counts[1]);
        PlayFrame { state: PlayState { done, reached: done, traced: usize::MAX, last }, caption, delay }
    };
    paced(replay.len() + 1, SPREAD, speed).map(frame).collect()
}

pub(crate) fn count_steps(steps: usize) -> String {
    if steps == 1 { "1 step".into() } else { format!("{steps} steps") }
}

/// Spreads `count` waves or steps over frames. For each frame it gives how many are done by then, and
/// how long the frame is shown. A slower animation has more frames, so that it skips less.
fn paced(count: usize, pace: Pace, speed: Speed) -> impl Iterator<Item = (usize, Duration)> {
    let [most_frames, total_ms, longest_frame_ms] =
        [pace.most_frames, pace.total_ms, pace.longest_frame_ms].map(|usual| speed.apply(usual));
    let frames = most_frames.min(count as u64);
    let longest = if frames < most_frames { longest_frame_ms } else { total_ms };
    (1..=frames).map(move |nth| {
        ((nth * count as u64 / frames) as usize, Duration::from_millis((total_ms / frames).min(longest)))
    })
}
