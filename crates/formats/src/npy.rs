//! NumPy's `.npy`: a header that is a Python dictionary, then the numbers as they lie in memory.

use std::io::Write;

use mazekit_grid::{Layout, Maze, Pos, TileGrid};

use crate::ReadError;
use crate::error::Cause;
use crate::input::ReaderInput;
use crate::source::Source;
use crate::symbol::Symbol;
use crate::tiles::{Alphabet, RowPattern, Rows};
use crate::write::{Tiled, WriteError, WriteOptions};

#[derive(Clone, Copy)]
pub(crate) struct Header {
    /// How many mazes are stacked.
    count: usize,
    /// Rows and columns as they are stored, which is swapped in Fortran order.
    stored: Layout,
    is_fortran: bool,
    kind: ElementType,
}

/// The type of each element.
#[derive(Clone, Copy)]
struct ElementType {
    letter: u8,
    size: usize,
    is_big_endian: bool,
}

pub(crate) fn read(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    let ReaderInput { source, rows, .. } = input;
    let header = match input.npy {
        Some(header) => header,
        None => *input.npy.insert(Header::read(source)?),
    };
    if input.count == header.count {
        return Ok(false);
    }
    rows.begin();
    maze.refill_tiles(|tiles| {
        (0..header.stored.rows()).try_for_each(|_| read_row(source, header, rows, tiles))?;
        if header.is_fortran {
            let is_wall = |pos: Pos| !tiles.is_floor(Pos::new(pos.col, pos.row));
            *tiles =
                TileGrid::from_fn(tiles.cols(), tiles.rows(), is_wall).map_err(|error| source.fail(error))?;
        }
        Ok(())
    })?;
    let mut hints = input.finish_rows(maze)?;
    if header.is_fortran {
        hints.marks.iter_mut().for_each(|(_, pos)| *pos = Pos::new(pos.col, pos.row));
    }
    input.finish(maze, &hints)
}

fn read_row(
    source: &mut Source,
    header: Header,
    rows: &mut Rows,
    tiles: &mut TileGrid,
) -> Result<(), ReadError> {
    let (cols, kind) = (header.stored.cols(), header.kind);
    let len = cols.saturating_mul(kind.size);
    source.hold(len)?;
    let bytes = source.held().get(..len).ok_or_else(|| source.fail("the array is cut short"))?;
    // One-byte elements are the digits' own values, so a row of them can be packed like a line of text.
    let [wall, floor] = rows.plain().map(|digit| digit.wrapping_sub(b'0'));
    let are_digits = kind.size == 1 && kind.letter != b'S' && wall.max(floor) <= 9;
    if !(are_digits && rows.push_line(bytes, RowPattern::packed([wall, floor]))) {
        for (col, element) in bytes.chunks_exact(kind.size).enumerate() {
            let symbol = kind.symbol(element).ok_or_else(|| "this is not a whole number".into());
            symbol.and_then(|symbol| rows.push(symbol)).map_err(|cause| {
                let pos = if header.is_fortran { (col, rows.count()) } else { (rows.count(), col) };
                source.fail(cause.prefixed(format!("at {}: ", Pos::from(pos))))
            })?;
        }
    }
    source.pass_bytes(len, 0);
    rows.keep(cols, tiles).map_err(|error| source.fail(error))
}

impl Header {
    fn read(source: &mut Source) -> Result<Self, ReadError> {
        let (start, len) = match *source.hold(12)? {
            [_, _, _, _, b'P', b'Y', 1, _, a, b, ..] => (10, u16::from_le_bytes([a, b])),
            [_, _, _, _, b'P', b'Y', 2 | 3, _, a, b, 0, 0, ..] => (12, u16::from_le_bytes([a, b])),
            _ => return Err(source.fail(Cause::unsupported("this is not a version of .npy that is read"))),
        };
        let end = start + usize::from(len);
        let text = source.hold(end)?.get(start..end).map(String::from_utf8_lossy).unwrap_or_default();
        let header = Self::parse(&text).map_err(|cause| source.fail(cause))?;
        source.pass_bytes(end, 0);
        Ok(header)
    }

