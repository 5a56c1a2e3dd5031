//! Finds the lists in source code that could be a maze, and the pairs that could be its ends.

use std::collections::HashMap;
use std::ops::Range;

use mazekit_grid::Pos;

use super::lexer::{Token, tokens};
use crate::ends::named_by;
use crate::error::Cause;
use crate::symbol::{Symbol, number};

/// How deeply brackets may nest. A maze needs a handful of levels, and each open one takes memory.
const MAX_DEPTH: usize = 64;

/// A list that could be a maze.
#[derive(Clone, Debug, Default)]
pub(super) struct List {
    pub(super) span: Range<usize>,
    /// The name it is assigned to, in lower case.
    pub(super) name: String,
    pub(super) tiles: usize,
    /// Its rows, if it is a list of lists or of strings.
    pub(super) rows: usize,
    /// False for rows that follow one another with nothing around them.
    pub(super) is_bracketed: bool,
    /// What its declaration says.
    pub(super) size: DeclaredSize,
}

impl List {
    pub(super) fn is_wide(&self) -> bool {
        self.tiles > 2 * self.rows.max(1)
    }
}

/// Everything in a text that may belong to a maze.
#[derive(Default)]
pub(super) struct ListsAndEnds {
    pub(super) lists: Vec<List>,
    /// The pairs that are named as a start, and as a goal.
    pub(super) ends: [Vec<Pos>; 2],
    /// What `width` and `height`, or `reshape`, say.
    pub(super) size: DeclaredSize,
}

/// The shape that a text gives a flat list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct DeclaredSize {
    pub(super) rows: Option<usize>,
    pub(super) cols: Option<usize>,
    /// As in `[N][N]`, whatever `N` is.
    pub(super) is_square: bool,
}

/// A bracket that is still open.
#[derive(Default)]
struct OpenBracket<'a> {
    start: usize,
    is_bracketed: bool,
    size: DeclaredSize,
    name: &'a [u8],
    /// Whether it was assigned to `name` on the same line. A row only inherits its list's name.
    is_named: bool,
    follows_name: bool,
    is_round: bool,
    /// The first name assigned inside it, which makes it an object or a block.
    first_key: Option<&'a [u8]>,
    values: usize,
    /// How many of them are neither numbers, strings nor keys, and so make it an expression.
    words: usize,
    numbers: Vec<usize>,
    tiles: usize,
    strings: usize,
    rows: usize,
    holds_more_than_rows: bool,
    /// Its largest row, which stands alone if this turns out to be no list of rows.
    largest_row: List,
}

/// Goes through the tokens once, with a stack of the open brackets.
///
/// It fails with the offset of a bracket that is nested too deeply or never closed.
pub(super) fn find_lists(
    text: &[u8],
    parse: fn(&[u8]) -> Option<Symbol>,
) -> Result<ListsAndEnds, (usize, Cause)> {
    let (mut candidates, mut outer, mut open) = (ListsAndEnds::default(), Vec::new(), OpenBracket::default());
    let (mut last_word, mut key, mut is_on_key_line, mut is_defining) = (&b""[..], None, false, false);
    let (mut subscripts, mut subscript_end, mut constants) = (Vec::new(), usize::MAX, HashMap::new());
    let (mut before, mut next_key) = ([Token::Break; 2], None);
    for (offset, token) in tokens(text) {
        match token {
            Token::Open { .. } if outer.len() == MAX_DEPTH => {
                return Err((offset, Cause::too_large("the brackets are nested too deeply")));
            }
            Token::Open { bracket, follows_name } => {
                let is_next_subscript = bracket == '[' && offset == subscript_end;
                let inner = OpenBracket {
                    start: offset,
                    is_bracketed: true,
                    size: declared(&subscripts, &constants),
                    name: key.unwrap_or(open.name),
                    is_named: key.take().is_some() && is_on_key_line,
                    follows_name: follows_name
                        && bracket != '{'
                        && !(bracket == '(' && makes_list(last_word))
                        || is_next_subscript,
                    is_round: bracket == '(',
                    ..OpenBracket::default()
                };
                subscripts.truncate(if is_next_subscript { 2 } else { 0 });
                outer.push((std::mem::replace(&mut open, inner), last_word));
            }
            Token::Close => {
                let Some((parent, word_before)) = outer.pop() else { continue };
                let inner = std::mem::replace(&mut open, parent);
                if inner.follows_name && !inner.is_round {
                    subscript_end = offset + 1;
                    subscripts.push(text[inner.start + 1..offset].trim_ascii());
                } else if let (b".reshape", &[rows, cols]) = (word_before, &inner.numbers[..]) {
                    candidates.size = DeclaredSize { rows: Some(rows), cols: Some(cols), is_square: false };
                }
                // In `new int[][] {`, the name waits for the next bracket.
                key = Some(inner.name)
                    .filter(|_| inner.is_named && inner.tiles + inner.values == 0)
                    .or(next_key.take());
                last_word = word_before;
                candidates.close(inner, offset, &mut open);
            }
            Token::Assign => {
                (key, is_on_key_line) = (Some(last_word), true);
                open.first_key.get_or_insert(last_word);
                open.words = open.words.saturating_sub(matches!(before[1], Token::Word(_)).into());
                // As in `start, end = (0, 0), (4, 4)`.
                if let [Token::Word(first), Token::Word(second)] = before
                    && [first, second].iter().all(|name| named_by(name).is_some())
                {
                    (key, next_key) = (Some(first), Some(second));
                }
            }
            Token::Define => is_defining = true,
            Token::Word(name) if is_defining => (key, is_defining) = (Some(name), false),
            Token::Break => (is_on_key_line, next_key) = (false, None),
            Token::Quoted(rows)
                if key.is_some_and(|key| names_a_maze(&lower(key))) && breaks_in(rows) > 1 =>
            {
                let (span, name) = (offset..(offset + rows.len() + 2).min(text.len()), key.take().map(lower));
                let (name, tiles, rows) = (name.unwrap_or_default(), rows.len(), breaks_in(rows));
                candidates.lists.push(List { span, name, tiles, rows, ..List::default() });
            }
            Token::Word(word) | Token::Quoted(word) => {
                let (value, is_quoted) =
                    (number(word.strip_suffix(b".0").unwrap_or(word)), matches!(token, Token::Quoted(_)));
                if let (Some(key), Some(value)) = (key.take_if(|_| value.is_some() || is_quoted), value) {
                    candidates.note_side(key, value);
                    constants.insert(key, value);
                }
                open.add(word, parse(word), is_quoted, value);
                last_word = word;
            }
        }
        before = [before[1], token];
    }
    // A pasted function may lack its last brace, but a list that is cut short has lost rows.
    while let Some((mut parent, _)) = outer.pop() {
        if open.first_key.is_none() && open.tiles > 0 {
            return Err((open.start, "this bracket is never closed".into()));
        }
        candidates.close(open, text.len(), &mut parent);
        open = parent;
    }
    (open.values, open.first_key) = (0, None);
    candidates.close(open, text.len(), &mut OpenBracket::default());
    Ok(candidates)
}

