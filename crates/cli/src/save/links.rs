//! Following symbolic links, so that a file is written through a link and the link stays.

use std::fs;
use std::io::{self, ErrorKind};
use std::iter::successors;
use std::path::{Path, PathBuf};

/// No system follows more links than this. The limit matters only if they change while we read them.
const MOST_LINKS: usize = 64;

/// The path, and then what each link leads to. Unlike `fs::canonicalize`, the last need not exist.
pub(crate) fn chain(path: &Path) -> io::Result<Vec<PathBuf>> {
    // The system refuses a circle of links, and a link that it does not trust.
    if let Err(error) = fs::metadata(path)
        && error.kind() != ErrorKind::NotFound
    {
        return Err(error);
    }
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    Ok(successors(Some(path.to_owned()), follow).take(MOST_LINKS).collect())
}

/// Where the links end.
pub(crate) fn target(path: &Path) -> io::Result<PathBuf> {
    Ok(chain(path)?.pop().unwrap_or_default())
}