    fn parse(text: &str) -> Result<Self, Cause> {
        const DAMAGED: &str = "the .npy header is damaged";
        let value = |key: &str| Some(text.split_once(key)?.1.split_once(':')?.1.trim_start());
        let is_fortran = value("fortran_order").ok_or(DAMAGED)?.starts_with("True");
        let kind = ElementType::parse(value("descr").ok_or(DAMAGED)?).ok_or_else(|| {
            Cause::unsupported("this type of array is not read: save it with `astype('uint8')`")
        })?;
        let shape =
            value("shape").and_then(|shape| shape.strip_prefix('(')?.split_once(')')).ok_or(DAMAGED)?.0;
        let sides =
            shape.split(',').map(|side| side.trim_matches([' ', 'L'])).filter(|side| !side.is_empty());
        let sides: Vec<usize> = sides.map(str::parse).collect::<Result<_, _>>().map_err(|_| DAMAGED)?;
        let (count, rows, cols) = match sides[..] {
            [rows, cols] | [rows, cols, 1] => (1, rows, cols),
            [count, rows, cols] if count > 0 && !is_fortran => (count, rows, cols),
            _ => {
                return Err(Cause::unsupported(format!(
                    "a maze has the shape (rows, cols), or (mazes, rows, cols) in C order, not {sides:?}"
                )));
            }
        };
        let stored = if is_fortran { Layout::square(cols, rows) } else { Layout::square(rows, cols) };
        Ok(Self { count, stored: stored?, is_fortran, kind })
    }
}

impl ElementType {
    fn parse(descr: &str) -> Option<Self> {
        let [b'\'' | b'"', order, letter, size, b'\'' | b'"', ..] = *descr.as_bytes() else { return None };
        let size = match (letter, size) {
            (b'U', b'1') => 4,
            (b'b' | b'S', b'1') | (b'i' | b'u', b'1' | b'2') | (b'i' | b'u' | b'f', b'4' | b'8') => {
                size - b'0'
            }
            _ => return None,
        };
        Some(Self { letter, size: size.into(), is_big_endian: order == b'>' })
    }

    fn symbol(self, element: &[u8]) -> Option<Symbol> {
        let add = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        let bits =
            if self.is_big_endian { element.iter().fold(0, add) } else { element.iter().rfold(0, add) };
        let unused = 64 - 8 * self.size;
        Symbol::of_number(match (self.letter, self.size) {
            (b'U' | b'S', _) => return char::from_u32(bits as u32).map(Symbol::Char),
            (b'f', 4) => f32::from_bits(bits as u32).into(),
            (b'f', _) => f64::from_bits(bits),
            (b'i', _) => ((bits << unused) as i64 >> unused) as f64,
            _ => bits as f64,
        })
    }
}

pub(crate) fn write(maze: &Maze, _: WriteOptions, out: &mut dyn Write) -> Result<bool, WriteError> {
    /// NumPy pads its header so that the data is aligned. This fits any shape.
    const LEN: usize = 128 - 10;
    let tiled = Tiled::new(maze, Maze::to_walled_tiles)?;
    let tiles = tiled.tiles();
    let header = format!(
        "{{'descr': '|u1', 'fortran_order': False, 'shape': ({}, {}), }}",
        tiles.rows(),
        tiles.cols()
    );
    out.write_all(b"\x93NUMPY\x01\x00")?;
    out.write_all(&(LEN as u16).to_le_bytes())?;
    writeln!(out, "{header:0$}", LEN - 1)?;
    Alphabet { wall: 1, floor: 0, gap: None }.write_rows(tiles.floor(), &[], b"", out)?;
    Ok(tiled.keeps_ends(Vec::new()))
}
