//! One file that mazes are being saved in, as data or as drawings.

use std::io::Write;
use std::ops::BitOrAssign;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::command::flags::drawing::DrawFlags;
use crate::command::output::{Output, is_stdout};
use crate::command::terminal;
use crate::{Drawn, FileFormat, Format, Level, Look, Medium, Painter, Provenance, Rules, Spec, WriteOptions};

/// In a file name, this stands for the maze's number.
pub(super) const NUMBER: &str = "{}";

/// How each file of a run is written.
#[derive(Clone)]
pub(super) struct FileSettings<'a> {
    pub(super) format: FileFormat,
    flags: &'a DrawFlags,
    look: Look,
}

pub(super) struct OpenFile {
    pub(super) out: Output,
    encoder: MazeEncoder,
}

enum MazeEncoder {
    Data(Format),
    Drawing(Box<Painter>),
    /// The animation is played on the terminal, and nothing is written.
    Animation(Box<Look>),
}

/// What the user should be told about a maze that was saved.
#[derive(Clone, Copy, Default)]
pub(super) struct SaveOutcome {
    pub(super) losses: Losses,
    pub(super) drawn: Drawn,
}

/// What a data format could not hold.
#[derive(Clone, Copy, Default)]
pub(super) struct Losses {
    pub(super) ends: bool,
    pub(super) floor: bool,
}

impl BitOrAssign for Losses {
    fn bitor_assign(&mut self, other: Self) {
        self.ends |= other.ends;
        self.floor |= other.floor;
    }
}

impl<'a> FileSettings<'a> {
    pub(super) fn new(
        path: Option<&Path>,
        format: FileFormat,
        flags: &'a DrawFlags,
        rules: Rules,
    ) -> Result<Self> {
        let look = match format {
            FileFormat::Data(_) => Look::default(),
            FileFormat::Drawing(medium) if is_stdout(path) => flags.look(medium, terminal::of_stdout())?,
            FileFormat::Drawing(medium) => flags.look(medium, Default::default())?,
        };
        Ok(Self { format, flags, look: Look { rules, ..look } })
    }

    pub(super) fn open(&self, path: Option<&Path>) -> Result<OpenFile> {
        let encoder = match self.format {
            FileFormat::Data(format) => MazeEncoder::Data(format),
            _ if self.animates() => MazeEncoder::Animation(self.look.clone().into()),
            FileFormat::Drawing(medium) => MazeEncoder::Drawing(self.painter(medium)?.into()),
        };
        Ok(OpenFile { encoder, out: Output::create(path)? })
    }

    pub(super) fn check(&self, spec: &Spec) -> Result<()> {
        match self.format {
            FileFormat::Data(_) => Ok(()),
            FileFormat::Drawing(medium) => {
                self.painter(medium)?.check(spec).map_err(|error| self.flags.name_font(error))
            }
        }
    }

    fn painter(&self, medium: Medium) -> Result<Painter> {
        Painter::new(medium, self.look.clone()).map_err(|error| self.flags.name_font(error))
    }

    pub(super) fn animates(&self) -> bool {
        self.flags.animate.is_some() && self.format == FileFormat::Drawing(Medium::Text)
    }

    /// Writes a maze's own file, which gets its name only when the output is finished.
    pub(super) fn write_numbered(
        &self,
        pattern: &str,
        level: &Level,
        provenance: Provenance,
    ) -> Result<(Output, SaveOutcome)> {
        let path = PathBuf::from(pattern.replace(NUMBER, &provenance.number.unwrap_or(1).to_string()));
        let mut file = self.open(Some(&path))?;
        let saved = file.add(level, provenance, WriteOptions::default())?;
        Ok((file.close()?, saved))
    }
}

impl OpenFile {
    pub(super) fn add(
        &mut self,
        level: &Level,
        provenance: Provenance,
        options: WriteOptions,
    ) -> Result<SaveOutcome> {
        let drawn = match &mut self.encoder {
            MazeEncoder::Data(format) => return write_data(level, *format, options, &mut self.out),
            MazeEncoder::Drawing(painter) => painter.add_level(level, provenance, &mut self.out)?,
            MazeEncoder::Animation(look) => {
                terminal::play(&look.to_play(look.drawing_of_level(level), provenance.carving)?)?;
                let no_route = look.animation.search().and_then(|_| crate::solve(level.stacked()).err());
                Drawn { no_route, is_shrunk: false }
            }
        };
        Ok(SaveOutcome { losses: Losses::default(), drawn })
    }

    /// Writes what is left. The output still has to be finished.
    pub(super) fn close(mut self) -> Result<Output> {
        if let MazeEncoder::Drawing(painter) = self.encoder {
            painter.finish(&mut self.out)?;
        }
        Ok(self.out)
    }
}

pub(super) fn write_data(
    level: &Level,
    format: Format,
    options: WriteOptions,
    out: impl Write,
) -> Result<SaveOutcome> {
    let written = crate::write_level(level, format, options, out)?;
    let losses = Losses { ends: !written.keeps_ends, floor: !written.keeps_floor };
    Ok(SaveOutcome { losses, drawn: Drawn::default() })
}
