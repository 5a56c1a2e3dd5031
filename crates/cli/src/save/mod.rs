//! Writes to a path, so that a file there is replaced only once the new one is complete.

#[cfg(unix)]
mod descriptor;
pub(crate) mod links;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Writes a whole file as the command's `-o` does: through any links, and into a device or a pipe. A file that is
/// there stays as it was until the new one is complete.
///
/// # Errors
/// If the system refuses any of it.
pub fn save_file(path: &Path, content: &[u8]) -> io::Result<()> {
    match Sink::open(path)? {
        Sink::Stream(mut stream) => stream.write_all(content),
        Sink::Replacement(mut file) => {
            file.write_all(content)?;
            file.commit()
        }
    }
}

pub(crate) enum Sink {
    Stream(Box<dyn Write + Send>),
    Replacement(AtomicWriteFile),
}

impl Sink {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        #[cfg(unix)]
        if let Some(stream) = descriptor::open(path)? {
            return Ok(Self::Stream(stream));
        }
        Ok(match fs::metadata(path) {
            // A device or a pipe cannot be replaced, and must not be.
            Ok(existing) if !existing.is_file() => Self::Stream(Box::new(File::create(path)?)),
            _ => Self::Replacement(AtomicWriteFile::open(links::target(path)?)?),
        })
    }
}
