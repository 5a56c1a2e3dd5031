//! Opening the files that a command reads, and telling the user what was guessed about them.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::command::{console, wording};
use crate::{Level, Message, ReadOptions, Reader, read_next};

/// An open file, or stdin.
pub(crate) struct InputFile {
    pub(crate) name: String,
    pub(crate) source: InputSource,
}

pub(crate) enum InputSource {
    File(File),
    Stdin(io::Stdin),
}

impl Read for InputSource {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.read(buffer),
            Self::Stdin(stdin) => stdin.read(buffer),
        }
    }
}

impl InputFile {
    /// Stdin for `-`.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                console::note(format_args!("reading from the keyboard; {end} ends the input"));
            }
            // Stdin may well be a file, which is quicker to read as one.
            #[cfg(unix)]
            if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
                return Ok(Self { name: "stdin".into(), source: InputSource::File(descriptor.into()) });
            }
            return Ok(Self { name: "stdin".into(), source: InputSource::Stdin(io::stdin()) });
        }
        let name = path.display().to_string();
        if path.is_dir() {
            bail!("cannot read {name}: it is a folder");
        }
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Self { name, source: InputSource::File(file) })
    }
}

/// Opens a file of mazes, or stdin for `-`.
pub(crate) fn open_reader(path: &Path, options: &ReadOptions) -> Result<Reader<'static>> {
    let InputFile { name, source } = InputFile::open(path)?;
    Ok(match source {
        InputSource::File(file) => Reader::from_file(file, name, options_for(path, options), 1),
        source => Reader::new(source, name, options_for(path, options)),
    })
}

/// The options for one file. Those that it names are found from its folder or, if it is a pipe, from ours.
pub(crate) fn options_for(path: &Path, options: &ReadOptions) -> ReadOptions {
    let mut options = options.clone();
    options.folder = Some(path.parent().filter(|_| path.is_file()).map(PathBuf::from).unwrap_or_default());
    options
}

/// The paths, or `-` if there are none.
pub(crate) fn or_stdin(paths: &[PathBuf]) -> impl Iterator<Item = &Path> {
    paths.iter().map(PathBuf::as_path).chain(paths.is_empty().then_some(Path::new("-")))
}

/// Hands every maze of every file to `visit`, with the reader that knows its name and unit.
pub(crate) fn for_each_level(
    paths: &[PathBuf],
    options: &ReadOptions,
    mut visit: impl FnMut(&mut Level, &mut Reader) -> Result<()>,
) -> Result<()> {
    let mut level = Level::default();
    for path in or_stdin(paths) {
        let mut reader = open_reader(path, options)?;
        while read_into(&mut reader, &mut level)? {
            visit(&mut level, &mut reader)?;
        }
    }
    Ok(())
}

/// Reads the next maze and says what was guessed on the way, which may also explain a failure.
pub(crate) fn read_into(reader: &mut Reader, level: &mut Level) -> Result<bool> {
    Ok(read_next(reader, level, |file, note| print_note(file, &note))?)
}

pub(crate) fn print_notes(reader: &mut Reader) {
    while let Some(note) = reader.take_message() {
        print_note(reader.name(), &note);
    }
}

pub(crate) fn print_note(file: &str, note: &Message) {
    console::note(format_args!("{file}: {}", wording::with_flags(note)));
}
