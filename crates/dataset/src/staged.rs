//! A file that has no name until it is complete.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use sha2::{Digest, Sha256};

use crate::Error;

/// Counts and checksums what is written. Dropping it leaves the folder as it was.
pub(crate) struct StagedFile {
    path: PathBuf,
    file: BufWriter<AtomicWriteFile>,
    checksum: Sha256,
    len: u64,
    failed: bool,
}

impl StagedFile {
    pub(crate) fn create(path: PathBuf) -> Result<Self, Error> {
        let options = &mut AtomicWriteFile::options();
        // A link is replaced, and its mode would let anyone write to the new file.
        #[cfg(unix)]
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(options, !path.is_symlink());
        let file = BufWriter::with_capacity(1 << 18, options.open(&path).map_err(Error::at(&path))?);
        Ok(Self { path, file, checksum: Sha256::new(), len: 0, failed: false })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    pub(crate) fn sha256(&self) -> String {
        hex::encode(self.checksum.clone().finalize())
    }

    /// Puts every byte on the disk, so that a full one is found before any file is named.
    pub(crate) fn settle(&mut self) -> io::Result<()> {
        if self.failed {
            return Err(io::Error::other("an earlier write failed"));
        }
        self.file.flush()?;
        self.file.get_ref().sync_all()
    }

    /// Gives the settled file its name.
    pub(crate) fn publish(self) -> Result<(), Error> {
        self.file.into_parts().0.commit().map_err(Error::at(&self.path))
    }

    /// Reports the first failure and drops all later writes: a zip writer that is dropped tries
    /// to finish its archive, and prints to stderr if it cannot.
    fn attempt(
        &mut self,
        action: impl FnOnce(&mut BufWriter<AtomicWriteFile>) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.failed { Ok(()) } else { action(&mut self.file).inspect_err(|_| self.failed = true) }
    }
}

impl Write for StagedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|file| file.write_all(bytes))?;
        self.checksum.update(bytes);
        self.len += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(Write::flush)
    }
}
