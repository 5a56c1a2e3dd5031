//! Reading a problem's input, a case at a time.

mod header;
mod roles;
mod scanner;
mod tiles;

use std::fmt;
use std::io::Read;

use mazekit_error::{ErrorKind, Message};
use mazekit_formats::{End, ReadError, ReadOptions, Reader, apply_ends};
use mazekit_grid::{Maze, Pos};

use crate::Problem;
use crate::error::{in_file, kind_of};
use crate::problem::{InputRules, SizeLine, Spacing};
use roles::{CharRole, CharRoles};
use scanner::{Peeked, Scanner};

/// The cases of one input, from [`Problem::cases`].
///
/// It reads as a judge's own solution does: line breaks do not matter, and the problem's limits
/// and promises are not looked at. It never waits for more than the current case.
pub struct Cases<'a> {
    reader: CaseReader<'a>,
    options: ReadOptions,
}

/// Our own parser for a problem that states its layout, or the general reader for one that takes any.
enum CaseReader<'a> {
    Stated(Box<Parser<'a>>),
    Any(Box<Reader<'a>>),
}

/// Reads the layout that a problem states.
struct Parser<'a> {
    scanner: Scanner<'a>,
    input: InputRules,
    roles: CharRoles,
    /// The wall and the floor, unless the options change them.
    regular: Option<[u8; 2]>,
    /// The size of a maze that has no size line, if the limits fix it.
    fixed_size: Option<(usize, usize)>,
    /// The case being read, from 1.
    case: usize,
    announced_cases: Option<usize>,
    /// Whether a size of zero has ended the input.
    is_closed: bool,
    /// How this case's tiles are written, once its first shows.
    spacing: Option<Spacing>,
    marks: [Option<Pos>; 2],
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
        let reader = if self.input.size == SizeLine::Any {
            CaseReader::Any(Reader::new(source, name, self.options_for_any(&options)).into())
        } else {
            CaseReader::Stated(Box::new(Parser {
                scanner: Scanner::new(source, name.into()),
                input: self.input,
                roles: CharRoles::new(&self.input, options.wall.as_deref()),
                regular: options.wall.is_none().then_some([self.input.wall, self.input.floor]),
                fixed_size: self.limits.rows.only().zip(self.limits.cols.only()),
                case: 0,
                announced_cases: None,
                is_closed: false,
                spacing: None,
                marks: [None; 2],
            }))
        };
        Cases { reader, options }
    }

    /// Names both ends, so that the general reader guesses none. The goal is moved afterwards.
    fn options_for_any(&self, given: &ReadOptions) -> ReadOptions {
        let mut options = given.clone();
        for ends in [&mut options.starts, &mut options.goals].into_iter().filter(|ends| ends.is_empty()) {
            ends.push(End::At(Pos::default()));
        }
        if (self.input.wall, self.input.floor) != (b'1', b'0') {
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
        match &mut self.reader {
            CaseReader::Stated(parser) => {
                let found = parser.read_into(maze)?;
                if found && !(self.options.starts.is_empty() && self.options.goals.is_empty()) {
                    apply_ends(maze, &self.options, parser.scanner.name())?;
                }
                Ok(found)
            }
            CaseReader::Any(reader) => read_any(reader, maze, self.options.goals.is_empty()),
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
        match &mut self.reader {
            CaseReader::Stated(_) => None,
            CaseReader::Any(reader) => reader.take_message(),
        }
    }

    /// The source's name.
    pub fn name(&self) -> &str {
        match &self.reader {
            CaseReader::Stated(parser) => parser.scanner.name(),
            CaseReader::Any(reader) => reader.name(),
        }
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

impl Parser<'_> {
    /// Moves to the next word and peeks at its first character.
    #[inline]
    fn next_word(&mut self) -> Result<Option<Peeked>, ReadError> {
        while let Some((character, len)) = self.scanner.peek()? {
            if self.roles.of(character) != CharRole::Gap {
                return Ok(Some((character, len)));
            }
            self.scanner.skip(len);
        }
        Ok(None)
    }

    #[inline]
    fn word_has_ended(&mut self) -> Result<bool, ReadError> {
        Ok(self.scanner.peek()?.is_none_or(|(next, _)| self.roles.of(next) == CharRole::Gap))
    }
}
