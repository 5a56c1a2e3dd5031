//! Ends that a file gives in a way that is not read, such as `endX = 4` or `Start: 1 1`.
//!
//! Such a file is refused wherever the end would otherwise be a guess, unless its numbers are those of
//! that guess.

use std::collections::BTreeSet;

use mazekit_error::{Message, Setting};
use mazekit_grid::Pos;

use crate::ReadError;
use crate::ends::{NAMES, named_by};
use crate::error::Cause;
use crate::symbol::{number, split};

/// Stands among a claim's numbers for an expression.
const UNREAD: usize = usize::MAX;
/// How many bytes after a name are looked at for its value.
const LOOKED_AT: usize = 120;
/// What may join the name of an end to make the name of one of its numbers.
const AXES: &str = "x y r c i j row col column";
/// What may follow the name of an end and leave its meaning as it is.
const FILLERS: &str = "s at is pos position point cell node loc location coord coords index idx";

/// For the start and the goal: all the numbers that are given to it, and the refusal at the first.
#[derive(Default)]
pub(crate) struct Claims([Option<(BTreeSet<usize>, ReadError)>; 2]);

impl Claims {
    /// Takes those in some prose or source code. `place` puts a cause at an offset in that text.
    pub(crate) fn add(&mut self, text: &[u8], place: impl Fn(usize, Cause) -> ReadError) {
        for (offset, which, numbers) in found_in(text) {
            let refusal = || {
                let cause =
                    format!("this seems to give the {}, in a way that is not read: give ", NAMES[which]);
                place(
                    offset,
                    Cause::ambiguous(Message::from(cause) + Setting::new(NAMES[which]).set_to("ROW,COL")),
                )
            };
            self.0[which].get_or_insert_with(|| (BTreeSet::new(), refusal())).0.extend(numbers);
        }
    }

    /// Fails if a claim is at odds with an end that was guessed. The claims are then forgotten.
    pub(crate) fn check(&mut self, guessed: [Option<Pos>; 2]) -> Result<(), ReadError> {
        let claims = std::mem::take(&mut self.0);
        let first_misfit = |origin: usize| {
            (0..2).find(|&which| match (&claims[which], guessed[which]) {
                (Some((numbers, _)), Some(end)) => *numbers != [end.row + origin, end.col + origin].into(),
                _ => false,
            })
        };
        // A start of 1,1 fits either way of counting, so only a goal can show that the file counts from 1.
        let counts_from_one = claims[1].is_some() && guessed[1].is_some() && first_misfit(1).is_none();
        let misfit = first_misfit(0).filter(|_| !counts_from_one);
        misfit.and_then(|which| claims.into_iter().nth(which)?).map_or(Ok(()), |(_, refusal)| Err(refusal))
    }
}

/// Each name of an end that is given something: its offset, which end it is, and the numbers.
pub(crate) fn found_in(text: &[u8]) -> impl Iterator<Item = (usize, usize, Vec<usize>)> {
    names(text).filter_map(|(offset, name)| {
        let (which, has_axis) = end_in_name(name)?;
        let tail = &text[offset + name.len()..];
        let tail = &tail[..tail.len().min(LOOKED_AT)];
        Some((offset, which, assigned(tail, has_axis).or_else(|| listed(tail, has_axis))?))
    })
}

fn names(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    split(text, |_, symbol| !symbol.is_alphanumeric() && symbol != '_')
}

/// The end that a name such as `exit`, `startPos` or `x_end` is for, and whether it is for one axis.
/// `start_time` and `exitCode` are for none.
fn end_in_name(name: &[u8]) -> Option<(usize, bool)> {
    let name = str::from_utf8(name).ok().filter(|name| name.len() > 1)?.replace('_', "").to_lowercase();
    let bare = |name: &str| {
        let (which, tail) = named_by(name.as_bytes())?;
        let endings = ["", "ance", "y", "ination", "ing", "ning"];
        let mut rests = endings.iter().filter_map(|ending| tail.strip_prefix(ending.as_bytes()));
        rests.any(|rest| rest.is_empty() || is_in(FILLERS, rest)).then_some(which)
    };
    let mut without_axis =
        AXES.split(' ').flat_map(|axis| [name.strip_suffix(axis), name.strip_prefix(axis)]);
    let whole = || bare(&name).or(["from", "to"].iter().position(|&known| name == known));
    without_axis.find_map(|name| Some((bare(name?)?, true))).or_else(|| Some((whole()?, false)))
}

/// The numbers of a value in code that is a pair in brackets, or an expression for one axis.
fn assigned(tail: &[u8], has_axis: bool) -> Option<Vec<usize>> {
    let line = String::from_utf8_lossy(tail.split(|byte| b"\r\n;#".contains(byte)).next()?);
    let (target, value) = line.split_once('=').filter(|(_, value)| !value.starts_with('=')).unzip();
    // Between a name and its `=` there may be a type or a size, as in `start: Pos =` and `start[2] =`.
    let is_target = |it: &str| it.trim().is_empty() || it.starts_with([':', '[']) && !it.contains(['(', ')']);
    let value = match value.filter(|_| target.is_some_and(is_target)) {
        Some(value) => value,
        // After a `:` and with no digit in it, a value is likelier a type or a statement.
        None => line
            .trim_start_matches(['"', '\'', ' '])
            .strip_prefix(':')
            .filter(|it| it.split([',', ')']).next().is_some_and(|first| first.contains(char::is_numeric)))?,
    };
    let (first, rest) = value.split_once(',').unwrap_or((value, ""));
    let value_of = |item: &str| number(item.trim().trim_end_matches(".0").as_bytes()).unwrap_or(UNREAD);
    let is_pair = first.matches(['(', '[', '{']).count() > first.matches([')', ']', '}']).count();
    if is_pair {
        let items = [first.rsplit(['(', '[', '{']).next()?, rest.split([',', ')', ']', '}']).next()?];
        return Some(items.map(|item| item.rsplit([':', '=']).next().map_or(UNREAD, value_of)).into());
    }
    let is_copy = names(first.as_bytes()).any(|(_, name)| end_in_name(name).is_some());
    let is_expression = value_of(first.trim_end_matches([')', '}', ' ']).trim_matches([' ', '"'])) == UNREAD;
    (has_axis && is_expression && !is_copy).then(|| vec![UNREAD])
}

/// The numbers that follow a name with nothing but punctuation and words such as `row` between.
fn listed(tail: &[u8], mut has_axis: bool) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    // In `start[0]`, `f(start, 1)` and `start_x + 1` the name is only used.
    let first_line = tail.split(|byte| b"\r\n".contains(byte)).next()?.trim_ascii_end();
    let tail = match first_line {
        [b'[' | b',', ..] | [b' ', b'=', b'=', ..] | [b'=', b'=', ..] => return None,
        // YAML has the numbers on the next lines.
        b":" => tail,
        _ => first_line.split(|byte| b")]}+-*/<>!?;".contains(byte)).next()?,
    };
    for (_, word) in names(tail) {
        has_axis |= is_in(AXES, word) && numbers.is_empty();
        match number(word) {
            Some(number) => numbers.push(number),
            None if is_in(AXES, word) || is_in(FILLERS, word) => {}
            None => break,
        }
    }
    (numbers.len() == 2 || numbers.len() == 1 && has_axis).then_some(numbers)
}

fn is_in(words: &str, word: &[u8]) -> bool {
    words.split(' ').any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
}
