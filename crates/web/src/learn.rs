//! Learn: searches or generators side by side, at one time of their replays.

use mazekit::{Algorithm, Animation, Drawing, ErrorKind, Maze, Replay};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::form::{Form, choose};
use crate::host::Context;
use crate::make::sized_spec;
use crate::memo::Memo;
use crate::refusal::{Refusal, Result};
use crate::shown::{Shown, check_places};
use crate::solve::{EditedMaze, Editor};

pub(crate) const SEARCHES: [Animation; 3] = [Animation::Bfs, Animation::Dfs, Animation::AStar];

/// Each frame is drawn whole, and in a larger maze that takes too long for it to look like motion.
const MOST_PLACES: u64 = 1 << 16;
/// So many places of the frontier are listed.
const MOST_LISTED: usize = 48;

#[derive(Deserialize)]
pub(crate) struct LearnJob {
    lesson: Lesson,
    time: usize,
}

#[derive(Clone, Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
struct Lesson {
    /// Whether the algorithms are generators, or else searches.
    is_carving: bool,
    algorithms: Vec<String>,
    form: Form,
    /// The user's own maze, to search in place of the form's.
    own: Option<EditedMaze>,
}

#[derive(Default)]
pub(crate) struct Player {
    replays: Memo<Lesson, Vec<(Maze, Replay)>>,
}

impl Player {
    pub(crate) fn frame(&mut self, job: LearnJob, editor: &mut Editor, context: &Context) -> Result<Value> {
        let LearnJob { lesson, time } = job;
        let replays = self.replays.get(&lesson, || lesson.replays(editor, context))?;
        let panels = replays.iter().map(|(maze, replay)| panel(maze, replay, time, lesson.is_carving));
        Ok(json!({ "panels": panels.collect::<Result<Vec<_>>>()? }))
    }
}

impl Lesson {
    fn replays(&self, editor: &mut Editor, context: &Context) -> Result<Vec<(Maze, Replay)>> {
        let mut spec = sized_spec(self.form.clone(), MOST_PLACES, context)?;
        if self.is_carving {
            let carve = |name: &String| {
                spec.algorithm = choose("algorithm", name, Algorithm::ALL, Algorithm::name)?;
                Ok(spec.series()?.carving(0)?)
            };
            return self.algorithms.iter().map(carve).collect();
        }
        let level = self
            .own
            .as_ref()
            .map_or_else(|| Ok(spec.generate_level(0)?), |own| editor.level(own, context))?;
        check_places(level.index_count() as u64, MOST_PLACES, "the maze to watch")?;
        let cause = "a search is shown only in a plain maze, with no costs, layers, bridges or items";
        let maze = level.as_maze().ok_or(Refusal::new(ErrorKind::Unsupported, cause))?;
        let search = |name: &String| {
            let search = choose("search", name, &SEARCHES, Animation::name)?.search().unwrap_or_default();
            Ok((maze.clone(), search.replay(maze).expect("the maze is small enough")))
        };
        self.algorithms.iter().map(search).collect()
    }
}

fn panel(maze: &Maze, replay: &Replay, time: usize, is_carving: bool) -> Result<Value> {
    let time = time.min(replay.len());
    let (is_over, frontier) = (time == replay.len(), replay.frontier(time));
    let last_step = time.checked_sub(1).and_then(|before| replay.step(before));
    let route = replay.route().filter(|_| is_over);
    let partial = is_carving.then(|| replay.carved(maze, time)).flatten();
    let drawing = Drawing::new(partial.as_ref().unwrap_or(maze)).at_step(replay, time);
    let shown = Shown::new(route.into_iter().fold(drawing, Drawing::with_route), maze.layout())?;
    Ok(json!({
        "time": time,
        "length": replay.len(),
        "reached": last_step.map_or(frontier.len(), |step| step.reached),
        "waiting": frontier.len(),
        "frontier": Vec::from_iter(frontier.iter().take(MOST_LISTED).map(ToString::to_string)),
        "current": last_step.filter(|_| !is_over).and_then(|step| shown.places.point(step.place)),
        "routeSteps": route.map(|route| route.steps()),
        "picture": shown.into_json(),
    }))
}
