//! Reading the mazes of one file, in any format.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::sync::Arc;

use mazekit_error::Message;
use mazekit_grid::{Grid, Maze, Pos, TileGrid};

use crate::error::Cause;
use crate::input::{ReadFn, ReaderInput};
use crate::source::SourceFile;
use crate::text::dialect::StatedLayout;
use crate::{Format, ReadError, ReadOptions, Unit, detect, text};

/// Reads the mazes of one file, and tells its format from its content.
///
/// It buffers its source. Under size lines it reads no further than the end of the maze asked for,
/// so it serves a terminal or a pipe, and its memory does not grow with the number of mazes. After
/// an error there are no more mazes.
///
/// ```
/// use mazekit_formats::{Format, ReadOptions, Reader};
/// use mazekit_grid::Pos;
///
/// let mut reader = Reader::new("S.#\n#.E\n".as_bytes(), "example", ReadOptions::default());
/// let maze = reader.next().unwrap()?;
/// assert_eq!(maze.goals(), [Pos::new(1, 2)]);
/// assert_eq!(reader.format(), Some(Format::Chars));
/// assert!(reader.next().is_none());
/// # Ok::<(), mazekit_formats::ReadError>(())
/// ```
pub struct Reader<'a> {
    pub(crate) input: ReaderInput<'a>,
    /// What reads the next maze, once the format is known.
    read: Option<ReadFn>,
    is_over: bool,
    unit: Unit,
}

impl<'a> Reader<'a> {
    /// Reads nothing yet. `name` stands for the source in messages.
    pub fn new(source: impl Read + 'a, name: impl Into<String>, options: ReadOptions) -> Self {
        Self {
            input: ReaderInput::new(source, name.into(), options),
            read: None,
            is_over: false,
            unit: Unit::Tiles,
        }
    }

    /// As [`Reader::new`], from the file's current position. A regular file is quicker to read this way, and
    /// a large matrix in it is shared among up to this many threads. The result is the same.
    pub fn from_file(file: File, name: impl Into<String>, options: ReadOptions, threads: usize) -> Self {
        let file = Arc::new(file);
        let mut this = Self::new(file.clone(), name, options);
        this.input.source.file = SourceFile::new(file, threads);
        this
    }

    /// As [`Reader::new`], for a text whose layout is not to be guessed.
    #[doc(hidden)]
    pub fn stated(source: impl Read + 'a, name: String, options: ReadOptions, layout: StatedLayout) -> Self {
        let mut this = Self::new(source, name, options);
        this.input.rows.legend = this.input.rows.legend.with_problem(layout);
        this.input.text.stated = Some(layout);
        this
    }

    /// Reads the next maze into `maze`, or returns false after the last. A stream of matrices
    /// allocates nothing this way.
    ///
    /// # Errors
    /// If the source fails, holds no maze at all, is bad or ambiguous, or has a [level](Self::read_level_into)
    /// here. Unless the result is `Ok(true)`, `maze` is left valid but unspecified.
    #[inline]
    pub fn read_into(&mut self, maze: &mut Maze) -> Result<bool, ReadError> {
        let found = self.read_stacked(maze)?;
        if self.input.parts.is_some() { Err(self.refuse_level()) } else { Ok(found) }
    }

    /// Reads the next walls and ends, and leaves anything more in the input.
    #[inline]
    pub(crate) fn read_stacked(&mut self, maze: &mut Maze) -> Result<bool, ReadError> {
        if text::read_regular_case(&mut self.input, maze) {
            self.input.count += 1;
            return Ok(true);
        }
        self.read_any(maze)
    }

    fn read_any(&mut self, maze: &mut Maze) -> Result<bool, ReadError> {
        if self.is_over {
            return Ok(false);
        }
        let found = self.detected().and_then(|read| read(&mut self.input, maze));
        let found =
            found.and_then(|found| if found { self.check_level_options().map(|()| true) } else { Ok(false) });
        if let Ok(true) = found {
            self.input.count += 1;
            self.unit = if maze.grid().as_cells().is_some() { Unit::Cells } else { Unit::Tiles };
            return found;
        }
        self.end();
        found.and_then(|_| self.input.finish_file()).map(|()| false)
    }

    fn end(&mut self) {
        (self.is_over, self.input.text, self.input.parts) = (true, text::TextState::default(), None);
    }

    /// Ends the reading with a fault in the maze that has just been read.
    pub(crate) fn stop(&mut self, cause: Cause) -> ReadError {
        self.end();
        self.input.fail_in_maze(self.input.count - 1, cause)
    }

    fn detected(&mut self) -> Result<ReadFn, ReadError> {
        match self.read {
            Some(read) => Ok(read),
            None => Ok(*self.read.insert(detect::detect(&mut self.input)?)),
        }
    }

    /// The first maze as it would be with `1` for floor and `0` for wall, just after it has been read, if
    /// it was only a guess that `1` is the wall, its ends would then be floor, and it `is_wanted`.
    #[doc(hidden)]
    pub fn with_one_as_floor(&self, maze: &Maze, is_wanted: impl FnOnce(&Maze) -> bool) -> Option<Maze> {
        let marks = self.input.marks_among_digits.as_ref().filter(|_| self.input.count == 1)?;
        let tiles = maze.grid().as_tiles()?;
        let opens = |end: &Pos| !tiles.is_floor(*end) || marks.contains(end);
        if !(maze.starts().iter().any(opens) && maze.goals().iter().any(opens) && is_wanted(maze)) {
            return None;
        }
        let mut swapped = Maze::new(TileGrid::from_fn(tiles.rows(), tiles.cols(), |pos| !opens(&pos)).ok()?);
        swapped.set_ends(maze.starts(), maze.goals()).ok().map(|()| swapped)
    }

    /// Reads the next maze's walls, and looks for no ends.
    ///
    /// # Errors
    /// As [`Reader::read_into`].
    pub fn read_grid(&mut self) -> Result<Option<Grid>, ReadError> {
        self.input.wants_ends = false;
        let maze = self.next();
        self.input.wants_ends = true;
        Ok(maze.transpose()?.map(Maze::into_grid))
    }

    /// The source's name.
    pub fn name(&self) -> &str {
        self.input.source.name()
    }

    /// The format, once a maze has been read.
    pub fn format(&self) -> Option<Format> {
        self.input.format
    }

    /// What the last maze's positions count.
    pub fn unit(&self) -> Unit {
        self.input.unit.unwrap_or(self.unit)
    }

    /// The next guess that has not been told yet. Each kind of guess is told once a file.
    #[inline]
    pub fn take_note(&mut self) -> Option<String> {
        self.take_message().map(|note| note.to_string())
    }

    /// As [`Reader::take_note`], with the settings that the note names kept apart for the caller to
    /// spell. Both take from the same queue.
    #[inline]
    pub fn take_message(&mut self) -> Option<Message> {
        self.input.notes.take()
    }

    /// Takes the picture that the last maze came from, with the reading that says where in it the
    /// maze lies. With these a route can be drawn over the original.
    ///
    /// It is `None` if the source is no picture, before the maze has been read, and once taken.
    /// It needs the `pictures` feature.
    #[cfg(feature = "pictures")]
    pub fn take_picture(&mut self) -> Option<(mazekit_picture::Picture, mazekit_picture::Reading)> {
        self.input.picture.take()
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Maze, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut maze = Maze::default();
        self.read_into(&mut maze).map(|found| found.then_some(maze)).transpose()
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("name", &self.name())
            .field("format", &self.format())
            .finish_non_exhaustive()
    }
}
