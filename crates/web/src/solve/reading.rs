//! Reads one maze from the user's files.

use std::path::Path;

use mazekit::{End, Format, Level, Message, Original, ReadOptions, Reader, Unit, read_next};
use serde::Deserialize;

use super::photo::Taps;
use crate::form::{Form, bad, parse};
use crate::host::{Context, Upload};
use crate::refusal::{Refusal, Result};
use crate::shown::{MOST_PLACES, check_places};

#[derive(Clone, Deserialize, PartialEq)]
pub(super) struct MazeSource {
    /// There is at least one. There are two for a map that names a picture.
    files: Vec<Upload>,
    reading: Form,
    /// Which of the file's mazes is wanted. It is the last if there are too few.
    index: usize,
}

pub(super) struct ReadMaze {
    pub(super) level: Level,
    pub(super) unit: Unit,
    pub(super) original: Option<Original>,
    /// The number of mazes in the file.
    pub(super) count: usize,
    pub(super) notes: Vec<Message>,
}

impl MazeSource {
    pub(super) fn main_file(&self) -> &Upload {
        let is_map = |file: &&Upload| Format::from_path(Path::new(&file.name)) == Some(Format::Ros);
        self.files.iter().find(is_map).unwrap_or(&self.files[0])
    }

    /// With `taps`, a picture is read pixel by pixel between them.
    pub(super) fn read(&self, taps: Option<Taps>, context: &Context) -> Result<ReadMaze> {
        let (main, mut options) = (self.main_file(), options(self.reading.clone())?);
        for file in self.files.iter().filter(|&file| file != main) {
            options.files.push((file.name.clone(), context.read(file)?));
        }
        if let Some(Taps { start, goal }) = taps {
            [options.starts, options.goals] = [start, goal].map(|end| Vec::from_iter(end.map(End::At)));
            options.unit = Some(Unit::Pixels);
        }
        let bytes = context.read(main)?;
        let mut reader = Reader::new(&bytes[..], &main.name, options);
        let (mut notes, mut next) = (Vec::new(), Level::default());
        let (mut level, mut unit, mut original, mut count) = (Level::default(), Unit::Tiles, None, 0);
        // The whole file is read, since a fault further on may show that this maze was misread.
        loop {
            match read_next(&mut reader, &mut next, |_, note| notes.push(note)) {
                Ok(true) if count <= self.index => {
                    std::mem::swap(&mut level, &mut next);
                    (unit, original) = (reader.unit(), Original::take(&mut reader));
                }
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => return Err(Refusal::from(error).after(notes)),
            }
            count += 1;
        }
        if self.files.len() > 1 && reader.format() != Some(Format::Ros) {
            notes.push(format!("only {} was read: open one file at a time", main.name).into());
        }
        if original.is_none() {
            check_places(level.index_count() as u64, MOST_PLACES, "the maze")?;
        }
        Ok(ReadMaze { level, unit, original, count, notes })
    }
}

fn options(mut form: Form) -> Result<ReadOptions> {
    let mut options = ReadOptions::default();
    (options.from, options.unit) = (form.parsed("from")?, form.parsed("unit")?);
    [options.wall, options.floor, options.pick, options.keys, options.portals, options.fire] =
        ["wall", "floor", "pick", "keys", "portals", "fire"].map(|name| form.text(name));
    (options.starts, options.goals) =
        (Vec::from_iter(form.parsed("start")?), Vec::from_iter(form.parsed("goal")?));
    options.skip_lines = form.whole("skip_lines", 0, u32::MAX)?.map(|lines| lines as usize);
    (options.weighted, options.layers) = (form.is_on("weighted")?, form.is_on("layers")?);
    for pair in form.text("cost").unwrap_or_default().split_whitespace() {
        let (symbol, cost) = pair.rsplit_once('=').ok_or_else(|| bad("cost", "write each as ~=5"))?;
        options.cost.push((symbol.into(), parse("cost", cost)?));
    }
    Ok(options)
}
