//! Where results go: stdout, or a file that is replaced only once it is complete.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::Error;
use crate::save::Sink;

/// What messages call stdout.
const STDOUT: &str = "the output";

/// A buffered destination. Dropping it without `finish` leaves an existing file as it was.
pub(crate) struct Output(BufWriter<NamedSink>);

struct NamedSink {
    name: String,
    sink: Sink,
}

impl Output {
    /// Stdout for no path or `-`.
    pub(crate) fn create(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|_| !is_stdout(path)) else { return Ok(Self::stdout()) };
        let name = path.display().to_string();
        let sink = Sink::open(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Self::new(name, sink))
    }

    pub(crate) fn stdout() -> Self {
        Self::new(STDOUT.into(), Sink::Stream(Box::new(io::stdout())))
    }

    fn new(name: String, sink: Sink) -> Self {
        Self(BufWriter::with_capacity(1 << 16, NamedSink { name, sink }))
    }

    /// Does the slow part of `finish` ahead of it, by putting every byte on the disk.
    pub(crate) fn sync(&mut self) -> Result<()> {
        self.0.flush()?;
        match self.0.get_ref() {
            NamedSink { name, sink: Sink::Replacement(file) } => {
                file.sync_all().with_context(|| format!("cannot write {name}"))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        // A commit waits for the disk while the file has a temporary name, which Ctrl-C would leave behind.
        self.sync()?;
        match self.0.into_parts().0 {
            NamedSink { name, sink: Sink::Replacement(file) } => {
                file.commit().with_context(|| format!("cannot write {name}"))
            }
            _ => Ok(()),
        }
    }
}

impl NamedSink {
    fn attempt<T>(&mut self, action: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        let outcome = match &mut self.sink {
            Sink::Stream(stream) => action(stream),
            Sink::Replacement(file) => action(file),
        };
        outcome.map_err(|error| io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name)))
    }
}

impl Write for NamedSink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|sink| sink.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|sink| sink.flush())
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Whether [`Output::create`] takes this path to mean stdout.
pub(crate) fn is_stdout(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

/// Whether what is written to this path is seen by a person as it comes.
pub(crate) fn is_terminal(path: Option<&Path>) -> bool {
    is_stdout(path) && io::stdout().is_terminal()
}

/// Whether the reader of our output went away, as `head` does.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<Error>().map_or(cause.downcast_ref(), Error::downcast_ref))
        .any(|cause: &io::Error| cause.kind() == ErrorKind::BrokenPipe)
}
