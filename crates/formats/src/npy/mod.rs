//! NumPy's `.npy`: a header, then the numbers as they lie in memory. An `.npz` holds several of these.

#[cfg(feature = "npz")]
mod archive;
mod colours;
#[cfg(feature = "npz")]
mod ends;
mod header;
mod level;

use std::io::Write;

use mazekit_error::{ErrorKind, Message};
use mazekit_grid::{Layout, Maze, Pos, TileGrid};

use self::header::{ArrayHeader, ElementType};
use crate::error::Cause;
use crate::input::{ReaderInput, read_picture};
use crate::settings::{FROM, LAYERS, WEIGHTED};
use crate::source::Source;
use crate::tiles::{Alphabet, RowPattern, Rows};
use crate::write::{Tiled, WriteError, WriteOptions};
use crate::{Format, ReadError};

/// An array of mazes whose header has been passed.
pub(crate) struct MazeStack {
    count: usize,
    /// How many grids of this size make one maze.
    layers: usize,
    /// Rows and columns as they are stored, which is swapped in Fortran order.
    stored: Layout,
    is_fortran: bool,
    kind: ElementType,
    /// The arrays that give the starts and the goals.
    #[cfg(feature = "npz")]
    ends: [Option<ends::EndArray>; 2],
}

/// Whether a file that begins so is an array or an archive, and not a picture file.
pub(crate) fn is_array(head: &[u8]) -> bool {
    head.starts_with(b"\x93NUM") || is_archive(head)
}

fn is_archive(head: &[u8]) -> bool {
    head.starts_with(b"PK")
}

pub(crate) fn read(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    if input.count == 0 && input.options.layers && is_archive(input.source.held()) {
        let cause = Message::from(LAYERS) + " reads one array: save it with `numpy.save`";
        return Err(input.source.fail(Cause::unsupported(cause)));
    } else if input.count == 0 {
        input.npy = match is_archive(input.source.held()) {
            #[cfg(feature = "npz")]
            true => archive::open(input)?,
            #[cfg(not(feature = "npz"))]
            true => return Err(input.source.fail(crate::format::needs_feature("a NumPy archive", "npz"))),
            false => open(input, Format::Npy)?,
        };
    }
    let ReaderInput { source, rows, npy, options, .. } = input;
    let Some(stack) = npy else { return read_picture(input, maze) };
    if input.count == stack.count {
        return Ok(false);
    }
    let is_fortran = stack.is_fortran && !options.makes_level();
    rows.begin();
    maze.refill_tiles(|tiles| {
        if options.makes_level() {
            return level::read_rows(source, stack, rows, tiles);
        }
        (0..stack.stored.rows()).try_for_each(|_| read_row(source, stack, rows, tiles))?;
        if is_fortran {
            let is_wall = |pos: Pos| !tiles.is_floor(Pos::new(pos.col, pos.row));
            *tiles =
                TileGrid::from_fn(tiles.cols(), tiles.rows(), is_wall).map_err(|error| source.fail(error))?;
        }
        Ok(())
    })?;
    let mut hints = input.finish_rows(maze)?;
    if is_fortran {
        hints.marks.iter_mut().for_each(|(_, pos)| *pos = Pos::new(pos.col, pos.row));
    }
    #[cfg(feature = "npz")]
    for (stated, array) in hints.stated.iter_mut().zip(input.npy.iter_mut().flat_map(|stack| &mut stack.ends))
    {
        if let Some(array) = array {
            *stated = Some(vec![array.next_end()?]);
        }
    }
    input.finish(maze, &hints)
}

/// Passes the header of the array at the cursor, in a file of the format `own`. If it is a picture,
/// there is no stack, and the source becomes a picture file.
fn open(input: &mut ReaderInput, own: Format) -> Result<Option<MazeStack>, ReadError> {
    let header = ArrayHeader::read(&mut input.source)?;
    let kind = header.kind().map_err(|cause| input.source.fail(cause))?;
    let (may_be_picture, must_be_picture) = (
        !header.is_fortran && !kind.is_text() && !input.options.makes_level(),
        input.options.from == Some(Format::Picture),
    );
    let pixels = match header.shape[..] {
        [rows, cols] | [rows, cols, 1] if may_be_picture && must_be_picture => Some([rows, cols, 1]),
        [rows, cols, channels @ (3 | 4)] if may_be_picture => {
            let shape = [rows, cols, channels];
            colours::is_picture(input, kind, shape, own)?.then_some(shape)
        }
        _ => None,
    };
    match pixels {
        Some(shape) => colours::open_as_picture(&mut input.source, kind, shape).map(|()| None),
        None if must_be_picture => {
            let cause =
                "a picture is numbers in C order, of the shape (rows, cols) or (rows, cols, 3 or 4): drop ";
            Err(input.source.fail(Cause::bad_setting(Message::from(cause) + FROM)))
        }
        None => {
            MazeStack::new(&header, input.options.layers).map(Some).map_err(|cause| input.source.fail(cause))
        }
    }
}

