//! Paths that name an open file descriptor, such as `/dev/stdout` and `/proc/self/fd/3`.
//!
//! To replace the file behind one, or to open it anew, would erase what the shell has put there.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::RawFd;
use std::path::{self, Path};

use filedescriptor::FileDescriptor;

use super::links;

/// A writer that goes on where the descriptor stands, or `None` if the path names no descriptor.
pub(super) fn open(path: &Path) -> io::Result<Option<Box<dyn Write + Send>>> {
    Ok(match links::chain(path)?.iter().find_map(|link| named_by(link)) {
        Some(Descriptor::Own(number)) => {
            Some(Box::new(FileDescriptor::dup(&number).map_err(io::Error::other)?))
        }
        Some(Descriptor::OfAnotherProcess) => Some(Box::new(File::options().append(true).open(path)?)),
        None => None,
    })
}

enum Descriptor {
    Own(RawFd),
    OfAnotherProcess,
}

fn named_by(path: &Path) -> Option<Descriptor> {
    let number = path.file_name()?.to_str()?.parse().ok().filter(|_| path.exists())?;
    let folder = fs::canonicalize(path::absolute(path).ok()?.parent()?).ok()?;
    // On Linux `/dev/fd` is a link into `/proc`, and elsewhere it is a folder.
    if folder == Path::new("/dev/fd") {
        return Some(Descriptor::Own(number));
    }
    let is_own = || fs::canonicalize("/proc/self").is_ok_and(|own| folder.starts_with(own));
    (folder.starts_with("/proc") && folder.ends_with("fd"))
        .then(|| if is_own() { Descriptor::Own(number) } else { Descriptor::OfAnotherProcess })
}
