//! Saving mazes: one file for all of them, or a numbered file each.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use mazekit_formats::{Format, WriteOptions};
use mazekit_grid::Maze;
use rayon::prelude::*;

use crate::console;
use crate::look::LookArgs;
use crate::output::Output;
use crate::painter::{Painter, Source};
use crate::status::Status;
use crate::target::Target;

/// In a file name, this stands for the maze's number.
const NUMBER: &str = "{}";

pub(crate) struct Saver<'a> {
    target: Target,
    destination: Destination<'a>,
    /// Whether more than one maze is known to be coming to one file.
    several: bool,
    first_number: u64,
    tally: Tally,
}

enum Destination<'a> {
    Shared { file: Box<OpenFile>, is_terminal: bool },
    Numbered(NumberedFiles<'a>),
}

struct NumberedFiles<'a> {
    pattern: &'a str,
    target: Target,
    look: &'a LookArgs,
}

struct OpenFile {
    out: Output,
    writer: Writer,
}

enum Writer {
    Data(Format),
    Drawing(Box<Painter>),
}

/// What became of some mazes that were saved.
#[derive(Clone, Copy, Default)]
struct Tally {
    mazes: u64,
    loses_ends: bool,
    lacks_route: bool,
}

impl<'a> Saver<'a> {
    /// Stdout for no path or `-`. Nothing is replaced before `finish`, unless the name has `{}`.
    pub(crate) fn new(path: Option<&'a Path>, target: Target, look: &'a LookArgs) -> Result<Self> {
        let is_terminal = is_terminal(path);
        if is_terminal && target.is_binary() {
            bail!("{target} is not text; save it with -o FILE");
        }
        let destination = match path.and_then(Path::to_str).filter(|name| name.contains(NUMBER)) {
            Some(pattern) => Destination::Numbered(NumberedFiles { pattern, target, look }),
            None => Destination::Shared { file: OpenFile::new(path, target, look)?.into(), is_terminal },
        };
        Ok(Self { target, destination, several: false, first_number: 1, tally: Tally::default() })
    }

    /// Sets the first maze's number, in file names and on sheets. It is 1 otherwise.
    pub(crate) fn number_from(&mut self, first: u64) {
        self.first_number = first;
    }

    /// Says that there will be more than one maze, which a text format must know before the first.
    pub(crate) fn expect_several(&mut self) -> Result<()> {
        self.several = matches!(self.destination, Destination::Shared { .. });
        if self.several && !self.target.holds_several() {
            let (target, extension) = (self.target, self.target.extension());
            bail!(
                "one {target} file holds one maze; to number a file for each, use -o 'maze-{NUMBER}.{extension}'"
            );
        }
        Ok(())
    }

    pub(crate) fn writes_to_terminal(&self) -> bool {
        matches!(self.destination, Destination::Shared { is_terminal: true, .. })
    }

    /// Saves the next maze.
    pub(crate) fn save_from(&mut self, maze: &Maze, source: Source) -> Result<()> {
        let position = self.tally.mazes;
        if position == 1 {
            self.expect_several()?;
        }
        let saved = match &mut self.destination {
            Destination::Shared { file, .. } => {
                file.add(maze, source, self.first_number, self.several.then_some(position))?
            }
            Destination::Numbered(files) => files.save(maze, source, self.first_number + position)?,
        };
        self.count(saved)
    }

    /// Saves the next mazes, on every core if each has a file of its own. `caption` gives the small
    /// print in a PDF, from a maze's number.
    pub(crate) fn save_all(&mut self, mazes: &[Maze], caption: impl Fn(u64) -> String + Sync) -> Result<()> {
        let first = self.first_number.saturating_add(self.tally.mazes);
        let number = |nth: usize| first + nth as u64;
        let Destination::Numbered(files) = &self.destination else {
            let save = |(nth, maze)| self.save_from(maze, captioned(&caption(number(nth))));
            return mazes.iter().enumerate().try_for_each(save);
        };
        let save = |(nth, maze)| files.save(maze, captioned(&caption(number(nth))), number(nth));
        let outcomes: Vec<_> = mazes.par_iter().enumerate().map(save).collect();
        outcomes.into_iter().try_for_each(|saved| self.count(saved?))
    }

