//! A maze as a list in JSON or source code, or as NumPy prints it.

mod lexer;
mod survey;

use std::collections::VecDeque;

use mazekit_grid::{Maze, Pos, TileGrid};

use self::lexer::{Token, tokens};
use self::survey::{List, Size, names_a_maze, survey};
use crate::input::Input;
use crate::source::Line;
use crate::symbol::{Symbol, chars, counted};
use crate::text::{Flaw, is_title, not_a_tile};
use crate::tiles::Rows;
use crate::{Format, ReadError, ends, json};

/// The mazes of the text being read, which ends with line `last`.
#[derive(Default)]
pub(crate) struct Pending {
    mazes: VecDeque<(List, [Option<Pos>; 2])>,
    last: Option<Line>,
}

/// Whether a line opens a list of tiles or rows, or is one row in quotes.
pub(crate) fn begins(input: &mut Input, line: Line) -> Result<bool, ReadError> {
    let text = input.source.text(line);
    if text.is_ascii() && memchr::memchr3(b'[', b'{', b'(', text).is_none() && !text.contains(&b'"') {
        return Ok(false);
    }
    let first: Vec<Token> = tokens(text).map(|(_, token)| token).take(64).collect();
    let is_tile = |word| Symbol::of_word(word).is_some();
    let opens = |(nth, token): (usize, &Token)| match (token, &first[nth + 1..]) {
        (Token::Open { .. }, [] | [Token::Open { .. } | Token::Quoted(_), ..]) => true,
        // Within a line, a pair is more often a position.
        (Token::Open { bracket, .. }, [_, _, Token::Close, ..]) if nth > 0 || *bracket == '(' => false,
        (Token::Open { bracket, .. }, [Token::Word(a), Token::Word(b), ..]) => {
            is_tile(a) && is_tile(b) && (nth == 0 || *bracket != '(')
        }
        (Token::Open { bracket: '[' | '{', .. }, [Token::Word(_), Token::Assign, ..]) => nth == 0,
        _ => false,
    };
    let is_quoted_row = match first[..] {
        [Token::Quoted(row)]
        | [Token::Quoted(row), Token::Word(b"+")]
        | [Token::Word(b"+" | b"-"), Token::Quoted(row)] => {
            row.len() > 1 && !is_title(&unescaped(row), &input.rows.legend)
        }
        _ => false,
    };
    // With named walls, brackets may be tiles.
    let is_wall = |bracket| input.options.wall.as_ref().is_some_and(|walls| walls.contains(bracket));
    Ok(!"[{(".chars().any(is_wall) && (is_quoted_row || first.iter().enumerate().any(opens)))
}

pub(crate) fn read(input: &mut Input, maze: &mut Maze) -> Result<bool, ReadError> {
    if input.arrays.mazes.is_empty() {
        if let Some(last) = input.arrays.last.take() {
            input.source.pass(last);
        }
        let Some((last, is_ours)) = next_text(input)? else { return Ok(false) };
        if is_ours {
            return json::read(input, last, maze);
        }
        input.arrays = pick_mazes(input, last)?;
    }
    let (Some((list, ends)), Some(last)) = (input.arrays.mazes.pop_front(), input.arrays.last) else {
        return Ok(false);
    };
    let Input { source, rows, .. } = input;
    let text = &source.text_through(last)[list.span.clone()];
    let read = maze.refill_tiles(|tiles| read_list(text, &list, rows, tiles));
    read.map_err(|(offset, cause)| source.fail_ahead(list.span.start + offset, cause))?;
    let mut clues = input.finish_rows(maze)?;
    for (which, (name, flags)) in ends::NAMES.into_iter().zip(input.options.ends()).enumerate() {
        if let Some(end) = ends[which].filter(|_| flags.is_empty()) {
            clues.stated[which] = Some(vec![end]);
            input.notes.say(name, || {
                format!("the file's {name} was read as row {}, column {}, from 0", end.row, end.col)
            });
        }
    }
    input.format = Some(Format::Array);
    input.finish(maze, &clues)
}

/// The last line of the next JSON object or, failing that, of the file; and whether the object is ours.
fn next_text(input: &mut Input) -> Result<Option<(Line, bool)>, ReadError> {
    while let Some(fence) = input.source.filled_line()?
        && input.source.text(fence).starts_with(b"```")
    {
        input.source.pass(fence);
    }
    let Some(mut line) = input.source.filled_line()? else { return Ok(None) };
    let first = input.source.text(line).trim_ascii();
    if json::is_whole(first) {
        return Ok(Some((line, true)));
    }
    let (is_object, mut depth, mut has_keys, mut is_ours) = (first.starts_with(b"{"), 0_usize, false, false);
    loop {
        let mut before = Token::Break;
        for (_, token) in tokens(input.source.text(line)).take_while(|_| is_object) {
            depth = token.depth_after(depth);
            has_keys |= token == Token::Assign;
            is_ours |= (depth, before, token) == (1, Token::Quoted(&json::KEY[1..8]), Token::Assign);
            before = token;
        }
        match if has_keys && depth == 0 { None } else { input.source.line_after(line)? } {
            Some(next) => line = next,
            None => return Ok(Some((line, is_ours))),
        }
    }
}

