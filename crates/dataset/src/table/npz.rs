//! A zip archive of NumPy arrays.
//!
//! An archive takes one array after another, and each begins with its length, which is known only
//! at the end. So rows wait in a nameless file beside the dataset, a bit a tile, and each array is
//! one pass over that file.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;

use mazekit_grid::Pos;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::Table;
use crate::Column;
use crate::row::{Row, spread};
use crate::staged::StagedFile;

const BUFFER: usize = 1 << 16;

pub(crate) struct Npz {
    file: StagedFile,
    waiting: BufWriter<File>,
    size: [usize; 2],
    arrays: Vec<NpzArray>,
    rows: u64,
}

/// How an array's part of a waiting row becomes its bytes.
#[derive(Clone, Copy)]
enum Packing {
    /// That many bytes, as they are.
    Bytes(usize),
    /// Hex digits, each to become a UTF-32 character.
    Hash,
    /// A bit a tile, each line padded to whole bytes.
    Tiles,
    /// That many bytes a tile, as they are.
    Numbers(usize),
}

/// Name, NumPy type and packing.
type NpzArray = (&'static str, &'static str, Packing);

/// These are in the order of a waiting row. Any further columns follow them.
const USUAL_ARRAYS: [NpzArray; 7] = [
    ("index", "<i8", Packing::Bytes(8)),
    ("hash", "<U32", Packing::Hash),
    ("grid", "|u1", Packing::Tiles),
    ("start", "<i4", Packing::Bytes(8)),
    ("goal", "<i4", Packing::Bytes(8)),
    ("steps", "<i4", Packing::Bytes(4)),
    ("route", "|u1", Packing::Tiles),
];

impl Packing {
    fn packed_len(self, [height, width]: [usize; 2]) -> usize {
        match self {
            Self::Bytes(len) => len,
            Self::Hash => 32,
            Self::Tiles => height * width.div_ceil(8),
            Self::Numbers(len) => height * width * len,
        }
    }

    fn unpack(self, packed: &[u8], width: usize, bytes: &mut Vec<u8>) {
        match self {
            Self::Bytes(_) | Self::Numbers(_) => bytes.extend(packed),
            Self::Hash => bytes.extend(packed.iter().flat_map(|&digit| u32::from(digit).to_le_bytes())),
            Self::Tiles => {
                for line in packed.chunks_exact(width.div_ceil(8)) {
                    let end = bytes.len() + width;
                    line.iter().for_each(|&eight| bytes.extend_from_slice(&spread(eight).to_le_bytes()));
                    bytes.truncate(end);
                }
            }
        }
    }
}

impl Table for Npz {
    const FINISH_SHARE: f64 = 0.6;

    fn new(file: StagedFile, size: [usize; 2], columns: &[Column]) -> io::Result<Self> {
        let further = columns.iter().map(|column| match column.holds_bytes() {
            true => (column.name(), "|u1", Packing::Numbers(1)),
            false => (column.name(), "<i4", Packing::Numbers(4)),
        });
        let arrays = USUAL_ARRAYS.into_iter().chain(further).collect();
        // The system's temporary folder may be small or held in memory, so it is not used.
        let waiting = tempfile::tempfile_in(file.path().parent().unwrap_or(Path::new(".")))?;
        Ok(Self { file, waiting: BufWriter::with_capacity(BUFFER, waiting), size, arrays, rows: 0 })
    }

    fn encode(row: &Row<'_>, record: &mut Vec<u8>) {
        let floor = row.tiles.floor();
        let (size, line_len) = ([floor.rows(), floor.cols()], floor.cols().div_ceil(8));
        record.extend(row.index.to_le_bytes());
        row.push_hash(record);
        for line in 0..floor.rows() {
            let end = record.len() + line_len;
            (0..floor.words_per_row())
                .for_each(|nth| record.extend((!floor.row_word(line, nth)).to_le_bytes()));
            record.truncate(end);
        }
        record.extend(row.numbers().map(i32::to_le_bytes).as_flattened());
        let mask = record.len();
        record.resize(mask + Packing::Tiles.packed_len(size), 0);
        row.places().for_each(|Pos { row, col }| record[mask + row * line_len + col / 8] |= 1 << (col % 8));
        for (column, numbers) in &row.columns {
            match column.holds_bytes() {
                true => record.extend(numbers.iter().map(|&number| number as u8)),
                false => record.extend(numbers.iter().flat_map(|number| number.to_le_bytes())),
            }
        }
    }

    fn push(&mut self, record: &[u8]) -> io::Result<()> {
        self.rows += 1;
        self.waiting.write_all(record)
    }

    fn finish(self, advance: &dyn Fn(f64)) -> io::Result<StagedFile> {
        let Self { file, waiting, size, arrays, rows } = self;
        let mut waiting = BufReader::with_capacity(BUFFER, waiting.into_inner()?);
        // Nothing of the clock or the platform goes into the archive.
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(1))
            .last_modified_time(DateTime::DEFAULT)
            .system(System::Unix)
            .large_file(true);
        let mut archive = ZipWriter::new_stream(file);
        let mut record = vec![0; arrays.iter().map(|array| array.2.packed_len(size)).sum()];
        let (mut bytes, mut offset) = (Vec::new(), 0);
        for (name, kind, packing) in arrays {
            let mut shape = vec![rows];
            match (name, packing) {
                ("start" | "goal", _) => shape.push(2),
                (_, Packing::Tiles | Packing::Numbers(_)) => shape.extend(size.map(|side| side as u64)),
                _ => {}
            }
            archive.start_file(format!("{name}.npy"), options)?;
            archive.write_all(&npy_header(kind, &shape))?;

            let part = offset..offset + packing.packed_len(size);
            let (weight, mut told) = (part.len() as f64 / record.len() as f64, 0);
            waiting.rewind()?;
            for done in 1..=rows {
                waiting.read_exact(&mut record)?;
                packing.unpack(&record[part.clone()], size[1], &mut bytes);
                if bytes.len() >= BUFFER || done == rows {
                    archive.write_all(&bytes)?;
                    bytes.clear();
                    advance((done - std::mem::replace(&mut told, done)) as f64 * weight);
                }
            }
            offset = part.end;
        }
        Ok(archive.finish()?.into_inner())
    }
}

/// The start of a version 1.0 `.npy` file: a signature, a length and a Python dictionary.
fn npy_header(kind: &str, shape: &[u64]) -> Vec<u8> {
    const SIGNATURE: &[u8] = b"\x93NUMPY\x01\x00";
    const BEFORE_TEXT: usize = SIGNATURE.len() + size_of::<u16>();
    let sides: String = shape.iter().map(|side| format!("{side}, ")).collect();
    let text = format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': ({sides}), }}");
    // Spaces and a last newline make the data begin at a multiple of 64 bytes, as NumPy asks.
    let len = (BEFORE_TEXT + text.len() + 1).next_multiple_of(64) - BEFORE_TEXT;
    [SIGNATURE, &(len as u16).to_le_bytes(), format!("{text:0$}\n", len - 1).as_bytes()].concat()
}
