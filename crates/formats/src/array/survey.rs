//! Finding the lists that could be a maze, and the pairs that could be its ends.

use std::collections::HashMap;
use std::ops::Range;

use mazekit_grid::Pos;

use super::lexer::{Token, tokens};
use crate::ends::named_by;
use crate::input::quoted;
use crate::symbol::{Symbol, number};

/// Brackets inside brackets. Real files have a handful.
const DEEPEST: usize = 64;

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
    pub(super) size: Size,
}

#[derive(Default)]
pub(super) struct Survey {
    pub(super) lists: Vec<List>,
    /// The pairs that are named as a start, and as a goal.
    pub(super) ends: [Vec<Pos>; 2],
    /// The first name of each end that is given a number in any form, quoted for a message.
    pub(super) end_keys: [Option<String>; 2],
    /// What `width` and `height`, or `reshape`, say.
    pub(super) size: Size,
}

/// The shape that a text gives a flat list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) rows: Option<usize>,
    pub(super) cols: Option<usize>,
    /// As in `[N][N]`, whatever `N` is.
    pub(super) is_square: bool,
}

/// A bracket that is still open.
#[derive(Default)]
struct Frame<'a> {
    start: usize,
    is_bracketed: bool,
    size: Size,
    name: &'a [u8],
    /// Whether the name is its own and on its line, which no row's is.
    is_named: bool,
    follows_name: bool,
    is_round: bool,
    /// The first name assigned inside it, which makes it an object or a block.
    first_key: Option<&'a [u8]>,
    values: usize,
    numbers: Vec<usize>,
    tiles: usize,
    strings: usize,
    rows: usize,
    holds_more_than_rows: bool,
    /// Its largest row, which stands alone if this turns out to be no list of rows.
    largest_row: List,
}