/// The likeliest list, and all others of its name.
fn pick_mazes(input: &mut Input, last: Line) -> Result<Pending, ReadError> {
    let source = &input.source;
    let found =
        survey(source.text_through(last)).map_err(|(offset, cause)| source.fail_ahead(offset, cause))?;
    // Pairs are more often a route, a size or the four directions than a maze.
    let is_wide = |list: &List| list.tiles > 2 * list.rows.max(1);
    let best = found
        .lists
        .iter()
        .rev()
        .max_by_key(|list| (is_wide(list), names_a_maze(&list.name) && list.rows > 0, list.tiles));
    let best = best.ok_or_else(|| source.fail_ahead(0, "found no list of rows"))?.clone();
    let is_sibling = |list: &List| {
        list.name == best.name && list.rows > 0 && best.rows > 0 && is_wide(list) == is_wide(&best)
    };
    let (mazes, others): (Vec<_>, Vec<_>) =
        found.lists.into_iter().partition(|list| list.span == best.span || is_sibling(list));
    if others.iter().any(|list| is_wide(list) && list.rows > 1) {
        input.notes.say("lists", || {
            format!("of several lists of rows, only `{}` was read", best.name.escape_debug())
        });
    }
    if let Some(ends) = found.ends.iter().find(|ends| ends.len() > 1 && ends.len() != mazes.len())
        && (input.options.starts.is_empty() || input.options.goals.is_empty())
    {
        let cause =
            format!("both {} and {} are given for one end: choose with --start and --goal", ends[0], ends[1]);
        return Err(source.fail(cause));
    }
    for (which, name) in ends::NAMES.into_iter().enumerate() {
        if let Some(key) = &found.end_keys[which]
            && found.ends[which].is_empty()
            && input.options.ends()[which].is_empty()
        {
            input
                .notes
                .say(name, || format!("{key} is no pair in brackets, and was not read: give --{name}"));
        }
    }
    let ends = |nth: usize| found.ends.each_ref().map(|ends| ends.get(nth).or(ends.first()).copied());
    let mazes = mazes
        .into_iter()
        .enumerate()
        .map(|(nth, list)| {
            (
                List { size: if list.size == Size::default() { found.size } else { list.size }, ..list },
                ends(nth),
            )
        })
        .collect();
    Ok(Pending { mazes, last: Some(last) })
}

fn read_list(text: &[u8], list: &List, rows: &mut Rows, tiles: &mut TileGrid) -> Result<(), Flaw> {
    rows.begin();
    let is_flat = list.rows == 0;
    let side = Some(list.tiles.isqrt()).filter(|side| list.size.is_square && side * side == list.tiles);
    let declared_cols = list.size.cols.or(side).filter(|&cols| is_flat && cols > 0);
    let (mut row_start, mut depth, mut is_string) = (0, 0_usize, false);
    let mut end_row = |rows: &mut Rows, start: usize, is_string: bool| {
        let (len, cols) = (rows.len(), declared_cols.unwrap_or(rows.width()));
        // Only strings with a blank floor can have lost their ends.
        if len != cols && cols > 0 && !(is_string && rows.met.blank) {
            return Err((start, format!("this row has {}, but should have {cols}", counted(len, "tile"))));
        }
        rows.keep(len, tiles).map_err(|error| (start, error.to_string()))
    };
    for (offset, token) in tokens(text).chain([(text.len(), Token::Close)]) {
        row_start = if rows.len() == 0 { offset } else { row_start };
        depth = token.depth_after(depth);
        let push = |rows: &mut Rows, symbol| rows.push(symbol).map_err(|cause| (offset, cause));
        let ends_row = match token {
            Token::Open { .. } | Token::Assign | Token::Define => false,
            Token::Close => true,
            Token::Break => is_flat && declared_cols.is_none(),
            // Between rows, words are only syntax, such as `new` or `vec!`.
            Token::Word(_) if !is_flat && depth <= usize::from(list.is_bracketed) => false,
            Token::Word(word) => {
                push(rows, Symbol::of_word(word).ok_or_else(|| (offset, not_a_tile(word)))?)?;
                Some(rows.len()) == declared_cols
            }
            Token::Quoted(string) => {
                let string = unescaped(string);
                is_string = chars(&string).nth(1).is_some();
                for (_, symbol) in chars(&string).chain(string.is_empty().then_some((0, ' '))) {
                    match symbol {
                        '\n' | '\r' if rows.len() > 0 => end_row(rows, offset, true)?,
                        '\n' | '\r' => {}
                        _ => push(rows, Symbol::Char(symbol))?,
                    }
                }
                is_string || Some(rows.len()) == declared_cols
            }
        };
        if ends_row && rows.len() > 0 {
            end_row(rows, row_start, is_string)?;
        }
    }
    match (rows.count(), list.size.rows.filter(|_| declared_cols.is_some())) {
        (0, _) => Err((0, "this list holds no tiles".into())),
        (count, Some(declared)) if count != declared => {
            Err((0, format!("this list has {}, but {declared} are declared", counted(count, "row"))))
        }
        (count, _) if is_flat && declared_cols.is_none() && (count == 1 || rows.width() == 1) => Err((
            0,
            "this flat list does not show its rows: put each on a line, or in brackets, of its own".into(),
        )),
        _ => Ok(()),
    }
}

fn unescaped(string: &[u8]) -> std::borrow::Cow<'_, [u8]> {
    let decode = || serde_json::from_slice::<String>(&[b"\"", string, b"\""].concat()).ok();
    string.contains(&b'\\').then(decode).flatten().map_or(string.into(), |text| text.into_bytes().into())
}
