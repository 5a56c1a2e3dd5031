//! Reads mazes and hands them in, so that each is answered before we wait for more input.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use indicatif::ProgressBar;
use mazekit_grid::Maze;

use super::Desk;
use crate::console;
use crate::input::{self, Input, InputArgs};

/// A progress bar appears after this many bytes.
const LONG_READ: u64 = 1 << 27;

pub(crate) fn feed(desk: &mut impl Desk, paths: &[PathBuf], args: &InputArgs) -> Result<()> {
    let mut maze = Maze::default();
    for path in input::or_stdin(paths) {
        desk.flush()?;
        let Input { name, source } = Input::open(path)?;
        let shared = RefCell::new(Shared { desk: &mut *desk, meter: Meter::new(path), failure: None });
        let mut reader = args.reader(Watched { source, shared: &shared }, &name);
        loop {
            let found = input::read_into(&mut reader, &mut maze);
            let Shared { desk, meter, failure } = &mut *shared.borrow_mut();
            failure.take().map_or(Ok(()), Err)?;
            if !found? {
                break;
            }
            meter.make_way();
            desk.take(&mut maze, reader.unit())?;
        }
    }
    Ok(())
}

struct Shared<'a, D> {
    desk: &'a mut D,
    meter: Meter,
    /// A failure to write, which the reader would report as a failure to read.
    failure: Option<io::Error>,
}

/// A source that flushes the desk before each read, since any read may wait for a person.
struct Watched<'a, 'b, D> {
    source: Box<dyn Read + Send>,
    shared: &'a RefCell<Shared<'b, D>>,
}

impl<D: Desk> Read for Watched<'_, '_, D> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Shared { desk, meter, failure } = &mut *self.shared.borrow_mut();
        if let Err(error) = desk.flush() {
            return Err(failure.insert(error).kind().into());
        }
        self.source.read(buffer).inspect(|&count| meter.advance(count as u64))
    }
}

/// Shows how much of a long input has been read.
struct Meter {
    total: Option<u64>,
    read: u64,
    show_from: u64,
    bar: Option<ProgressBar>,
    shares_the_terminal: bool,
}

impl Meter {
    fn new(path: &Path) -> Self {
        let total = path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        Self {
            total,
            read: 0,
            show_from: LONG_READ,
            bar: None,
            shares_the_terminal: io::stdout().is_terminal(),
        }
    }

    fn advance(&mut self, bytes: u64) {
        self.read += bytes;
        if self.read >= self.show_from {
            let show = || {
                self.total
                    .map_or_else(|| console::spinner("reading"), |total| console::progress("reading", total))
            };
            self.bar.get_or_insert_with(show).set_position(self.read);
        }
    }

    /// Clears the bar if an answer is about to be printed over it.
    #[inline]
    fn make_way(&mut self) {
        if self.shares_the_terminal {
            (self.bar, self.show_from) = (None, self.read + LONG_READ);
        }
    }
}
