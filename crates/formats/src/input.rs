//! The state that every format's reader works with, and the steps that they share.

use std::collections::{BTreeSet, VecDeque};
use std::io::Read;

use mazekit_error::Message;
use mazekit_grid::{Maze, Pos};

use crate::claims::{self, Claims};
use crate::ends::{self, EndHints};
use crate::error::Cause;
use crate::level::LevelParts;
use crate::settings::{KEYS, PORTALS, WALL};
use crate::source::{Line, Source};
use crate::tiles::{Legend, Rows};
use crate::{Format, ReadError, ReadOptions, Unit, array, npy, openings, text};

/// Reads the next maze of a file that is known to be of this format, or returns false after the last.
pub(crate) type ReadFn = fn(&mut ReaderInput, &mut Maze) -> Result<bool, ReadError>;

/// Whether a file of this format can begin with this line.
pub(crate) type BeginsFn = fn(&mut ReaderInput, Line) -> Result<bool, ReadError>;

/// One file being read, with the caller's options and all that is kept from one maze to the next.
pub(crate) struct ReaderInput<'a> {
    pub(crate) source: Source<'a>,
    pub(crate) options: ReadOptions,
    pub(crate) notes: Notes,
    /// A reader may narrow this, as from `matrix` to `csv`.
    pub(crate) format: Option<Format>,
    /// Set for pictures, where the kind of grid does not tell tiles from pixels.
    pub(crate) unit: Option<Unit>,
    pub(crate) wants_ends: bool,
    /// How many mazes have been read.
    pub(crate) count: usize,
    pub(crate) rows: Rows,
    /// What the last maze has that makes it a level.
    pub(crate) parts: Option<LevelParts>,
    pub(crate) claims: Claims,
    /// The ends of the last maze that were only guessed.
    pub(crate) guessed_ends: [Option<Pos>; 2],
    /// The places of the last maze's marks, if it was only a guess that `1` is its wall.
    pub(crate) marks_among_digits: Option<BTreeSet<Pos>>,
    pub(crate) text: text::TextState,
    pub(crate) arrays: array::PendingArrays,
    pub(crate) npy: Option<npy::MazeStack>,
    /// The water of a Moving AI map that was read with no ends.
    pub(crate) water: Option<mazekit_grid::TileGrid>,
    #[cfg(feature = "pictures")]
    pub(crate) picture: Option<(mazekit_picture::Picture, mazekit_picture::Reading)>,
}

impl<'a> ReaderInput<'a> {
    pub(crate) fn new(source: impl Read + 'a, name: String, options: ReadOptions) -> Self {
        Self {
            source: Source::new(source, name),
            rows: Rows::new(Legend::new(&options), &options),
            parts: None,
            options,
            notes: Notes::default(),
            format: None,
            unit: None,
            wants_ends: true,
            count: 0,
            claims: Claims::default(),
            guessed_ends: [None; 2],
            marks_among_digits: None,
            text: text::TextState::default(),
            arrays: array::PendingArrays::default(),
            npy: None,
            water: None,
            #[cfg(feature = "pictures")]
            picture: None,
        }
    }

    /// Completes a maze that was read into `rows`, and gives what they say about its ends.
    pub(crate) fn finish_rows(&mut self, maze: &mut Maze) -> Result<EndHints, ReadError> {
        self.rows.check_walls(&self.options).map_err(|cause| self.source.fail(cause))?;
        let mut hints = self.rows.finish(maze).map_err(|error| self.source.fail(error))?;
        self.parts = self.rows.take_parts(&self.options);
        hints.set_layers(self.parts.as_ref().and_then(|parts| parts.layers), maze);
        let is_guessed = !self.rows.legend.is_given() && self.rows.seen.wall == Some('1');
        self.marks_among_digits = is_guessed.then(|| hints.marks.iter().map(|mark| mark.1).collect());
        if is_guessed && !hints.marks.is_empty() && openings::is_open_all_round(maze.grid()) {
            self.notes.say("inverted", || {
                Message::from("the whole border is floor: if `0` is the wall, give ") + WALL.set_to(0)
            });
        }
        Ok(hints)
    }

