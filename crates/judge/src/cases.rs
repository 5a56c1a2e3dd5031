//! Reading a problem's input, a case at a time.

use std::fmt;
use std::io::Read;

use mazekit_error::{ErrorKind, Message};
use mazekit_formats::{End, ReadError, ReadOptions, Reader, Sizes, StatedLayout};
use mazekit_grid::{Layout, Maze, Pos};

use crate::Problem;
use crate::error::{in_file, kind_of};
use crate::problem::{CaseFraming, SizeLine, Spacing};

/// The cases of one input, from [`Problem::cases`].
///
/// It reads as a judge's own solution does: line breaks do not matter, and the problem's limits
/// and promises are not looked at. It never waits for more than the current case.
pub struct Cases<'a> {
    reader: Reader<'a>,
    /// Whether the problem takes any layout.
    is_any: bool,
    has_goals: bool,
}

impl Problem {
    /// Reads nothing yet. `name` stands for the source in messages, and the options' walls and
    /// ends replace the problem's.
    pub fn cases<'a>(
        &self,
        source: impl Read + 'a,
        name: impl Into<String>,
        options: ReadOptions,
    ) -> Cases<'a> {
        let (layout, has_goals) = (self.stated_layout(), !options.goals.is_empty());
        let reader = match layout {
            Some(layout) => Reader::stated(source, name.into(), options, layout),
            None => Reader::new(source, name, self.options_for_any(options)),
        };
        Cases { reader, is_any: layout.is_none(), has_goals }
    }

    fn stated_layout(&self) -> Option<StatedLayout> {
        let fixed_size = || Layout::square(self.limits.rows.only()?, self.limits.cols.only()?).ok();
        let sizes = match self.input.size {
            SizeLine::RowsCols => Sizes::RowsCols,
            SizeLine::ColsRows => Sizes::ColsRows,
            SizeLine::Side => Sizes::Side,
            SizeLine::None => fixed_size().map_or(Sizes::Lines, Sizes::Fixed),
            SizeLine::Any => return None,
        };
        Some(StatedLayout {
            is_counted: self.input.framing == CaseFraming::Counted,
            sizes,
            is_spaced: self.input.spacing == Spacing::Spaced,
            symbols: [self.input.wall, self.input.floor],
            ends: self.input.ends,
        })
    }

    /// Names both ends, so that the general reader guesses none. The goal is moved afterwards.
    fn options_for_any(&self, mut options: ReadOptions) -> ReadOptions {
        for ends in [&mut options.starts, &mut options.goals].into_iter().filter(|ends| ends.is_empty()) {
            ends.push(End::At(Pos::default()));
        }
        if (self.input.wall, self.input.floor) != (b'1', b'0') && options.floor.is_none() {
            options.wall.get_or_insert_with(|| char::from(self.input.wall).into());
        }
        options
    }

    /// Every case of an input.
    pub(crate) fn read_all(&self, source: impl Read, name: &str) -> Result<Vec<Maze>, ReadError> {
        let (mut cases, mut maze) = (self.cases(source, name, ReadOptions::default()), Maze::default());
        std::iter::from_fn(|| cases.read_into(&mut maze).map(|found| found.then(|| maze.clone())).transpose())
            .collect()
    }
}

impl Cases<'_> {
    /// Reads the next case into `maze`, reusing its memory, or returns false after the last.
    ///
    /// # Errors
    /// If the source fails, holds no case, or does not have the problem's layout.
    #[inline]
    pub fn read_into(&mut self, maze: &mut Maze) -> Result<bool, ReadError> {
        match self.is_any {
            true => read_any(&mut self.reader, maze, !self.has_goals),
            false => self.reader.read_into(maze),
        }
    }

    /// The next guess about the layout that has not been told yet.
    #[inline]
    pub fn take_note(&mut self) -> Option<String> {
        self.take_message().map(|note| note.to_string())
    }

    /// As [`Cases::take_note`], with the settings that the note names kept apart for the caller to
    /// spell. Both take from the same queue.
    #[inline]
    pub fn take_message(&mut self) -> Option<Message> {
        self.reader.take_message()
    }

    /// The source's name.
    pub fn name(&self) -> &str {
        self.reader.name()
    }
}

impl fmt::Debug for Cases<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cases").field("name", &self.name()).finish_non_exhaustive()
    }
}

fn read_any(reader: &mut Reader, maze: &mut Maze, ends_in_corner: bool) -> Result<bool, ReadError> {
    if !reader.read_into(maze)? {
        return Ok(false);
    }
    if maze.grid().as_tiles().is_none() {
        return Err(in_file(
            ErrorKind::Unsupported,
            reader.name(),
            "this maze has thin walls, and the problem takes a matrix",
        ));
    }
    if ends_in_corner {
        let (starts, corner) = (maze.starts().to_vec(), maze.layout().last());
        maze.set_ends(&starts, &[corner]).map_err(|error| in_file(kind_of(error), reader.name(), error))?;
    }
    Ok(true)
}
