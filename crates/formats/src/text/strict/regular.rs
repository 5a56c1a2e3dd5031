//! The fast path for streams of small matrices: a whole case at once, straight from the buffer.
//!
//! It declines whatever is irregular or not yet read in full, which the general reader then takes.

use mazekit_grid::{Maze, Pos, TileGrid};

#[cfg(target_arch = "x86_64")]
use super::stencil::Stencil;
use crate::ends::both_corners_are_walls;
use crate::input::ReaderInput;
use crate::symbol::Symbol;
use crate::text::dialect::{Dialect, EndsRule, Sizes};
use crate::tiles::{Role, RowPattern};

/// A file is read ahead by this much, so that few cases are cut off by the end of the buffer.
const USUAL_CASE_BYTES: usize = 4096;

/// What the fast path needs of a dialect.
#[derive(Clone, Copy, PartialEq)]
struct RegularCase {
    sizes: Sizes,
    /// The wall and the floor.
    symbols: [u8; 2],
}

/// How the next case may take the fast path, with what is remembered of the last that did.
pub(crate) struct FastPath {
    regular: RegularCase,
    shape: Option<CaseShape>,
    /// This is tried once two cases in a row have had the same shape.
    #[cfg(target_arch = "x86_64")]
    stencil: Option<Option<Box<Stencil>>>,
}

#[derive(Clone, Copy, PartialEq)]
struct CaseShape {
    rows: usize,
    cols: usize,
    bytes: usize,
    lines: usize,
}

impl FastPath {
    /// Decides how the mazes after the one just read take the fast path, if at all.
    pub(super) fn renew(input: &mut ReaderInput, dialect: Dialect) {
        let regular = RegularCase::after(input, dialect);
        if input.text.fast_path.as_ref().map(|path| path.regular) != regular {
            input.text.fast_path = regular.map(Self::new);
        }
    }

    fn new(regular: RegularCase) -> Self {
        Self {
            regular,
            shape: None,
            #[cfg(target_arch = "x86_64")]
            stencil: None,
        }
    }

    /// Reads a case that has the same text as the last, but for its tiles.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn read_alike(&self, held: &[u8], tiles: &mut TileGrid) -> Option<()> {
        let floor = self.stencil.as_ref()?.as_ref()?.floor(held.first_chunk()?)?;
        let CaseShape { rows, cols, .. } = self.shape?;
        if (tiles.rows(), tiles.cols()) != (rows, cols) {
            tiles.reset(rows, cols).ok()?;
        }
        let first = tiles.floor().origin() / 64;
        tiles.floor_mut().words_mut()[first..][..2].copy_from_slice(&[floor as u64, (floor >> 64) as u64]);
        Some(())
    }

    /// Reads a size line and its matrix from the start of `held`, and notes its shape.
    #[inline(never)]
    fn read_any_size(&mut self, held: &[u8], tiles: &mut TileGrid) -> Option<()> {
        let RegularCase { sizes, symbols } = self.regular;
        let (text, empty_lines) = match held {
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => (rest, 1),
            _ => (held, 0),
        };
        let (first, text) = side(text)?;
        let (last, text) = if sizes == Sizes::Side { (first, text) } else { side(text.strip_prefix(b" ")?)? };
        let (rows, cols) = if sizes == Sizes::ColsRows { (last, first) } else { (first, last) };
        let text = &text[ending_len(text)?..];
        let (heading, used) = (held.len() - text.len(), read_rows(text, rows, cols, symbols, tiles)?);
        let shape = Some(CaseShape { rows, cols, bytes: heading + used, lines: empty_lines + 1 + rows });
        if self.shape != shape {
            *self = Self { shape, ..Self::new(self.regular) };
            return Some(());
        }
        #[cfg(target_arch = "x86_64")]
        self.stencil.get_or_insert_with(|| {
            let pattern = RowPattern::of_row(text, symbols);
            let row = |row| (0..cols).map(move |col| heading + row * (used / rows) + pattern.offset(col));
            // The rows of a wider plane do not lie end to end.
            Stencil::new(&held[..heading + used], symbols, (0..rows).map(row))
                .filter(|_| cols < 64)
                .map(Box::new)
        });
        Some(())
    }
}

