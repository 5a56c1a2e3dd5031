//! The flags and files of every command that reads mazes.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use mazekit_formats::{End, Format, ReadOptions, Reader, Unit};
use mazekit_grid::{Maze, TileGrid};

use crate::console;

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading")]
pub(crate) struct InputArgs {
    /// The input's format, if the content does not tell
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>()))]
    from: Option<Format>,

    /// These symbols are walls, and all others floor
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,

    /// Start at ROW,COL (from 0) or at a symbol of the file; repeatable
    #[arg(long, value_name = "WHERE", allow_hyphen_values = true)]
    start: Vec<End>,

    /// End at ROW,COL, at a symbol, or at the nearest `edge`; repeatable
    #[arg(long, value_name = "WHERE", allow_hyphen_values = true)]
    goal: Vec<End>,

    /// What a picture's positions and steps count [default: the coarsest that fits]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Unit::ALL.iter().map(|unit| unit.name()))
        .try_map(|name| name.parse::<Unit>()))]
    unit: Option<Unit>,
}

impl InputArgs {
    pub(crate) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.from, options.wall, options.unit) = (self.from, self.wall.clone(), self.unit);
        (options.starts, options.goals) = (self.start.clone(), self.goal.clone());
        options
    }

    pub(crate) fn reader<'a>(&self, source: impl Read + 'a, name: &str) -> Reader<'a> {
        Reader::new(source, name, self.options())
    }

    /// Hands every maze of every file to `visit`, with the reader that knows its name and unit.
    pub(crate) fn for_each_maze(
        &self,
        paths: &[PathBuf],
        mut visit: impl FnMut(&Maze, &mut Reader) -> Result<()>,
    ) -> Result<()> {
        let mut maze = Maze::default();
        for path in or_stdin(paths) {
            let Input { name, source } = Input::open(path)?;
            let mut reader = self.reader(source, &name);
            while read_into(&mut reader, &mut maze)? {
                visit(&maze, &mut reader)?;
            }
        }
        Ok(())
    }
}

/// An open file, or stdin.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) source: Box<dyn Read + Send>,
}

impl Input {
    /// Stdin for `-`.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                console::note(format_args!("reading from the keyboard; {end} ends the input"));
            }
            return Ok(Self { name: "stdin".into(), source: Box::new(io::stdin()) });
        }
        let name = path.display().to_string();
        if path.is_dir() {
            bail!("cannot read {name}: it is a folder");
        }
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Self { name, source: Box::new(file) })
    }
}

/// The paths, or `-` if there are none.
pub(crate) fn or_stdin(paths: &[PathBuf]) -> impl Iterator<Item = &Path> {
    paths.iter().map(PathBuf::as_path).chain(paths.is_empty().then_some(Path::new("-")))
}

/// Reads the next maze and says what was guessed on the way, which may also explain a failure.
#[inline]
pub(crate) fn read_into(reader: &mut Reader, maze: &mut Maze) -> Result<bool> {
    let found = reader.read_into(maze);
    print_notes(reader);
    Ok(found?)
}

#[inline]
pub(crate) fn print_notes(reader: &mut Reader) {
    while let Some(note) = reader.take_note() {
        console::note(format_args!("{}: {note}", reader.name()));
    }
}

/// The outline in a `--mask` file. Its floor is inside.
pub(crate) fn read_mask(path: &Path) -> Result<TileGrid> {
    let Input { name, source } = Input::open(path)?;
    Ok(mazekit_formats::read_mask(source, &name)?)
}