impl MazeStack {
    fn new(header: &ArrayHeader, has_layers: bool) -> Result<Self, Cause> {
        let ArrayHeader { is_fortran, ref shape, .. } = *header;
        let layers = if let (&[layers, _, _], true) = (&shape[..], has_layers) { layers } else { 1 };
        let (count, rows, cols) = match shape[..] {
            [(1..), rows, cols] if has_layers => (1, rows, cols),
            [rows, cols] | [rows, cols, 1] => (1, rows, cols),
            [0, _, _] => return Err("this array holds no maze".into()),
            [count, rows, cols] if !is_fortran => (count, rows, cols),
            _ => {
                return Err(Cause::unsupported(format!(
                    "a maze has the shape (rows, cols), or (mazes, rows, cols) in C order, not {shape:?}"
                )));
            }
        };
        Layout::square(layers.saturating_mul(rows), cols)?;
        Ok(Self {
            count,
            layers,
            stored: if is_fortran { Layout::square(cols, rows) } else { Layout::square(rows, cols) }?,
            is_fortran,
            kind: header.kind()?,
            #[cfg(feature = "npz")]
            ends: [None, None],
        })
    }
}

/// Holds the next `len` bytes of an array, all of which must be there.
fn hold_elements(source: &mut Source, len: usize) -> Result<(), ReadError> {
    if source.hold(len)?.len() < len { Err(source.fail("the array is cut short")) } else { Ok(()) }
}

fn not_whole() -> Cause {
    Cause::new(
        ErrorKind::Malformed,
        Message::from("this is not a whole number, nor a cost under ") + WEIGHTED,
    )
}

fn read_row(
    source: &mut Source,
    stack: &MazeStack,
    rows: &mut Rows,
    tiles: &mut TileGrid,
) -> Result<(), ReadError> {
    let (cols, kind) = (stack.stored.cols(), stack.kind);
    let len = cols.saturating_mul(kind.size);
    hold_elements(source, len)?;
    let bytes = &source.held()[..len];
    // One-byte elements are the digits' own values, so a row of them can be packed like a line of text.
    let [wall, floor] = rows.plain().map(|digit| digit.wrapping_sub(b'0'));
    let are_digits = kind.size == 1 && kind.letter != b'S' && wall.max(floor) <= 9;
    if !(are_digits && rows.push_line(bytes, RowPattern::packed([wall, floor]))) {
        for (col, element) in bytes.chunks_exact(kind.size).enumerate() {
            let symbol = kind.symbol(element, false).ok_or_else(not_whole);
            symbol.and_then(|symbol| rows.push(symbol)).map_err(|cause| {
                let pos = if stack.is_fortran { (col, rows.count()) } else { (rows.count(), col) };
                source.fail(cause.prefixed(format!("at {}: ", Pos::from(pos))))
            })?;
        }
    }
    source.pass_bytes(len, 0);
    rows.keep(cols, tiles).map_err(|error| source.fail(error))
}

pub(crate) fn write(maze: &Maze, _: WriteOptions, out: &mut dyn Write) -> Result<bool, WriteError> {
    let tiled = Tiled::new(maze, Maze::to_walled_tiles)?;
    let tiles = tiled.tiles();
    write_header(&[tiles.rows(), tiles.cols()], out)?.write_rows(tiles.floor(), &[], b"", out)?;
    Ok(tiled.keeps_ends(Vec::new()))
}

/// Begins an array of bytes with two or three sides, and gives the bytes for its tiles.
pub(crate) fn write_header(shape: &[usize], out: &mut dyn Write) -> std::io::Result<Alphabet> {
    /// NumPy pads its header so that the data is aligned. This fits any shape.
    const LEN: usize = 128 - 10;
    let shape = Vec::from_iter(shape.iter().map(usize::to_string)).join(", ");
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({shape}), }}");
    out.write_all(b"\x93NUMPY\x01\x00")?;
    out.write_all(&(LEN as u16).to_le_bytes())?;
    writeln!(out, "{header:0$}", LEN - 1)?;
    Ok(Alphabet { wall: 1, floor: 0, gap: None })
}
