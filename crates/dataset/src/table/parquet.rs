//! Apache Parquet: rows are gathered into columns, and written a row group at a time.

use std::io;
use std::sync::Arc;

use parquet::basic::{Compression, Encoding};
use parquet::data_type::{ByteArray, ByteArrayType, DataType, Int32Type, Int64Type};
use parquet::errors::{ParquetError, Result};
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::{SerializedFileWriter, SerializedRowGroupWriter};
use parquet::schema::parser::parse_message_type;

use super::Table;
use crate::Column;
use crate::row::Row;
use crate::staged::StagedFile;

const USUAL_FIELDS: &str = "
    required int64 index;
    required binary hash (STRING);
    required group grid (LIST) { repeated group list { required binary element (STRING); } }
    required group start (LIST) { repeated group list { required int32 element; } }
    required group goal (LIST) { repeated group list { required int32 element; } }
    optional int32 steps;
    optional binary moves (STRING);
";

/// A row group ends once its columns take this much memory.
const GROUP_BYTES: usize = 8 << 20;
/// About how many values the library is given at a time.
const BATCH: usize = 1024;

pub(crate) struct Parquet {
    writer: SerializedFileWriter<StagedFile>,
    size: [usize; 2],
    group: RowGroup,
    /// The group's numbers for each further column.
    further: Vec<Vec<i32>>,
}

/// The rows of one row group.
#[derive(Default)]
struct RowGroup {
    indexes: Vec<i64>,
    hashes: Vec<u8>,
    grids: Vec<u8>,
    ends: [Vec<i32>; 2],
    /// -1 where there is no route.
    steps: Vec<i32>,
    moves: Vec<u8>,
}

impl Table for Parquet {
    fn new(file: StagedFile, size: [usize; 2], columns: &[Column]) -> io::Result<Self> {
        // Lines of small grids recur, so they keep their dictionary. Bounds on text help no query.
        let properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_column_compression("hash".into(), Compression::UNCOMPRESSED)
            .set_statistics_enabled(EnabledStatistics::None)
            .set_column_statistics_enabled("index".into(), EnabledStatistics::Chunk)
            .set_column_statistics_enabled("steps".into(), EnabledStatistics::Chunk)
            .set_column_dictionary_enabled("index".into(), false)
            .set_column_dictionary_enabled("hash".into(), false)
            .set_column_dictionary_enabled("moves".into(), false)
            .set_encoding(Encoding::PLAIN);
        let further: String = columns.iter().map(field_of).collect();
        let schema = Arc::new(parse_message_type(&format!("message maze {{ {USUAL_FIELDS} {further} }}"))?);
        let writer = SerializedFileWriter::new(file, schema, Arc::new(properties.build())).map_err(cause)?;
        Ok(Self { writer, size, group: RowGroup::default(), further: vec![Vec::new(); columns.len()] })
    }

    fn encode(row: &Row<'_>, record: &mut Vec<u8>) {
        record.extend(row.index.to_le_bytes());
        record.extend(row.numbers().map(i32::to_le_bytes).as_flattened());
        row.push_hash(record);
        (0..row.tiles.rows()).for_each(|nth| row.push_grid_line(nth, record));
        row.columns
            .iter()
            .for_each(|(_, numbers)| record.extend(numbers.iter().flat_map(|it| it.to_le_bytes())));
        record.extend(row.letters());
    }

    fn push(&mut self, record: &[u8]) -> io::Result<()> {
        let (index, rest) = record.split_first_chunk().expect("a record begins with its index");
        let (numbers, rest) = rest.split_at(5 * size_of::<i32>());
        let (hash, rest) = rest.split_at(32);
        let (grid, rest) = rest.split_at(self.size[0] * self.size[1]);
        let (further, moves) = rest.split_at(size_of::<i32>() * grid.len() * self.further.len());
        for (column, numbers) in self.further.iter_mut().zip(further.as_chunks().0.chunks(grid.len())) {
            column.extend(numbers.iter().copied().map(i32::from_le_bytes));
        }
        let number = |nth: usize| i32::from_le_bytes(numbers.as_chunks().0[nth]);
        let group = &mut self.group;
        group.indexes.push(i64::from_le_bytes(*index));
        group.hashes.extend(hash);
        group.grids.extend(grid);
        group.ends[0].extend([0, 1].map(number));
        group.ends[1].extend([2, 3].map(number));
        group.steps.push(number(4));
        group.moves.extend(moves);
        let bytes_a_tile = 1 + size_of::<i32>() * self.further.len();
        if 64 * group.indexes.len() + bytes_a_tile * group.grids.len() + group.moves.len() >= GROUP_BYTES {
            self.write_group().map_err(cause)?;
        }
        Ok(())
    }