    /// A way to do the work of saving on other threads, if the mazes are simply joined in one file.
    pub(crate) fn encoder(&self) -> Option<Encoder> {
        match self.target {
            Target::Data(format) if self.several => Some(Encoder { format }),
            _ => None,
        }
    }

    /// Saves the next mazes, which this saver's [`Encoder`] encoded.
    pub(crate) fn append(&mut self, encoded: &Encoded) -> Result<()> {
        if let Destination::Shared { file, .. } = &mut self.destination {
            file.out.write_all(&encoded.bytes)?;
        }
        self.count(encoded.tally)
    }

    fn count(&mut self, saved: Tally) -> Result<()> {
        self.tally.add(saved);
        if let Destination::Shared { file, is_terminal: true } = &mut self.destination {
            file.out.flush()?;
        }
        Ok(())
    }

    /// Completes the file, and gives [`Status::NO`] if a route was to be drawn and there was none.
    pub(crate) fn finish(self) -> Result<Status> {
        if let Destination::Shared { file, .. } = self.destination {
            file.finish()?;
        }
        if self.tally.loses_ends {
            let target = self.target;
            let keepers =
                if target == Target::Data(Format::Chars) { "json does" } else { "chars and json do" };
            console::warning(format_args!("{target} does not keep this start and goal; {keepers}"));
        }
        Ok(if self.tally.lacks_route { Status::NO } else { Status::DONE })
    }
}

impl NumberedFiles<'_> {
    fn save(&self, maze: &Maze, source: Source, number: u64) -> Result<Tally> {
        let path = PathBuf::from(self.pattern.replace(NUMBER, &number.to_string()));
        let mut file = OpenFile::new(Some(&path), self.target, self.look)?;
        let saved = file.add(maze, source, number, None)?;
        file.finish()?;
        Ok(saved)
    }
}

impl OpenFile {
    fn new(path: Option<&Path>, target: Target, look: &LookArgs) -> Result<Self> {
        let writer = match target {
            Target::Data(format) => Writer::Data(format),
            Target::Drawing(format) => Writer::Drawing(look.painter(format)?.into()),
        };
        Ok(Self { writer, out: Output::create(path)? })
    }

    /// `first_number` is that of the file's first maze, and `position` as for [`write_data`].
    fn add(
        &mut self,
        maze: &Maze,
        source: Source,
        first_number: u64,
        position: Option<u64>,
    ) -> Result<Tally> {
        match &mut self.writer {
            Writer::Data(format) => write_data(maze, *format, position, &mut self.out),
            Writer::Drawing(painter) => {
                painter.number_from(first_number);
                let lacks_route = painter.draw(maze, source, &mut self.out)? == Status::NO;
                Ok(Tally { mazes: 1, lacks_route, ..Tally::default() })
            }
        }
    }

    fn finish(mut self) -> Result<()> {
        if let Writer::Drawing(painter) = self.writer {
            painter.finish(&mut self.out)?;
        }
        self.out.finish()
    }
}

impl Tally {
    fn add(&mut self, more: Self) {
        self.mazes += more.mazes;
        self.loses_ends |= more.loses_ends;
        self.lacks_route |= more.lacks_route;
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Encoder {
    format: Format,
}

/// A run of mazes as they will stand in the file.
#[derive(Default)]
pub(crate) struct Encoded {
    bytes: Vec<u8>,
    tally: Tally,
}

impl Encoder {
    /// Adds a maze that has `position` others before it in the file.
    pub(crate) fn encode(self, maze: &Maze, position: u64, run: &mut Encoded) -> Result<()> {
        run.tally.add(write_data(maze, self.format, Some(position), &mut run.bytes)?);
        Ok(())
    }
}

pub(crate) fn is_terminal(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-")) && io::stdout().is_terminal()
}

fn captioned(caption: &str) -> Source<'_> {
    Source { caption, original: None }
}

/// `position` counts the mazes before this one in the file, unless it has the file to itself.
fn write_data(maze: &Maze, format: Format, position: Option<u64>, out: impl Write) -> Result<Tally> {
    let options = position.map(WriteOptions::one_of_several).unwrap_or_default();
    let loses_ends = !mazekit_formats::write(maze, format, options, out)?.keeps_ends;
    Ok(Tally { mazes: 1, loses_ends, ..Tally::default() })
}