    /// The last step of every reader: gives the maze its ends, if they are wanted.
    pub(crate) fn finish(&mut self, maze: &mut Maze, hints: &EndHints) -> Result<bool, ReadError> {
        let chosen = ends::choose(maze, hints, &self.options);
        if let Ok(chosen) = &chosen {
            self.rows.open_marks(maze, &hints.marks, &chosen.ends);
        }
        if !self.wants_ends {
            return Ok(true);
        }
        let placed = chosen.and_then(|chosen| {
            maze.set_ends(&chosen.ends[0], &chosen.ends[1])?;
            Ok(chosen)
        });
        let chosen = placed.map_err(|cause| self.fail_in_maze(self.count, cause))?;
        self.guessed_ends = chosen.guessed;
        self.claims.check(chosen.guessed)?;
        chosen.remark.into_iter().for_each(|remark| self.notes.say("ends", || remark));
        Ok(true)
    }

    /// A fault in the maze that has so many before it, as a whole.
    pub(crate) fn fail_in_maze(&self, before: usize, cause: Cause) -> ReadError {
        self.source.fail(if before == 0 { cause } else { cause.prefixed(format!("maze {}: ", before + 1)) })
    }

    /// The last step of every file: says what only its end can show.
    pub(crate) fn finish_file(&mut self) -> Result<(), ReadError> {
        let mut unseen = Vec::from_iter(self.rows.legend.unseen().filter(|_| self.unit.is_none()));
        unseen.dedup_by(|next, first| next.0 == first.0 && [KEYS, PORTALS].contains(&first.0));
        let unseen = unseen.into_iter().map(|(setting, symbol)| {
            Message::from(setting) + format!(" names {symbol}, which is no tile of this file")
        });
        unseen
            .reduce(|all, next| all + "; " + next)
            .into_iter()
            .for_each(|all| self.notes.say("unseen", || all));
        self.claims.check(self.guessed_ends)
    }

    /// Passes a line that holds no part of a maze, and says so.
    pub(crate) fn skip_title(&mut self, line: Line) {
        let text = self.source.text(line);
        self.notes.say("title", || {
            format!("line {} is not part of a maze, and was skipped: {}", line.number, quoted(text))
        });
        self.claims.add(claims::found_in(text), |offset, cause| self.source.fail_in(line, offset, cause));
        self.source.pass(line);
    }
}

#[cfg(feature = "pictures")]
pub(crate) fn read_picture(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    if input.count > 0 {
        return Ok(false);
    }
    let mut options = input.options.clone();
    if !input.wants_ends {
        options.starts = vec![crate::End::At(Default::default())];
        options.goals.clone_from(&options.starts);
    }
    input.source.hold(usize::MAX)?;
    let (picture, reading) =
        crate::picture::read_picture(input.source.held(), input.source.name(), &options)?;
    input.notes.say("picture", || reading.summary());
    (*maze, input.unit) = (reading.maze().clone(), Some(reading.unit().into()));
    input.picture = Some((picture, reading));
    Ok(true)
}

#[cfg(not(feature = "pictures"))]
pub(crate) fn read_picture(input: &mut ReaderInput, _: &mut Maze) -> Result<bool, ReadError> {
    let cause = "this is a picture, and mazekit-formats was built without its `pictures` feature";
    Err(input.source.fail(Cause::unsupported(cause)))
}

/// The start of some text from a file, to show in a message.
pub(crate) fn quoted(text: &[u8]) -> String {
    format!("`{}`", crate::error::excerpt(String::from_utf8_lossy(&text[..text.len().min(256)]).trim()))
}

/// The notes about guesses that the caller has not taken yet.
#[derive(Default)]
pub(crate) struct Notes {
    kinds: Vec<&'static str>,
    queue: VecDeque<Message>,
}

impl Notes {
    /// Queues a note, unless this file already had one of this `kind`. A stream of mazes would
    /// otherwise repeat it for each.
    pub(crate) fn say<M: Into<Message>>(&mut self, kind: &'static str, note: impl FnOnce() -> M) {
        if !self.kinds.contains(&kind) {
            self.kinds.push(kind);
            self.queue.push_back(note().into());
        }
    }

    #[inline]
    pub(crate) fn take(&mut self) -> Option<Message> {
        self.queue.pop_front()
    }
}
