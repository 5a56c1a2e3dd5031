//! Saving mazes: one file for all of them, or a numbered file each.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use mazekit_formats::{Format, WriteOptions};
use mazekit_grid::Maze;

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
    look: &'a LookArgs,
    destination: Destination<'a>,
    /// Whether more than one maze is known to be coming.
    several: bool,
    first_number: u64,
    saved: u64,
    loses_ends: bool,
    status: Status,
}

enum Destination<'a> {
    Shared { file: Box<OpenFile>, is_terminal: bool },
    Numbered { pattern: &'a str },
}

struct OpenFile {
    out: Output,
    painter: Option<Painter>,
}

impl<'a> Saver<'a> {
    /// Stdout for no path or `-`. Nothing is replaced before `finish`, unless the name has `{}`.
    pub(crate) fn new(path: Option<&'a Path>, target: Target, look: &'a LookArgs) -> Result<Self> {
        let is_terminal = path.is_none_or(|path| path == Path::new("-")) && io::stdout().is_terminal();
        if is_terminal && target.is_binary() {
            bail!("{target} is not text; save it with -o FILE");
        }
        let destination = match path.and_then(Path::to_str).filter(|name| name.contains(NUMBER)) {
            Some(pattern) => Destination::Numbered { pattern },
            None => Destination::Shared { file: OpenFile::new(path, target, look)?.into(), is_terminal },
        };
        let (several, loses_ends, status) = (false, false, Status::DONE);
        Ok(Self { target, look, destination, several, first_number: 1, saved: 0, loses_ends, status })
    }

    /// Sets the first maze's number, in file names and on sheets. It is 1 otherwise.
    pub(crate) fn number_from(&mut self, first: u64) {
        self.first_number = first;
    }

    /// Says that there will be more than one maze, which a text format must know before the first.
    pub(crate) fn expect_several(&mut self) -> Result<()> {
        if matches!(self.destination, Destination::Shared { .. }) {
            self.several = true;
            if !self.target.holds_several() {
                let (target, extension) = (self.target, self.target.extension());
                bail!(
                    "one {target} file holds one maze; to number a file for each, use -o 'maze-{NUMBER}.{extension}'"
                );
            }
        }
        Ok(())
    }

    pub(crate) fn writes_to_terminal(&self) -> bool {
        matches!(self.destination, Destination::Shared { is_terminal: true, .. })
    }

    /// Saves the next maze. `caption` is its small print, in a PDF.
    pub(crate) fn save(&mut self, maze: &Maze, caption: &str) -> Result<()> {
        self.save_from(maze, Source { caption, original: None })
    }

    /// As `save`, for a maze that may have been read from a picture.
    pub(crate) fn save_from(&mut self, maze: &Maze, source: Source) -> Result<()> {
        if self.saved == 1 {
            self.expect_several()?;
        }
        let (number, options) = (self.first_number + self.saved, write_options(self.several, self.saved));
        let mut own_file = None;
        let file = match &mut self.destination {
            Destination::Shared { file, .. } => file,
            Destination::Numbered { pattern } => {
                let path = PathBuf::from(pattern.replace(NUMBER, &number.to_string()));
                own_file.insert(OpenFile::new(Some(&path), self.target, self.look)?)
            }
        };
        let mut keeps_ends = true;
        if let Some(painter) = &mut file.painter {
            painter.number_from(if self.several { self.first_number } else { number });
            self.status = self.status.max(painter.draw(maze, source, &mut file.out)?);
        } else if let Target::Data(format) = self.target {
            keeps_ends = mazekit_formats::write(maze, format, options, &mut file.out)?.keeps_ends;
        }
        own_file.map(OpenFile::finish).transpose()?;
        self.count(1, keeps_ends)
    }

    /// A way to do the work of `save` on other threads, if the mazes are simply joined in one file.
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
        self.count(encoded.mazes, !encoded.loses_ends)
    }

    fn count(&mut self, mazes: u64, keeps_ends: bool) -> Result<()> {
        self.saved += mazes;
        if let Destination::Shared { file, is_terminal: true } = &mut self.destination {
            file.out.flush()?;
        }
        self.loses_ends |= !keeps_ends;
        Ok(())
    }

    /// Completes the file, and gives [`Status::NO`] if a route was to be drawn and there was none.
    pub(crate) fn finish(self) -> Result<Status> {
        if let Destination::Shared { file, .. } = self.destination {
            file.finish()?;
        }
        if self.loses_ends {
            let target = self.target;
            let keepers =
                if target == Target::Data(Format::Chars) { "json does" } else { "chars and json do" };
            console::warning(format_args!("{target} does not keep this start and goal; {keepers}"));
        }
        Ok(self.status)
    }
}

impl OpenFile {
    fn new(path: Option<&Path>, target: Target, look: &LookArgs) -> Result<Self> {
        let painter = match target {
            Target::Data(_) => None,
            Target::Drawing(format) => Some(look.painter(format)?),
        };
        Ok(Self { painter, out: Output::create(path)? })
    }

    fn finish(mut self) -> Result<()> {
        if let Some(painter) = self.painter {
            painter.finish(&mut self.out)?;
        }
        self.out.finish()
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
    mazes: u64,
    loses_ends: bool,
}

impl Encoder {
    /// Adds a maze that has `position` others before it in the file.
    pub(crate) fn encode(self, maze: &Maze, position: u64, run: &mut Encoded) -> Result<()> {
        let written =
            mazekit_formats::write(maze, self.format, write_options(true, position), &mut run.bytes)?;
        run.loses_ends |= !written.keeps_ends;
        run.mazes += 1;
        Ok(())
    }
}

fn write_options(several: bool, position: u64) -> WriteOptions {
    if several { WriteOptions::one_of_several(position) } else { WriteOptions::default() }
}
