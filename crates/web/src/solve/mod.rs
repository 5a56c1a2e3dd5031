//! Solve: a file or a text, with the user's strokes on it, under the user's rules.

pub(crate) mod photo;
mod reading;
mod rules;
mod stroke;

use mazekit::{ErrorKind, Level, Look, Original, Provenance, Puzzle, Unit};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::form::Form;
use crate::host::Context;
use crate::memo::Memo;
use crate::refusal::{Refusal, Result};
use crate::shown::{self, MOST_PLACES, Shown};
use photo::{Photo, Taps};
use reading::{MazeSource, ReadMaze};
use stroke::Stroke;

/// A maze as the user has made it.
#[derive(Clone, Deserialize, PartialEq)]
pub(crate) struct EditedMaze {
    source: MazeSource,
    strokes: Vec<Stroke>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SolveJob {
    maze: EditedMaze,
    rules: Form,
    distances: bool,
    /// Whether to show the route on the picture that the maze was read from, if there is one.
    on_photo: bool,
}

#[derive(Default)]
pub(crate) struct Editor {
    read: Memo<MazeSource, ReadMaze>,
    photo: Memo<MazeSource, Option<Photo>>,
    /// A picture with no grid is read again when its ends move, since they decide what counts as ink.
    read_in_pixels: Memo<(MazeSource, Taps), ReadMaze>,
}

/// What has come of a source.
enum Opened<'a> {
    Maze(&'a ReadMaze, Box<Level>),
    /// A picture that shows no ends, for which the user has yet to tap one or both.
    LacksEnds(Photo),
}

impl Editor {
    pub(crate) fn show(&mut self, job: &SolveJob, context: &Context) -> Result<Value> {
        let (read, level) = match self.open(&job.maze, context)? {
            Opened::Maze(read, level) => (read, *level),
            Opened::LacksEnds(photo) => {
                return Ok(json!({ "photo": photo.with_taps(Taps::of(&job.maze.strokes, photo)) }));
            }
        };
        let look = job.look()?;
        let mut puzzle = Puzzle::new(level, look.rules)?;
        let found = puzzle.solve();
        let (level, trail) = (puzzle.level(), found.as_ref().ok());
        let mut result = json!({ "maze": {
            "summary": shown::summary(&puzzle, &found),
            "unit": read.unit.name(),
            "count": read.count,
            "notes": Vec::from_iter(read.notes.iter().map(|note| context.spell(note))),
            "moves": trail.map(ToString::to_string),
            "hasPhoto": read.original.is_some(),
            "canBeDrawn": read.can_be_drawn(),
        }});
        match job.shown_photo(read) {
            Some(original) => result["photo"] = photo::with_route(original, level, trail),
            None => {
                let shown = Shown::of_level(level, trail, &look)?;
                result["start"] = json!(shown.places.point(level.stacked().starts()[0]));
                result["picture"] = shown.into_json();
            }
        }
        Ok(result)
    }

    pub(crate) fn save(&mut self, job: &SolveJob, format: &str, context: &Context) -> Result<Value> {
        let (read, level) = self.open_whole(&job.maze, context)?;
        let (mut look, mut provenance) = (job.look()?, Provenance::default());
        provenance.original = job.shown_photo(read);
        (look.solution, look.distances) = (true, look.distances && provenance.original.is_none());
        shown::save(&level, format, look, provenance, context)
    }

    pub(crate) fn level(&mut self, maze: &EditedMaze, context: &Context) -> Result<Level> {
        Ok(self.open_whole(maze, context)?.1)
    }

    fn open_whole(&mut self, maze: &EditedMaze, context: &Context) -> Result<(&ReadMaze, Level)> {
        match self.open(maze, context)? {
            Opened::Maze(read, level) => Ok((read, *level)),
            Opened::LacksEnds(_) => {
                Err(Refusal::new(ErrorKind::Ambiguous, "tap the picture's start and goal first"))
            }
        }
    }

    fn open(&mut self, EditedMaze { source, strokes }: &EditedMaze, context: &Context) -> Result<Opened<'_>> {
        let first = self.read.get(source, || source.read(None, context));
        let photo = match &first {
            Ok(read) => read.original.as_ref().filter(|_| read.unit == Unit::Pixels).map(Photo::of),
            Err(refusal) if refusal.kind == ErrorKind::Ambiguous => {
                *self.photo.get(source, || Ok(Photo::in_file(&context.read(source.main_file())?)))?
            }
            Err(_) => None,
        };
        let Some(photo) = photo else {
            let (read, mut level) = first.map(|read| (read, read.level.clone()))?;
            strokes.iter().try_for_each(|stroke| stroke.apply(&mut level, read.original.as_ref()))?;
            return Ok(Opened::Maze(read, level.into()));
        };
        let taps = Taps::of(strokes, photo);
        let read = match first {
            Ok(read) if taps == Taps::default() => read,
            Err(_) if taps.start.and(taps.goal).is_none() => return Ok(Opened::LacksEnds(photo)),
            first => {
                let taps = first.map_or(taps, |read| taps.or_ends_of(read.level.stacked()));
                self.read_in_pixels.get(&(source.clone(), taps), || source.read(Some(taps), context))?
            }
        };
        Ok(Opened::Maze(read, read.level.clone().into()))
    }
}

impl ReadMaze {
    /// A maze of a picture's pixels is shown only on that picture.
    fn can_be_drawn(&self) -> bool {
        self.original.is_none() || self.unit != Unit::Pixels && self.level.index_count() as u64 <= MOST_PLACES
    }
}

impl SolveJob {
    /// The picture to show the route on, unless the maze is to be drawn afresh.
    fn shown_photo<'a>(&self, read: &'a ReadMaze) -> Option<&'a Original> {
        read.original.as_ref().filter(|_| self.on_photo || !read.can_be_drawn())
    }

    fn look(&self) -> Result<Look> {
        let mut look = Look::default();
        (look.rules, look.distances) = (rules::of_form(self.rules.clone())?, self.distances);
        Ok(look)
    }
}
