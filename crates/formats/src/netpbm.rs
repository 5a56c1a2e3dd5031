//! Tells PBM, PGM and PPM files from other text, and reads the plain PBM that is also a matrix.

use mazekit_grid::Maze;

use crate::input::ReaderInput;
use crate::source::Source;
use crate::symbol::Symbol;
use crate::{Format, ReadError, ReadOptions};

/// How far into a file its size is looked for. Only comments can make a header long.
const LONGEST_HEADER: usize = 1 << 16;

/// How the samples of a plain PBM lie on its lines.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PbmLines {
    WholeRows,
    Wrapped,
    /// There are more or fewer than the header gives, which the picture's decoder refuses.
    Miscounted,
}

/// Whether the source is a raw file, whose samples are bytes.
pub(crate) fn is_raw(source: &mut Source, options: &ReadOptions) -> Result<bool, ReadError> {
    Ok(match source.hold(2)? {
        _ if skips_lines(options) => false,
        [b'P', b'4'..=b'6', ..] => size(source.hold(LONGEST_HEADER)?).is_some(),
        // PAM, which adds alpha, names each field of its header.
        [b'P', b'7', ..] => lines(source.hold(LONGEST_HEADER)?).take(100).any(|line| line == b"ENDHDR"),
        _ => false,
    })
}

/// Whether the source, as text, is a plain file. `P1` may also be the title of a grid.
pub(crate) fn is_plain(source: &mut Source, options: &ReadOptions) -> Result<bool, ReadError> {
    let [b'P', kind @ b'1'..=b'3', ..] = *source.hold(2)? else { return Ok(false) };
    let is_text = options.from.is_some_and(|from| from != Format::Picture) || skips_lines(options);
    if is_text || size(source.hold(LONGEST_HEADER)?).is_none() {
        return Ok(false);
    }
    let file = source.hold(usize::MAX)?;
    let may_be_title = kind == b'1' && lines(file).next().is_some_and(|line| line.trim_ascii() == b"P1");
    Ok(!may_be_title || asks_for_picture(options) || pbm_lines(file).is_some())
}

/// With lines left out, a header is only text.
fn skips_lines(options: &ReadOptions) -> bool {
    options.skip_lines.is_some_and(|lines| lines > 0)
}

/// Whether the options are ones that only a picture has a use for.
pub(crate) fn asks_for_picture(options: &ReadOptions) -> bool {
    let names_shade = |wall: &str| ["dark", "light"].iter().any(|shade| wall.eq_ignore_ascii_case(shade));
    options.unit.is_some()
        || options.from == Some(Format::Picture)
        || options.wall.as_deref().is_some_and(names_shade)
}

/// Whether a picture file is a plain PBM that is to be read as a matrix.
pub(crate) fn is_matrix(file: &[u8], options: &ReadOptions) -> bool {
    !asks_for_picture(options) && pbm_lines(file) == Some(PbmLines::WholeRows)
}

/// Reads a held file of which [`is_matrix`] is true.
pub(crate) fn read_matrix(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    let ReaderInput { source, rows, .. } = input;
    let ([cols, height], start) = size(source.held()).unwrap_or_default();
    let samples = lines(&source.held()[start..]).flatten().filter(|byte| !byte.is_ascii_whitespace());
    maze.refill_tiles(|tiles| {
        samples.take(cols * height).try_for_each(|&digit| {
            rows.push(Symbol::Char(digit.into())).map_err(|cause| source.fail(cause))?;
            if rows.len() == cols {
                rows.keep(cols, tiles).map_err(|error| source.fail(error))
            } else {
                Ok(())
            }
        })
    })?;
    let mut hints = input.finish_rows(maze)?;
    // Like any matrix under a size line, it runs from corner to corner.
    hints.openings.clear();
    input.format = Some(Format::Matrix);
    input.finish(maze, &hints)
}

/// The lines of a text, without their comments.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.split(|byte| b"\r\n".contains(byte));
    lines.map(|line| &line[..memchr::memchr(b'#', line).unwrap_or(line.len())])
}

/// The width and the height that follow the two bytes of the mark, and the offset past them.
fn size(file: &[u8]) -> Option<([usize; 2], usize)> {
    let (mut rest, mut sides) = (file.get(2..)?, [0; 2]);
    for side in &mut sides {
        let before = rest.len();
        rest = rest.trim_ascii_start();
        while rest.starts_with(b"#") {
            rest = rest[memchr::memchr2(b'\r', b'\n', rest)?..].trim_ascii_start();
        }
        let (digits, after) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
        *side = str::from_utf8(digits).ok()?.parse().ok().filter(|&side| side > 0 && rest.len() < before)?;
        rest = after;
    }
    Some((sides, file.len() - rest.len()))
}

/// How the samples lie, if this is a plain PBM.
fn pbm_lines(file: &[u8]) -> Option<PbmLines> {
    let ([cols, rows], start) = size(file).filter(|_| file.starts_with(b"P1"))?;
    let (mut found, mut are_whole) = (0, true);
    for line in lines(&file[start..]) {
        let mut samples = line.iter().filter(|byte| !byte.is_ascii_whitespace());
        let count = samples.try_fold(0_usize, |count, byte| b"01".contains(byte).then_some(count + 1))?;
        (found, are_whole) = (found + count, are_whole && count.is_multiple_of(cols));
    }
    match (cols.checked_mul(rows) == Some(found), are_whole) {
        (true, true) => Some(PbmLines::WholeRows),
        (true, false) => Some(PbmLines::Wrapped),
        // `1 1` may begin the first row of a matrix, and is then no size.
        (false, _) => ([cols, rows] != [1, 1]).then_some(PbmLines::Miscounted),
    }
}