fn lower(name: &[u8]) -> String {
    String::from_utf8_lossy(&name[..name.len().min(64)]).to_lowercase()
}

pub(crate) fn names_a_maze(name: &str) -> bool {
    ["maze", "grid", "map", "board", "matrix"].iter().any(|known| name.contains(known))
}

/// Whether a function's arguments are a list, as with `array` or `listOf`.
fn makes_list(function: &[u8]) -> bool {
    function.eq_ignore_ascii_case(b"array") || function.ends_with(b"Of") || function == b"List"
}

/// How many `\n` a string has.
fn breaks_in(string: &[u8]) -> usize {
    memchr::memmem::find_iter(string, b"\\n").count()
}

/// The size that the subscripts of a declaration such as `maze[ROWS][5]` give.
fn declared(subscripts: &[&[u8]], constants: &HashMap<&[u8], usize>) -> DeclaredSize {
    let &[rows, cols] = subscripts else { return DeclaredSize::default() };
    let value = |side| number(side).or_else(|| constants.get(side).copied());
    DeclaredSize { rows: value(rows), cols: value(cols), is_square: rows == cols && !rows.is_empty() }
}

impl OpenBracket<'_> {
    fn add(&mut self, word: &[u8], symbol: Option<Symbol>, is_quoted: bool, value: Option<usize>) {
        self.values += 1;
        self.words += usize::from(value.is_none() && !is_quoted && !matches!(word, b"null" | b"None"));
        if self.numbers.len() < 3 {
            self.numbers.extend(value);
        }
        match symbol {
            Some(Symbol::Char(_)) if !is_quoted || word.len() == 1 || !word.is_ascii() => self.tiles += 1,
            _ if is_quoted => (self.strings, self.tiles) = (self.strings + 1, self.tiles + word.len()),
            symbol => self.tiles += usize::from(symbol.is_some()),
        }
    }
}

impl ListsAndEnds {
    /// Decides what a bracket that ends at offset `end` was: an end's position, a row of `parent`, a
    /// list of its own, or nothing of interest.
    fn close(&mut self, open: OpenBracket, end: usize, parent: &mut OpenBracket) {
        let list = |rows| List {
            span: open.start..end,
            name: lower(open.name),
            tiles: open.tiles,
            rows,
            is_bracketed: open.is_bracketed,
            size: open.size,
        };
        if let (true, &[first, second]) = (open.is_named, &open.numbers[..])
            && open.words == 0
            && let Some((end, _)) = named_by(open.name)
        {
            let is_col_first =
                open.first_key.is_some_and(|key| matches!(key.first(), Some(b'x' | b'X' | b'c' | b'C')));
            self.ends[end].push(if is_col_first { Pos::new(second, first) } else { Pos::new(first, second) });
        }
        let is_plain = open.first_key.is_none() && !open.holds_more_than_rows;
        let is_argument = open.follows_name && open.rows + open.strings == 0 && !open.holds_more_than_rows;
        let row = match (open.rows, open.strings) {
            _ if is_argument || open.tiles == 0 && is_plain => return,
            // `array([0, 1])` is the list inside it.
            (1, 0) if (open.is_round || !open.is_bracketed) && !open.holds_more_than_rows => {
                open.largest_row.clone()
            }
            (0, 0) if is_plain && open.values > 0 => list(0),
            (0, 1) if is_plain => list(1),
            (rows, strings) => {
                let found = if is_plain { list(rows + strings) } else { open.largest_row.clone() };
                self.lists.extend((found.tiles > 0).then_some(found));
                parent.holds_more_than_rows = true;
                return;
            }
        };
        if open.is_named || !open.is_bracketed {
            parent.holds_more_than_rows = true;
            self.lists.push(row);
        } else {
            (parent.rows, parent.tiles) = (parent.rows + 1, parent.tiles + row.tiles);
            if row.tiles > parent.largest_row.tiles {
                parent.largest_row = row;
            }
        }
    }

    /// Records an assignment such as `width = 5`.
    fn note_side(&mut self, key: &[u8], value: usize) {
        let is_any = |names: &[&str]| names.iter().any(|name| key.eq_ignore_ascii_case(name.as_bytes()));
        if is_any(&["width", "cols", "columns"]) {
            self.size.cols = Some(value);
        } else if is_any(&["height", "rows"]) {
            self.size.rows = Some(value);
        }
    }
}
