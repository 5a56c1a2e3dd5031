//! Reads mazes and hands them in, so that each is answered before we wait for more input.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::Result;
use indicatif::ProgressBar;
use mazekit_formats::Unit;
use mazekit_grid::Maze;

use super::{Desk, Job};
use crate::console;
use crate::input::{self, Input};

/// A progress bar appears after this many bytes.
const LONG_READ: u64 = 1 << 27;

impl Job<'_> {
    pub(super) fn feed(&self, desk: &mut impl Desk) -> Result<()> {
        for path in input::or_stdin(self.files) {
            desk.flush()?;
            let Input { name, source } = Input::open(path)?;
            let shared = RefCell::new(Shared { desk: &mut *desk, meter: Meter::new(path), failure: None });
            let source = Watched { source, shared: &shared };
            if let Some(problem) = self.problem {
                let mut cases = problem.cases(source, &name, self.input.options());
                hand_in(&shared, |maze| {
                    let found = cases.read_into(maze);
                    while let Some(note) = cases.take_note() {
                        console::note(format_args!("{name}: {note}"));
                    }
                    Ok(found?.then_some(Unit::Tiles))
                })?;
            } else {
                let mut reader = self.input.reader(source, &name);
                hand_in(&shared, |maze| Ok(input::read_into(&mut reader, maze)?.then(|| reader.unit())))?;
            }
        }
        Ok(())
    }
}

/// Hands in every maze that `read` gives, until it gives no unit.
fn hand_in(
    shared: &RefCell<Shared<impl Desk>>,
    mut read: impl FnMut(&mut Maze) -> Result<Option<Unit>>,
) -> Result<()> {
    let mut maze = Maze::default();
    loop {
        let found = read(&mut maze);
        let Shared { desk, meter, failure } = &mut *shared.borrow_mut();
        failure.take().map_or(Ok(()), Err)?;
        let Some(unit) = found? else { return Ok(()) };
        meter.make_way();
        desk.take(&mut maze, unit)?;
    }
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
