//! Reads a maze that is written as a list in JSON or source code, or as NumPy prints it.

mod choice;
mod lexer;
mod lists;

use std::collections::VecDeque;

use mazekit_error::{Message, Setting};
use mazekit_grid::{Maze, Pos, TileGrid};

pub(crate) use self::lists::names_a_maze;

use self::choice::Contents;
use self::lexer::{Token, tokens};
use self::lists::{DeclaredSize, List, ListsAndEnds, find_lists};
use crate::error::Cause;
use crate::input::ReaderInput;
use crate::source::Line;
use crate::symbol::{Symbol, chars, counted};
use crate::text::{OffsetCause, is_title, not_a_tile};
use crate::tiles::Rows;
use crate::{Format, ReadError, claims, ends, json};

/// The mazes that were found in the current text and have not been read yet, each with its ends.
/// The text ends with line `last`.
#[derive(Default)]
pub(crate) struct PendingArrays {
    mazes: VecDeque<(List, [Option<Pos>; 2])>,
    last: Option<Line>,
}

/// Whether a line opens a list of tiles or rows, or is one row in quotes.
pub(crate) fn begins(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    let text = input.source.text(line);
    if text.is_ascii() && memchr::memchr3(b'[', b'{', b'(', text).is_none() && !text.contains(&b'"') {
        return Ok(false);
    }
    let first: Vec<Token> = tokens(text).map(|(_, token)| token).take(64).collect();
    let is_tile = |word| input.rows.legend.word_parser()(word).is_some();
    let opens = |(nth, token): (usize, &Token)| match (token, &first[nth + 1..]) {
        (Token::Open { .. }, [] | [Token::Open { .. } | Token::Quoted(_), ..]) => true,
        // Two values in round brackets, or in the middle of a line, are more often a position than a row.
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
    // A bracket that the caller names is a tile.
    let is_named = |bracket: char| input.rows.legend.is_named(bracket.into());
    Ok(!"[{(".chars().any(is_named) && (is_quoted_row || first.iter().enumerate().any(opens)))
}

pub(crate) fn read(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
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
    let ReaderInput { source, rows, arrays, options, .. } = input;
    // The lists that would each be a maze are the layers of one.
    let layers = arrays.mazes.drain(..if options.layers { arrays.mazes.len() } else { 0 }).map(|next| next.0);
    rows.begin();
    maze.refill_tiles(|tiles| {
        let mut layer_rows = None;
        std::iter::once(list).chain(layers).try_for_each(|list| {
            let read = read_list(&source.text_through(last)[list.span.clone()], &list, rows, tiles);
            let fail = |(offset, cause)| source.fail_ahead(list.span.start + offset, cause);
            let count = read.map_err(fail)?;
            rows.set_layer_rows(count);
            match *layer_rows.get_or_insert(count) {
                first if first == count => Ok(()),
                first => Err(fail((
                    0,
                    format!("this layer has {}, but the first has {first}", counted(count, "row")).into(),
                ))),
            }
        })
    })?;
    let mut hints = input.finish_rows(maze)?;
    for (which, (name, given)) in ends::NAMES.into_iter().zip(input.options.ends()).enumerate() {
        if let Some(end) = ends[which].filter(|_| given.is_empty() && !input.options.layers) {
            hints.stated[which] = Some(vec![end]);
            input.notes.say(name, || {
                format!("the file's {name} was read as row {}, column {}, from 0", end.row, end.col)
            });
        }
    }
    input.format = Some(Format::Array);
    input.finish(maze, &hints)
}

/// Finds the last line of the next JSON object or, if the text is no object, of the file. Also says
/// whether the object is in our own format.
fn next_text(input: &mut ReaderInput) -> Result<Option<(Line, bool)>, ReadError> {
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

/// Finds the mazes of the text that ends with line `last`, and their ends.
fn pick_mazes(input: &mut ReaderInput, last: Line) -> Result<PendingArrays, ReadError> {
    let (source, text) = (&input.source, input.source.text_through(last));
    let located = |(offset, cause): OffsetCause| source.fail_ahead(offset, cause);
    let ListsAndEnds { mut lists, ends: named, size } =
        find_lists(text, input.rows.legend.word_parser()).map_err(located)?;
    lists.iter_mut().filter(|list| list.size == DeclaredSize::default()).for_each(|list| list.size = size);
    let try_read = |list: &List| {
        let (mut rows, mut tiles) =
            (Rows::new(input.rows.legend.clone(), &input.options), TileGrid::open(1, 1).ok()?);
        read_list(&text[list.span.clone()], list, &mut rows, &mut tiles).ok()?;
        let has_walls = || tiles.layout().positions().any(|pos| !tiles.is_floor(pos));
        (rows.count() > 1).then(|| Contents { has_walls: has_walls() })
    };
    let (mazes, others) = choice::choose(lists, input.options.pick.as_deref(), try_read).map_err(located)?;
    if input.options.pick.is_none() && others.iter().any(|list| list.is_wide() && list.rows > 1) {
        input.notes.say("lists", || {
            format!("of several lists of rows, only `{}` was read", mazes[0].name.escape_debug())
        });
    }
    for (which, pairs) in named.iter().enumerate() {
        if let Some(other) = pairs.iter().find(|&&pair| pair != pairs[0])
            && pairs.len() != mazes.len()
            && input.options.ends()[which].is_empty()
        {
            let name = ends::NAMES[which];
            let doubt = format!("both {} and {other} are given for the {name}: choose with ", pairs[0]);
            return Err(source.fail(Cause::ambiguous(Message::from(doubt) + Setting::new(name))));
        }
    }
    // The lists themselves name nothing, and may be long.
    let mut spans =
        Vec::from_iter(mazes.iter().map(|list| list.span.clone()).chain(Some(text.len()..text.len())));
    spans.sort_by_key(|span| span.start);
    spans.into_iter().fold(0, |from, span| {
        let between = text.get(from..span.start).unwrap_or_default();
        input.claims.add(claims::found_in(between), |offset, cause| source.fail_ahead(from + offset, cause));
        span.end
    });
    let ends = |nth: usize| named.each_ref().map(|pairs| pairs.get(nth).or(pairs.first()).copied());
    let mazes = mazes.into_iter().enumerate().map(|(nth, list)| (list, ends(nth))).collect();
    Ok(PendingArrays { mazes, last: Some(last) })
}

/// Reads the tiles of one list. A flat list is cut into rows by its declared width or, if it has
/// none, by its line breaks. Returns the number of its rows.
fn read_list(text: &[u8], list: &List, rows: &mut Rows, tiles: &mut TileGrid) -> Result<usize, OffsetCause> {
    let rows_before = rows.count();
    let is_flat = list.rows == 0;
    let side = Some(list.tiles.isqrt()).filter(|side| list.size.is_square && side * side == list.tiles);
    let declared_cols = list.size.cols.or(side).filter(|&cols| is_flat && cols > 0);
    let (mut row_start, mut depth, mut is_string) = (0, 0_usize, false);
    let mut end_row = |rows: &mut Rows, start: usize, is_string: bool| {
        let (len, cols) = (rows.len(), declared_cols.unwrap_or(rows.width()));
        // A short row is allowed only in strings whose floor is blanks, which may have been trimmed.
        if len != cols && cols > 0 && !(is_string && rows.seen.blank) {
            return Err((
                start,
                format!("this row has {}, but should have {cols}", counted(len, "tile")).into(),
            ));
        }
        rows.keep(len, tiles).map_err(|error| (start, Cause::from(error)))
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
                push(rows, rows.legend.word_parser()(word).ok_or_else(|| (offset, not_a_tile(word)))?)?;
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
    match (rows.count() - rows_before, list.size.rows.filter(|_| declared_cols.is_some())) {
        (0, _) => Err((0, "this list holds no tiles".into())),
        (count, Some(declared)) if count != declared => {
            Err((0, format!("this list has {}, but {declared} are declared", counted(count, "row")).into()))
        }
        (count, _) if is_flat && declared_cols.is_none() && (count == 1 || rows.width() == 1) => Err((
            0,
            "this flat list does not show its rows: put each on a line, or in brackets, of its own".into(),
        )),
        (count, _) => Ok(count),
    }
}

/// The string with its JSON escapes resolved. If they are not valid, it is left as it is.
fn unescaped(string: &[u8]) -> std::borrow::Cow<'_, [u8]> {
    let decode = || serde_json::from_slice::<String>(&[b"\"", string, b"\""].concat()).ok();
    string.contains(&b'\\').then(decode).flatten().map_or(string.into(), |text| text.into_bytes().into())
}
