//! An array of rows and columns that gives one end to each maze of an archive.

use mazekit_grid::Pos;

use super::header::{ArrayHeader, ElementType};
use crate::ReadError;
use crate::source::Source;

pub(super) struct EndArray {
    source: Source<'static>,
    pub(super) name: String,
    kind: ElementType,
    /// Whether one pair serves every maze.
    is_shared: bool,
}

impl EndArray {
    /// Gives `None` unless the array is one pair of numbers, or a pair for each of `count` mazes.
    pub(super) fn open(
        mut source: Source<'static>,
        name: &str,
        count: usize,
    ) -> Result<Option<Self>, ReadError> {
        let header = ArrayHeader::read(&mut source)?;
        let is_shared = matches!(header.shape[..], [2] | [1, 2]);
        let fits = is_shared || header.shape == [count, 2] && !header.is_fortran;
        let kind = header.kind().ok().filter(|kind| fits && !kind.is_text() && kind.letter != b'b');
        Ok(kind.map(|kind| Self { source, name: name.into(), kind, is_shared }))
    }

    /// The end of the next maze.
    pub(super) fn next_end(&mut self) -> Result<Pos, ReadError> {
        let Self { source, name, kind, is_shared } = self;
        super::hold_elements(source, 2 * kind.size)?;
        let pair = &source.held()[..2 * kind.size];
        let [row, col] = [&pair[..kind.size], &pair[kind.size..]].map(|element| kind.number(element));
        if [row, col].iter().any(|&number| number as usize as f64 != number) {
            return Err(source.fail(format!("`{name}` has ({row},{col}), which is no row and column from 0")));
        }
        source.pass_bytes(if *is_shared { 0 } else { 2 * kind.size }, 0);
        Ok(Pos::new(row as usize, col as usize))
    }
}