impl RegularCase {
    /// How the mazes after this one take the fast path, if they run from corner to corner.
    fn after(input: &ReaderInput, dialect: Dialect) -> Option<Self> {
        let (legend, has_ends) =
            (&input.rows.legend, input.options.ends().iter().any(|ends| !ends.is_empty()));
        let ([one, zero], sizes) = match (input.text.stated, dialect.sizes) {
            (_, sizes) if has_ends || input.options.makes_level() || !sizes.are_written() => return None,
            (Some(stated), sizes)
                if stated.ends == EndsRule::Corners && stated.has_goal && stated.has_tiles =>
            {
                (stated.symbols?, sizes)
            }
            // Each maze shows for itself whether its columns came first.
            (None, _) if input.rows.are_digits() => (*b"10", input.text.sizes),
            _ => return None,
        };
        // The fast path does not look at each symbol, so it would not see a named one for the first time.
        let role = |byte: u8| {
            let symbol = Symbol::Char(byte.into());
            (!legend.unseen().any(|(_, unseen)| unseen == symbol)).then(|| legend.role(symbol))
        };
        match [role(one)?, role(zero)?] {
            [Role::Wall, Role::Floor] => Some(Self { sizes, symbols: [one, zero] }),
            [Role::Floor, Role::Wall] => Some(Self { sizes, symbols: [zero, one] }),
            _ => None,
        }
    }
}

/// Reads the next size line and its matrix, or reads nothing and returns false.
#[inline]
pub(crate) fn read_regular_case(input: &mut ReaderInput, maze: &mut Maze) -> bool {
    let is_due = input.text.announced != Some(input.count) && !input.source.is_inside_line();
    is_due && read_case(input, maze).is_some()
}

#[inline]
fn read_case(input: &mut ReaderInput, maze: &mut Maze) -> Option<()> {
    let path = input.text.fast_path.as_mut()?;
    let held = input.source.held_ahead(USUAL_CASE_BYTES);
    let is_open = maze.refill_tiles(
        #[inline(always)]
        |tiles| {
            #[cfg(target_arch = "x86_64")]
            path.read_alike(held, tiles).or_else(|| path.read_any_size(held, tiles))?;
            #[cfg(not(target_arch = "x86_64"))]
            path.read_any_size(held, tiles)?;
            Some(tiles.is_floor(Pos::default()) || tiles.is_floor(tiles.layout().last()))
        },
    )?;
    let CaseShape { rows, cols, bytes, lines } = path.shape?;
    input.source.pass_bytes(bytes, lines);
    input.guessed_ends = [Some(Pos::default()), Some(Pos::new(rows - 1, cols - 1))];
    if !is_open && input.wants_ends && input.text.stated.is_none() {
        input.notes.say("ends", both_corners_are_walls);
    }
    Some(())
}

/// A number from 1 to 999, and the text after it. Larger mazes gain nothing here.
#[inline(always)]
fn side(text: &[u8]) -> Option<(usize, &[u8])> {
    let value = |digit: u8| usize::from(digit - b'0');
    match *text {
        [a @ b'1'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', ref rest @ ..] => {
            Some((100 * value(a) + 10 * value(b) + value(c), rest))
        }
        [a @ b'1'..=b'9', b @ b'0'..=b'9', ref rest @ ..] => Some((10 * value(a) + value(b), rest)),
        [a @ b'1'..=b'9', ref rest @ ..] => Some((value(a), rest)),
        _ => None,
    }
}

/// The bytes of a line ending, with one space or comma before it.
#[inline(always)]
pub(super) fn ending_len(text: &[u8]) -> Option<usize> {
    match text {
        [b'\n', ..] => Some(1),
        [b' ' | b',' | b'\r', b'\n', ..] => Some(2),
        [b' ' | b',', b'\r', b'\n', ..] => Some(3),
        _ => None,
    }
}

