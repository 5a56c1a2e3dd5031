//! Files of many start and goal pairs for one maze.

use std::io::Read;

use mazekit_grid::{Error, Layout, Pos};
use mazekit_level::Level;

use crate::ReadError;
use crate::source::Source;
use crate::symbol::{chars, is_separator, split};

/// Start and goal pairs for one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Queries {
    /// Each start with its goal, in the file's order.
    pub pairs: Vec<(Pos, Pos)>,
    /// Whether the file was a Moving AI scenario.
    pub is_scenario: bool,
}

/// Reads lines of `ROW COL ROW COL`, or a Moving AI scenario, for a maze of this layout.
///
/// Commas and brackets count as spaces. Lines that start with `#` are skipped, and so are lines of
/// words before the first query.
///
/// ```
/// use mazekit_grid::{Layout, Pos};
///
/// let queries = mazekit_formats::read_queries("0 0 1 2\n".as_bytes(), "example", Layout::square(2, 3)?)?;
/// assert_eq!(queries.pairs, [(Pos::new(0, 0), Pos::new(1, 2))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the source fails, has no query, or has one that is malformed or lies outside the layout.
pub fn read_queries(source: impl Read, name: &str, layout: Layout) -> Result<Queries, ReadError> {
    read(source, name, layout, None)
}

/// As [`read_queries`], for a level. If it is layered, a line is `LAYER ROW COL LAYER ROW COL`, and the pairs are
/// positions in its [stacked](Level::stacked) maze.
///
/// # Errors
/// As [`read_queries`].
pub fn read_level_queries(source: impl Read, name: &str, level: &Level) -> Result<Queries, ReadError> {
    read(source, name, level.stacked().layout(), Some(level).filter(|level| level.is_layered()))
}

fn read(
    source: impl Read,
    name: &str,
    layout: Layout,
    layered: Option<&Level>,
) -> Result<Queries, ReadError> {
    let mut source = Source::new(source, name.into());
    source.start_decoding();
    let mut queries = Queries { pairs: Vec::new(), is_scenario: false };
    while let Some(line) = source.filled_line()? {
        let text = source.text(line);
        let first = chars(text).map(|(_, symbol)| symbol).find(|&symbol| !parts(symbol));
        if queries.pairs.is_empty() && first.is_some_and(char::is_alphabetic) {
            queries.is_scenario |=
                text.trim_ascii().get(..7).is_some_and(|word| word.eq_ignore_ascii_case(b"version"));
        } else if first != Some('#') {
            let pair = match layered {
                Some(level) => layered_query(text, level),
                None => query(text, queries.is_scenario, layout),
            };
            queries.pairs.push(pair.map_err(|(offset, cause)| source.fail_in(line, offset, cause))?);
        }
        source.pass(line);
    }
    if queries.pairs.is_empty() {
        return Err(
            source.fail("there are no queries: give lines of `ROW COL ROW COL`, or a Moving AI scenario")
        );
    }
    Ok(queries)
}

fn parts(symbol: char) -> bool {
    is_separator(symbol) || matches!(symbol, '(' | ')' | '[' | ']' | '"')
}

fn query(line: &[u8], is_scenario: bool, layout: Layout) -> Result<(Pos, Pos), (usize, String)> {
    // A scenario's commas are decimal, or in the name of its map.
    let words = split(line, |_, symbol| if is_scenario { symbol.is_whitespace() } else { parts(symbol) });
    let count = words.clone().count();
    // A map's name may hold spaces, so a scenario's fields are counted from the end.
    let skipped = match (is_scenario, count) {
        (false, 4) => 0,
        (true, 9..) => count - 7,
        (false, _) => {
            return Err((0, "expected four numbers: the start's row and column, then the goal's".into()));
        }
        (true, _) => {
            return Err((0, "expected `bucket map width height startX startY goalX goalY length`".into()));
        }
    };
    let mut words = words.skip(skipped);
    let mut number = || whole_number(words.next().unwrap_or_default());
    // A scenario gives X, the column, first.
    let mut two = || {
        let ((offset, first), (_, second)) = (number()?, number()?);
        Ok((offset, if is_scenario { Pos::new(second, first) } else { Pos::new(first, second) }))
    };
    if is_scenario {
        let (offset, Pos { row: rows, col: cols }) = two()?;
        if (rows, cols) != (layout.rows(), layout.cols()) {
            let (height, width) = (layout.rows(), layout.cols());
            return Err((
                offset,
                format!("this is for a map of {rows}x{cols}, but the maze is {height}x{width}"),
            ));
        }
    }
    let mut place = || match two()? {
        (_, pos) if layout.contains(pos) => Ok(pos),
        (offset, pos) => Err((offset, Error::Outside(pos, layout).to_string())),
    };
    Ok((place()?, place()?))
}

fn layered_query(line: &[u8], level: &Level) -> Result<(Pos, Pos), (usize, String)> {
    let numbers: Result<Vec<_>, _> =
        split(line, |_, symbol| parts(symbol)).take(7).map(whole_number).collect();
    let place = |[(offset, layer), (_, row), (_, col)]: [(usize, usize); 3]| {
        let last = level.spot(level.stacked().layout().last());
        let outside =
            || format!("({layer},{row},{col}) is outside the maze, which runs from (0,0,0) to {last}");
        level.stacked_pos((layer, row, col)).ok_or_else(|| (offset, outside()))
    };
    match numbers?.as_chunks() {
        (&[start, goal], []) => Ok((place(start)?, place(goal)?)),
        _ => Err((0, "expected six numbers: the start's layer, row and column, then the goal's".into())),
    }
}

/// A word's offset and its number.
fn whole_number((offset, word): (usize, &[u8])) -> Result<(usize, usize), (usize, String)> {
    let number = chars(word).try_fold(0_usize, |number, (_, digit)| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)? as usize))
    });
    number.map(|number| (offset, number)).ok_or_else(|| (offset, "expected a whole number from 0".into()))
}
