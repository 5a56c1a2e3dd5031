//! Reads the outline that a generator is to fill with a maze.

use std::io::Read;

use mazekit_grid::TileGrid;

use crate::error::Cause;
use crate::source::Source;
use crate::symbol::{chars, is_blank};
use crate::{ReadError, ReadOptions, Reader, magic};

/// Reads an outline from a picture or a text file. In the result, the floor is inside.
///
/// Text that has one symbol on blanks is a silhouette, and that symbol is inside. Any other text is
/// read as a tile maze, whose floor is inside.
///
/// ```
/// let mask = mazekit_formats::read_mask(" *\n***\n".as_bytes(), "example")?;
/// assert_eq!(mask.to_string(), "#.#\n...\n");
/// # Ok::<(), mazekit_formats::ReadError>(())
/// ```
///
/// # Errors
/// If the source fails, or holds neither a picture nor a grid of tiles.
pub fn read_mask(source: impl Read, name: &str) -> Result<TileGrid, ReadError> {
    let mut source = Source::new(source, name.into());
    let format = magic::by_magic(&mut source, &ReadOptions::default())?;
    let file = source.hold(usize::MAX)?;
    #[cfg(feature = "pictures")]
    if format == Some(crate::Format::Picture) && !crate::netpbm::is_matrix(file, &ReadOptions::default()) {
        return crate::picture::read_picture_mask(file, name);
    }
    if format.is_none()
        && let Some(tiles) = silhouette(file)
    {
        return tiles.map_err(|error| Cause::from(error).in_file(name));
    }
    let grid = Reader::new(file, name, ReadOptions::default()).read_grid()?;
    let tiles = grid.and_then(|grid| grid.as_tiles().cloned());
    tiles.ok_or_else(|| {
        Cause::unsupported("a line drawing is no outline: draw the shape with `#` on blanks").in_file(name)
    })
}

/// The shape that a text draws, if it uses just one symbol besides blanks.
fn silhouette(text: &[u8]) -> Option<Result<TileGrid, mazekit_grid::Error>> {
    let mut ink = chars(text).map(|(_, symbol)| symbol).filter(|symbol| !matches!(symbol, ' ' | '\r' | '\n'));
    let first = ink.next()?;
    if !ink.all(|symbol| symbol == first) {
        return None;
    }
    let lines = text.split(|&byte| byte == b'\n').skip_while(|line| is_blank(line.trim_ascii()));
    let mut rows: Vec<Vec<bool>> =
        lines.map(|line| chars(line.trim_ascii_end()).map(|(_, symbol)| symbol == first).collect()).collect();
    rows.truncate(rows.iter().rposition(|row| !row.is_empty())? + 1);
    let cols = rows.iter().map(Vec::len).max()?;
    Some(TileGrid::from_fn(rows.len(), cols, |pos| rows[pos.row].get(pos.col) != Some(&true)))
}