/// Reads `rows` lines of `cols` tiles, all spaced and ended alike, and gives the bytes used.
///
/// `symbols` is the wall and the floor. Without such lines at the start of `text`, the result is
/// `None` and `tiles` is left unspecified.
#[inline]
fn read_rows(text: &[u8], rows: usize, cols: usize, symbols: [u8; 2], tiles: &mut TileGrid) -> Option<usize> {
    if !(1..=text.len()).contains(&cols) {
        return None;
    }
    let pattern = RowPattern::of_row(text, symbols);
    let span = pattern.span(cols);
    let line_len = span + ending_len(text.get(span..)?)?;
    let used = line_len.checked_mul(rows).filter(|&used| used <= text.len())?;
    tiles.reset(rows, cols).ok()?;
    // A line ending has at most three bytes, so its first byte and the line's last two cover it.
    let ending = |line: &[u8]| [line[span], line[(line_len - 2).max(span)], line[line_len - 1]];
    let (first_ending, floor) = (ending(text), tiles.floor_mut());
    let (origin, stride) = (floor.origin(), floor.stride());
    let words = floor.words_mut();
    // `ShortLines` loads a fixed number of bytes for each row, so the text has to go on past the last.
    if cols <= 16 && span < 32 && used + 64 <= text.len() {
        let lines = ShortLines { text, rows, cols, span, line_len };
        let words = &mut words[origin / 64..];
        return pattern
            .specialised(
                #[inline(always)]
                |pattern| lines.read(pattern, words),
            )
            .then_some(used);
    }
    for row in 0..rows {
        let line = &text[row * line_len..];
        if ending(line) != first_ending {
            return None;
        }
        let bit = origin + row * stride;
        if cols < 64 {
            let bits = u128::from(pattern.floor_word(line, cols, 0)?) << (bit % 64);
            words[bit / 64] |= bits as u64;
            words[bit / 64 + 1] = (bits >> 64) as u64;
        } else {
            pattern.floor_words(line, cols, &mut words[bit / 64..][..cols.div_ceil(64)]).then_some(())?;
        }
    }
    Some(used)
}

/// Rows of at most sixteen tiles, in a text that goes on well past them.
struct ShortLines<'a> {
    text: &'a [u8],
    rows: usize,
    cols: usize,
    span: usize,
    line_len: usize,
}

impl ShortLines<'_> {
    /// Packs the rows end to end with one zero bit between them, as a narrow `Plane` stores them. Faults
    /// are gathered in bits and tested once at the end, to keep branches out of the loop.
    #[inline(always)]
    fn read(&self, pattern: RowPattern, words: &mut [u64]) -> bool {
        let &Self { text, rows, cols, span, line_len } = self;
        let ending = |line: &[u8; 36]| u32::from_le_bytes(std::array::from_fn(|at| line[span % 32 + at]));
        let Some(first_ending) = text.first_chunk().map(ending) else { return false };
        let (wanted, mut wrong_tiles, mut wrong_endings) = (u16::MAX >> (16 - cols), 0, 0);
        let (mut pending, mut filled, mut nth) = (0, 0, 0);
        for row in 0..rows {
            let Some(line) = text[row * line_len..].first_chunk::<36>() else { return false };
            let (floors, wrong) = pattern.short_row(line, wanted);
            wrong_tiles |= wrong;
            wrong_endings |= ending(line) ^ first_ending;
            pending |= u64::from(floors) << filled;
            filled += cols + 1;
            if filled >= 64 {
                (words[nth], nth, filled) = (pending, nth + 1, filled - 64);
                pending = u64::from(floors) >> (cols + 1 - filled);
            }
        }
        words[nth] = pending;
        wrong_tiles == 0 && wrong_endings << (32 - 8 * (line_len - span)) == 0
    }
}