/// Fails with the offset of a bracket that is nested too deeply or never closed.
pub(super) fn survey(text: &[u8]) -> Result<Survey, (usize, &'static str)> {
    let (mut survey, mut outer, mut frame) = (Survey::default(), Vec::new(), Frame::default());
    let (mut last_word, mut key, mut is_on_key_line, mut is_defining) = (&b""[..], None, false, false);
    let (mut subscripts, mut subscript_end, mut constants) = (Vec::new(), usize::MAX, HashMap::new());
    let (mut before, mut next_key) = ([Token::Break; 2], None);
    for (offset, token) in tokens(text) {
        match token {
            Token::Open { .. } if outer.len() == DEEPEST => {
                return Err((offset, "the brackets are nested too deeply"));
            }
            Token::Open { bracket, follows_name } => {
                let is_next_subscript = bracket == '[' && offset == subscript_end;
                let inner = Frame {
                    start: offset,
                    is_bracketed: true,
                    size: declared(&subscripts, &constants),
                    name: key.unwrap_or(frame.name),
                    is_named: key.take().is_some() && is_on_key_line,
                    follows_name: follows_name
                        && bracket != '{'
                        && !(bracket == '(' && makes_list(last_word))
                        || is_next_subscript,
                    is_round: bracket == '(',
                    ..Frame::default()
                };
                subscripts.truncate(if is_next_subscript { 2 } else { 0 });
                outer.push((std::mem::replace(&mut frame, inner), last_word));
            }
            Token::Close => {
                let Some((parent, word_before)) = outer.pop() else { continue };
                let inner = std::mem::replace(&mut frame, parent);
                if inner.follows_name && !inner.is_round {
                    subscript_end = offset + 1;
                    subscripts.push(text[inner.start + 1..offset].trim_ascii());
                } else if let (b".reshape", &[rows, cols]) = (word_before, &inner.numbers[..]) {
                    survey.size = Size { rows: Some(rows), cols: Some(cols), is_square: false };
                }
                // In `new int[][] {`, the name waits for the next bracket.
                key = Some(inner.name)
                    .filter(|_| inner.is_named && inner.tiles + inner.values == 0)
                    .or(next_key.take());
                last_word = word_before;
                survey.close(inner, offset, &mut frame);
            }
            Token::Assign => {
                (key, is_on_key_line) = (Some(last_word), true);
                frame.first_key.get_or_insert(last_word);
                // As in `start, end = (0, 0), (4, 4)`.
                if let [Token::Word(first), Token::Word(second)] = before
                    && [first, second].iter().all(|name| named_by(name).is_some())
                {
                    (key, next_key) = (Some(first), Some(second));
                }
                if let Some(end) = named_by(last_word)
                    && text[offset..].iter().take(4).any(u8::is_ascii_digit)
                {
                    survey.end_keys[end].get_or_insert_with(|| quoted(last_word));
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
                survey.lists.push(List { span, name, tiles, rows, ..List::default() });
            }
            Token::Word(word) | Token::Quoted(word) => {
                let (value, is_quoted) =
                    (number(word.strip_suffix(b".0").unwrap_or(word)), matches!(token, Token::Quoted(_)));
                if let (Some(key), Some(value)) = (key.take_if(|_| value.is_some() || is_quoted), value) {
                    survey.note_side(key, value);
                    constants.insert(key, value);
                }
                frame.add(word, is_quoted, value);
                last_word = word;
            }
        }
        before = [before[1], token];
    }
    // A pasted function may lack its last brace, but a list that is cut short has lost rows.
    while let Some((mut parent, _)) = outer.pop() {
        if frame.first_key.is_none() && frame.tiles > 0 {
            return Err((frame.start, "this bracket is never closed"));
        }
        survey.close(frame, text.len(), &mut parent);
        frame = parent;
    }
    (frame.values, frame.first_key) = (0, None);
    survey.close(frame, text.len(), &mut Frame::default());
    Ok(survey)
}

fn lower(name: &[u8]) -> String {
    String::from_utf8_lossy(&name[..name.len().min(64)]).to_lowercase()
}

pub(super) fn names_a_maze(name: &str) -> bool {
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

fn declared(subscripts: &[&[u8]], constants: &HashMap<&[u8], usize>) -> Size {
    let &[rows, cols] = subscripts else { return Size::default() };
    let value = |side| number(side).or_else(|| constants.get(side).copied());
    Size { rows: value(rows), cols: value(cols), is_square: rows == cols && !rows.is_empty() }
}

impl Frame<'_> {
    fn add(&mut self, word: &[u8], is_quoted: bool, value: Option<usize>) {
        self.values += 1;
        if self.numbers.len() < 3 {
            self.numbers.extend(value);
        }
        match Symbol::of_word(word) {
            Some(Symbol::Char(_)) if !is_quoted || word.len() == 1 || !word.is_ascii() => self.tiles += 1,
            _ if is_quoted => (self.strings, self.tiles) = (self.strings + 1, self.tiles + word.len()),
            symbol => self.tiles += usize::from(symbol.is_some()),
        }
    }
}

impl Survey {
    fn close(&mut self, frame: Frame, end: usize, parent: &mut Frame) {
        let list = |rows| List {
            span: frame.start..end,
            name: lower(frame.name),
            tiles: frame.tiles,
            rows,
            is_bracketed: frame.is_bracketed,
            size: frame.size,
        };
        if let (true, &[first, second]) = (frame.is_named, &frame.numbers[..])
            && let Some(end) = named_by(frame.name)
        {
            let is_col_first =
                frame.first_key.is_some_and(|key| matches!(key.first(), Some(b'x' | b'X' | b'c' | b'C')));
            self.ends[end].push(if is_col_first { Pos::new(second, first) } else { Pos::new(first, second) });
        }
        let is_plain = frame.first_key.is_none() && !frame.holds_more_than_rows;
        let is_argument =
            frame.follows_name && frame.rows + frame.strings == 0 && !frame.holds_more_than_rows;
        let row = match (frame.rows, frame.strings) {
            _ if is_argument || frame.tiles == 0 && is_plain => return,
            // `array([0, 1])` is the list inside it.
            (1, 0) if (frame.is_round || !frame.is_bracketed) && !frame.holds_more_than_rows => {
                frame.largest_row.clone()
            }
            (0, 0) if is_plain && frame.values > 0 => list(0),
            (0, 1) if is_plain => list(1),
            (rows, strings) => {
                let found = if is_plain { list(rows + strings) } else { frame.largest_row.clone() };
                self.lists.extend((found.tiles > 0).then_some(found));
                parent.holds_more_than_rows = true;
                return;
            }
        };
        if frame.is_named || !frame.is_bracketed {
            parent.holds_more_than_rows = true;
            self.lists.push(row);
        } else {
            (parent.rows, parent.tiles) = (parent.rows + 1, parent.tiles + row.tiles);
            if row.tiles > parent.largest_row.tiles {
                parent.largest_row = row;
            }
        }
    }

    fn note_side(&mut self, key: &[u8], value: usize) {
        let is_any = |names: &[&str]| names.iter().any(|name| key.eq_ignore_ascii_case(name.as_bytes()));
        if is_any(&["width", "cols", "columns"]) {
            self.size.cols = Some(value);
        } else if is_any(&["height", "rows"]) {
            self.size.rows = Some(value);
        }
    }
}
