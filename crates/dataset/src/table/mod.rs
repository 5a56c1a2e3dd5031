//! The file formats: a table is one split's file while it is being written.

mod jsonl;
mod npz;
mod parquet;
mod tokens;

use std::io;

pub(crate) use self::{jsonl::Jsonl, npz::Npz, parquet::Parquet, tokens::Tokens};
use crate::Column;
use crate::row::Row;
use crate::staged::StagedFile;

pub(crate) trait Table: Sized + Send {
    /// Whether ends and routes count cells and not tiles.
    const HOLDS_CELLS: bool = false;
    /// Roughly the share of all the time that `finish` takes.
    const FINISH_SHARE: f64 = 0.0;

    /// An empty table whose grids will have `size` rows and columns of tiles.
    fn new(file: StagedFile, size: [usize; 2], columns: &[Column]) -> io::Result<Self>;

    /// Appends the row's record, in the form that `push` takes. This is the work that threads share.
    fn encode(row: &Row<'_>, records: &mut Vec<u8>);

    fn push(&mut self, record: &[u8]) -> io::Result<()>;

    /// Writes what is left. If that takes long, it tells `advance` of each further row's worth.
    fn finish(self, advance: &dyn Fn(f64)) -> io::Result<StagedFile>;
}

fn push_number(text: &mut Vec<u8>, number: impl itoa::Integer) {
    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