    fn finish(mut self, _: &dyn Fn(f64)) -> io::Result<StagedFile> {
        if !self.group.indexes.is_empty() {
            self.write_group().map_err(cause)?;
        }
        self.writer.into_inner().map_err(cause)
    }
}

impl Parquet {
    fn write_group(&mut self) -> Result<()> {
        let RowGroup { indexes, hashes, grids, ends, mut steps, moves } = std::mem::take(&mut self.group);
        let (rows, [height, width]) = (indexes.len(), self.size);
        let mut group = self.writer.next_row_group()?;

        write_required::<Int64Type>(&mut group, indexes.into_iter(), &[])?;
        write_required::<ByteArrayType>(&mut group, cut(hashes, std::iter::repeat_n(32, rows)), &[])?;
        let lines = cut(grids, std::iter::repeat_n(width, rows * height));
        write_required::<ByteArrayType>(&mut group, lines, &[height])?;
        for end in ends {
            write_required::<Int32Type>(&mut group, end.into_iter(), &[2])?;
        }
        let solved: Vec<i16> = steps.iter().map(|&steps| (steps >= 0).into()).collect();
        steps.retain(|&steps| steps >= 0);
        write_optional::<Int32Type>(&mut group, &steps, &solved)?;
        let moves: Vec<ByteArray> = cut(moves, steps.iter().map(|&steps| steps as usize)).collect();
        write_optional::<ByteArrayType>(&mut group, &moves, &solved)?;
        for numbers in &mut self.further {
            write_required::<Int32Type>(&mut group, numbers.drain(..), &[height, width])?;
        }
        group.close().map(drop)
    }
}

type Group<'a> = SerializedRowGroupWriter<'a, StagedFile>;

/// A further column's part of the schema: a list of rows, each a list of numbers.
fn field_of(column: &Column) -> String {
    let list =
        |name, element| format!("required group {name} (LIST) {{ repeated group list {{ {element} }} }}");
    let kind = if column.holds_bytes() { "(INTEGER(8,false))" } else { "" };
    list(column.name(), list("element", format!("required int32 element {kind};")))
}

/// Strings of the given lengths, which share the memory of `text`.
fn cut(text: Vec<u8>, lens: impl Iterator<Item = usize>) -> impl Iterator<Item = ByteArray> {
    let text = ByteArray::from(text);
    lens.scan(0, move |at, len| Some(text.slice(std::mem::replace(at, *at + len), len)))
}

/// Writes the next column: a value a row, inside lists of these lengths, the outermost first.
fn write_required<T: DataType>(
    group: &mut Group<'_>,
    mut values: impl Iterator<Item = T::T>,
    list_lens: &[usize],
) -> Result<()> {
    // A batch holds whole rows. A value's repetition level is the number of lists that it does not start.
    let batch_len = BATCH.next_multiple_of(list_lens.iter().product());
    let defined = vec![list_lens.len() as i16; batch_len];
    let list_sizes =
        Vec::from_iter((0..list_lens.len()).map(|depth| list_lens[depth..].iter().product::<usize>()));
    let repeated = Vec::from_iter(
        (0..batch_len).map(|nth| list_sizes.iter().filter(|&size| nth % size > 0).count() as i16),
    );
    let mut column = group.next_column()?.expect("the schema has this column");
    let mut batch = Vec::with_capacity(batch_len);
    loop {
        batch.clear();
        batch.extend(values.by_ref().take(batch_len));
        if batch.is_empty() {
            return column.close();
        }
        let [defined, repeated] =
            [&defined, &repeated].map(|levels| list_lens.first().map(|_| &levels[..batch.len()]));
        column.typed::<T>().write_batch(&batch, defined, repeated)?;
    }
}

/// Writes the next column, which has a value only where `present` is 1.
fn write_optional<T: DataType>(group: &mut Group<'_>, values: &[T::T], present: &[i16]) -> Result<()> {
    let mut column = group.next_column()?.expect("the schema has this column");
    column.typed::<T>().write_batch(values, Some(present), None)?;
    column.close()
}

/// The system's own error, where the library only wrapped one.
fn cause(error: ParquetError) -> io::Error {
    match error {
        ParquetError::External(error) => error.downcast().map_or_else(io::Error::other, |error| *error),
        other => other.into(),
    }
}
