//! The part of saving that other threads can do, ahead of a maze's turn.

use anyhow::Result;

use crate::command::output::Output;
use crate::command::saving::file::{FileSettings, Losses, SaveOutcome, write_data};
use crate::{FileFormat, Format, Level, Provenance, WriteOptions};

/// A larger maze is written as it is encoded, since its text is many times its size.
const MOST_PLACES_ENCODED: usize = 1 << 21;

/// Comes from a saver, and does as much as can be done without it.
pub(crate) struct Preparer<'a>(Preparation<'a>);

enum Preparation<'a> {
    /// The mazes are simply joined in one file, so each can be encoded by itself.
    Encode(Format),
    /// Each has a file of its own, whose name is this pattern with the maze's number.
    WriteFile(&'a str, Box<FileSettings<'a>>),
    Nothing,
}

/// Consecutive mazes, as far as they could be prepared. Only one of the lists is in use.
#[derive(Default)]
pub(crate) struct Prepared {
    pub(super) encoded: Vec<u8>,
    pub(super) losses: Losses,
    /// Files that are complete but for their names.
    pub(super) files: Vec<(Output, SaveOutcome)>,
    /// Mazes with their captions.
    pub(super) levels: Vec<(Level, String)>,
}

impl<'a> Preparer<'a> {
    pub(super) fn new(
        settings: &FileSettings<'a>,
        pattern: Option<&'a str>,
        several: bool,
        places: usize,
    ) -> Self {
        Self(match (pattern, settings.format) {
            // Animations share the terminal, so they have to be played in turn.
            (Some(pattern), _) if !settings.animates() => {
                Preparation::WriteFile(pattern, settings.clone().into())
            }
            (None, FileFormat::Data(format)) if several && places <= MOST_PLACES_ENCODED => {
                Preparation::Encode(format)
            }
            _ => Preparation::Nothing,
        })
    }

    /// Whether small mazes take so little work that many should be prepared together.
    pub(crate) fn is_quick(&self) -> bool {
        matches!(self.0, Preparation::Encode(_))
    }

    /// Adds maze `number`, which has `position` others before it in the run.
    pub(crate) fn add(
        &self,
        level: Level,
        (number, position): (u64, u64),
        caption: impl FnOnce() -> String,
        prepared: &mut Prepared,
    ) -> Result<()> {
        match &self.0 {
            Preparation::Encode(format) => {
                let options = WriteOptions::one_of_several(position);
                prepared.losses |= write_data(&level, *format, options, &mut prepared.encoded)?.losses;
            }
            Preparation::WriteFile(pattern, settings) => {
                let provenance =
                    Provenance { number: Some(number), caption: &caption(), ..Provenance::default() };
                let (mut out, saved) = settings.write_numbered(pattern, &level, provenance)?;
                out.sync()?;
                prepared.files.push((out, saved));
            }
            Preparation::Nothing => prepared.levels.push((level, caption())),
        }
        Ok(())
    }
}
