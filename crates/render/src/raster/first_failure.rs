//! Keeps a writer's own error, which the PNG encoder would pass on only as text.

use std::io::{self, ErrorKind, Write};

/// A writer that remembers how it first failed, so that a caller can tell a closed pipe from a full disk.
pub(super) struct FirstFailure<W> {
    pub(super) out: W,
    pub(super) failure: Option<io::Error>,
}

impl<W> FirstFailure<W> {
    fn keep(&mut self, error: io::Error) -> io::Error {
        let kind = error.kind();
        // An interrupted write is tried again.
        if kind != ErrorKind::Interrupted {
            self.failure.get_or_insert(error);
        }
        kind.into()
    }
}

impl<W: Write> Write for FirstFailure<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).map_err(|error| self.keep(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| self.keep(error))
    }
}
