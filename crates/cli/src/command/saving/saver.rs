//! Saves a run of mazes in order, and tells the user what was lost on the way.

use std::io::Write;
use std::mem;
use std::path::Path;

use anyhow::{Result, bail};

use crate::command::flags::drawing::DrawFlags;
use crate::command::output::is_terminal;
use crate::command::saving::file::{FileSettings, Losses, NUMBER, OpenFile, SaveOutcome};
use crate::command::saving::prepare::{Prepared, Preparer};
use crate::command::status::Status;
use crate::command::{console, terminal};
use crate::{FileFormat, Format, Level, Provenance, Rules, Spec, WriteOptions};

pub(crate) struct Saver<'a> {
    settings: FileSettings<'a>,
    destination: Destination<'a>,
    is_terminal: bool,
    /// Whether more than one maze is known to be coming to one file.
    several: bool,
    first_number: u64,
    /// How many mazes have been saved one by one.
    count: u64,
    losses: Losses,
    lacks_route: bool,
}

enum Destination<'a> {
    OneFile(Box<OpenFile>),
    /// A file for each maze, named by this pattern.
    Numbered(&'a str),
}

impl<'a> Saver<'a> {
    /// Stdout for no path or `-`. Nothing is replaced before `finish`, unless the name has `{}`.
    pub(crate) fn new(
        path: Option<&'a Path>,
        format: FileFormat,
        flags: &'a DrawFlags,
        rules: Rules,
    ) -> Result<Self> {
        let is_terminal = is_terminal(path);
        if is_terminal && format.is_binary() {
            bail!("{format} is not text; save it with -o FILE");
        }
        let settings = FileSettings::new(path, format, flags, rules)?;
        let destination = match path.and_then(Path::to_str).filter(|name| name.contains(NUMBER)) {
            Some(pattern) => Destination::Numbered(pattern),
            None => Destination::OneFile(settings.open(path)?.into()),
        };
        let (several, losses, lacks_route) = (false, Losses::default(), false);
        Ok(Self {
            settings,
            destination,
            is_terminal,
            several,
            first_number: 1,
            count: 0,
            losses,
            lacks_route,
        })
    }

    /// Sets the first maze's number, in file names and on sheets. It is 1 otherwise.
    pub(crate) fn number_from(&mut self, first: u64) {
        self.first_number = first;
    }

    /// Says that there will be more than one maze, which a text format must know before the first.
    pub(crate) fn expect_several(&mut self) -> Result<()> {
        let format = self.settings.format;
        self.several = matches!(self.destination, Destination::OneFile(_));
        if self.several && !format.holds_several() {
            let extension = format.extension();
            bail!(
                "one {format} file holds one maze; to number a file for each, use -o 'maze-{NUMBER}.{extension}'"
            );
        }
        Ok(())
    }

    /// Refuses mazes that are too large to draw, before any time is spent on them.
    pub(crate) fn check(&self, spec: &Spec) -> Result<()> {
        self.settings.check(spec)
    }

    pub(crate) fn writes_to_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Saves the next maze, under the next number.
    pub(crate) fn save(&mut self, level: &Level, provenance: Provenance) -> Result<()> {
        if self.count == 1 {
            self.expect_several()?;
        }
        let provenance = Provenance { number: Some(self.first_number + self.count), ..provenance };
        let saved = match &mut self.destination {
            Destination::OneFile(file) if self.several => {
                file.add(level, provenance, WriteOptions::one_of_several(self.count))?
            }
            Destination::OneFile(file) => file.add(level, provenance, WriteOptions::default())?,
            Destination::Numbered(pattern) => {
                let (out, saved) = self.settings.write_numbered(pattern, level, provenance)?;
                out.finish().map(|()| saved)?
            }
        };
        self.record(saved)
    }

    /// What lets other threads do some of the work, for mazes of this many places.
    pub(crate) fn preparer(&self, places: usize) -> Preparer<'a> {
        let pattern =
            if let Destination::Numbered(pattern) = self.destination { Some(pattern) } else { None };
        Preparer::new(&self.settings, pattern, self.several, places)
    }

    /// Saves the next mazes, which this saver's [`Preparer`] began on, and empties `prepared`.
    pub(crate) fn save_prepared(&mut self, prepared: &mut Prepared) -> Result<()> {
        if let Destination::OneFile(file) = &mut self.destination {
            file.out.write_all(&prepared.encoded)?;
        }
        prepared.encoded.clear();
        self.losses |= mem::take(&mut prepared.losses);
        for (out, saved) in prepared.files.drain(..) {
            out.finish()?;
            self.record(saved)?;
        }
        prepared.levels.drain(..).try_for_each(|(level, caption)| {
            self.save(&level, Provenance { caption: &caption, ..Provenance::default() })
        })?;
        self.flush_if(self.is_terminal)
    }

    fn record(&mut self, SaveOutcome { losses, drawn }: SaveOutcome) -> Result<()> {
        // A note about a drawing should come below it.
        self.flush_if(self.is_terminal || drawn.is_shrunk)?;
        if drawn.is_shrunk {
            terminal::note_shrunk();
        }
        if let Some(reason) = drawn.no_route {
            console::warning(format_args!("maze {} has {reason}", self.first_number + self.count));
        }
        self.count += 1;
        self.losses |= losses;
        self.lacks_route |= drawn.no_route.is_some();
        Ok(())
    }

    fn flush_if(&mut self, is_due: bool) -> Result<()> {
        match &mut self.destination {
            Destination::OneFile(file) if is_due => Ok(file.out.flush()?),
            _ => Ok(()),
        }
    }

    /// Completes the file, and gives [`Status::NO`] if a route was to be drawn and there was none.
    pub(crate) fn finish(self) -> Result<Status> {
        if let Destination::OneFile(file) = self.destination {
            file.close()?.finish()?;
        }
        let format = self.settings.format;
        if self.losses.floor {
            console::warning(format_args!(
                "{format} has no solid places, so each became a cell with four walls; ascii, box and json keep them"
            ));
        }
        if self.losses.ends {
            let others =
                if format == FileFormat::Data(Format::Chars) { "json does" } else { "chars and json do" };
            console::warning(format_args!("{format} does not keep this start and goal; {others}"));
        }
        Ok(Status::of_answer(!self.lacks_route))
    }
}
