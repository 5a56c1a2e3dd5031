//! What every format's reader works with.

use std::collections::VecDeque;
use std::io::Read;

use mazekit_grid::Maze;

use crate::ends::{self, Clues};
use crate::source::{Line, Source};
use crate::symbol::{number, split};
use crate::tiles::{Legend, Rows};
use crate::{Format, ReadError, ReadOptions, Unit, array, npy, openings, text};

/// Reads the next maze of a file that is known to be of this format, or returns false after the last.
pub(crate) type ReadFn = fn(&mut Input, &mut Maze) -> Result<bool, ReadError>;

/// Whether a file of this format can begin with this line.
pub(crate) type BeginsFn = fn(&mut Input, Line) -> Result<bool, ReadError>;

pub(crate) struct Input<'a> {
    pub(crate) source: Source<'a>,
    pub(crate) options: ReadOptions,
    pub(crate) notes: Notes,
    /// A reader may narrow this, as from `matrix` to `csv`.
    pub(crate) format: Option<Format>,
    /// Set where the kind of grid does not tell.
    pub(crate) unit: Option<Unit>,
    pub(crate) wants_ends: bool,
    /// How many mazes have been read.
    pub(crate) count: usize,
    pub(crate) rows: Rows,
    pub(crate) framing: text::Framing,
    pub(crate) arrays: array::Pending,
    pub(crate) npy: Option<npy::Header>,
    #[cfg(feature = "pictures")]
    pub(crate) picture: Option<(mazekit_picture::Picture, mazekit_picture::Reading)>,
}

impl<'a> Input<'a> {
    pub(crate) fn new(source: impl Read + 'a, name: String, options: ReadOptions) -> Self {
        Self {
            source: Source::new(source, name),
            rows: Rows::new(Legend::new(&options)),
            options,
            notes: Notes::default(),
            format: None,
            unit: None,
            wants_ends: true,
            count: 0,
            framing: text::Framing::default(),
            arrays: array::Pending::default(),
            npy: None,
            #[cfg(feature = "pictures")]
            picture: None,
        }
    }

    /// Completes a maze that was read into `rows`, and gives what they say about its ends.
    pub(crate) fn finish_rows(&mut self, maze: &mut Maze) -> Result<Clues, ReadError> {
        self.rows.check_walls().map_err(|cause| self.source.fail(cause))?;
        let clues = self.rows.finish(maze).map_err(|error| self.source.fail(error))?;
        let is_guessed = !self.rows.legend.is_given() && self.rows.met.wall == Some('1');
        if is_guessed && !clues.marks.is_empty() && openings::is_open_all_round(maze.grid()) {
            self.notes
                .say("inverted", || "the whole border is floor: if `0` is the wall, give --wall 0".into());
        }
        Ok(clues)
    }

    /// The last step of every reader: gives the maze its ends, if they are wanted.
    pub(crate) fn finish(&mut self, maze: &mut Maze, clues: &Clues) -> Result<bool, ReadError> {
        if self.wants_ends {
            let remark = ends::choose(maze, clues, &self.options).map_err(|cause| match self.count {
                0 => self.source.fail(cause),
                before => self.source.fail(format_args!("maze {}: {cause}", before + 1)),
            })?;
            if let Some(remark) = remark {
                self.notes.say("ends", || remark);
            }
        }
        Ok(true)
    }

    /// Passes a line that holds no part of a maze, and says so.
    pub(crate) fn skip_title(&mut self, line: Line) {
        let text = self.source.text(line);
        self.notes.say("title", || {
            format!("line {} is not part of a maze, and was skipped: {}", line.number, quoted(text))
        });
        let words = || split(text, |_, symbol| !symbol.is_alphanumeric()).map(|(_, word)| word);
        let is_unflagged = |word| ends::named_by(word).is_some_and(|end| self.options.ends()[end].is_empty());
        if words().any(is_unflagged) && words().filter_map(number).count() > 1 {
            self.notes.say("unread", || {
                format!("line {} may give an end, but was not read: give --start and --goal", line.number)
            });
        }
        self.source.pass(line);
    }
}

#[cfg(feature = "pictures")]
pub(crate) fn read_picture(input: &mut Input, maze: &mut Maze) -> Result<bool, ReadError> {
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
    input.notes.say("picture", || reading.to_string());
    (*maze, input.unit) = (reading.maze().clone(), Some(reading.unit().into()));
    input.picture = Some((picture, reading));
    Ok(true)
}

#[cfg(not(feature = "pictures"))]
pub(crate) fn read_picture(input: &mut Input, _: &mut Maze) -> Result<bool, ReadError> {
    Err(input.source.fail("this is a picture, and mazekit-formats was built without its `pictures` feature"))
}

/// The start of some text from a file, to show in a message.
pub(crate) fn quoted(text: &[u8]) -> String {
    format!("`{}`", crate::error::excerpt(String::from_utf8_lossy(&text[..text.len().min(256)]).trim()))
}

/// Guesses that have not been told yet. Each kind is told once a file.
#[derive(Default)]
pub(crate) struct Notes {
    kinds: Vec<&'static str>,
    untold: VecDeque<String>,
}

impl Notes {
    pub(crate) fn say(&mut self, kind: &'static str, note: impl FnOnce() -> String) {
        if !self.kinds.contains(&kind) {
            self.kinds.push(kind);
            self.untold.push_back(note());
        }
    }

    #[inline]
    pub(crate) fn take(&mut self) -> Option<String> {
        self.untold.pop_front()
    }
}
