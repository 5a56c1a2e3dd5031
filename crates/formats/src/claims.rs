//! Ends that a file gives in a way that is not read, such as `endX = 4` or `Start: 1 1`.
//!
//! Such a file is refused wherever the end would otherwise be a guess, unless its numbers are those of
//! that guess.

use std::collections::BTreeSet;

use mazekit_error::{Message, Setting};
use mazekit_grid::Pos;

use crate::ReadError;
use crate::array::names_a_maze;
use crate::ends::{NAMES, named_by};
use crate::error::Cause;
use crate::symbol::{number, split};

/// Stands among a claim's numbers for an expression.
const UNREAD: usize = usize::MAX;
/// How many bytes after a name are looked at for its value.
const LOOKED_AT: usize = 120;
/// What may join the name of an end to make the name of one of its numbers.
const AXES: &str = "x y r c i j row col column";
/// The names that mean an end whatever they are given. `source` and `target` need a pair to show it.
const SURE_STEMS: &str = "start goal end exit finish entrance";
/// A value with one of these words in it is no place.
const NO_PLACES: &str =
    "none null nullptr nil true false time nanotime currenttimemillis clock now perf_counter";
/// What may follow the name of an end and leave its meaning as it is.
const FILLERS: &str = "s at is pos position point cell node loc location coord coords index idx";

/// One place in a text that gives numbers to an end, 0 for the start and 1 for the goal.
pub(crate) struct Claim {
    offset: usize,
    which: usize,
    numbers: Vec<usize>,
}

impl Claim {
    /// A claim that no guess agrees with.
    pub(crate) fn unread(offset: usize, which: usize) -> Self {
        Self { offset, which, numbers: vec![UNREAD] }
    }
}

/// For the start and the goal: all the numbers that are given to it, and the refusal at the first.
#[derive(Default)]
pub(crate) struct Claims([Option<(BTreeSet<usize>, ReadError)>; 2]);

impl Claims {
    /// `place` puts a cause at a claim's offset.
    pub(crate) fn add(
        &mut self,
        found: impl IntoIterator<Item = Claim>,
        place: impl Fn(usize, Cause) -> ReadError,
    ) {
        for Claim { offset, which, numbers } in found {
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

/// The claims in some prose or source code.
pub(crate) fn found_in(text: &[u8]) -> impl Iterator<Item = Claim> {
    names(text).flat_map(|(offset, name)| {
        let tail = &text[offset + name.len()..];
        let tail = &tail[..tail.len().min(LOOKED_AT)];
        let (line, name) = (first_line(tail), str::from_utf8(name).unwrap_or_default().to_lowercase());
        let claim = |which, numbers: Option<_>| {
            Vec::from_iter(numbers.map(|numbers| Claim { offset, which, numbers }))
        };
        match (end_in_name(&name), name.as_bytes()) {
            (Some((which, has_axis)), _) => {
                let is_end = has_axis || SURE_STEMS.split(' ').any(|stem| name.starts_with(stem));
                claim(
                    which,
                    pair(line).or_else(|| listed(tail, has_axis)).or_else(|| single(line).filter(|_| is_end)),
                )
            }
            // `sx` and `ey` also name all kinds of other things, so only a number counts.
            (_, [end @ (b's' | b'e' | b'g' | b't'), b'x' | b'y' | b'r' | b'c']) => {
                claim(usize::from(*end != b's'), listed(line, true))
            }
            // As in `solve(maze, (0, 0), (4, 4))`.
            _ if line.starts_with(b",") && (names_a_maze(&name) || name == "mat") => both_ends(line, offset),
            _ => Vec::new(),
        }
    })
}

/// The claims at `offset` to the start and the goal, if a text is four numbers and no other word.
pub(crate) fn both_ends(text: &[u8], offset: usize) -> Vec<Claim> {
    let numbers: Option<Vec<usize>> = names(text).take(5).map(|(_, word)| number(word)).collect();
    let four = numbers.filter(|numbers| numbers.len() == 4).unwrap_or_default();
    four.chunks(2).enumerate().map(|(which, pair)| Claim { offset, which, numbers: pair.into() }).collect()
}

fn first_line(text: &[u8]) -> &[u8] {
    text.split(|byte| b"\r\n;#".contains(byte)).next().unwrap_or_default().trim_ascii_end()
}

fn names(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> + Clone {
    split(text, |_, symbol| !symbol.is_alphanumeric() && symbol != '_')
}

/// The end that a name such as `exit`, `startPos` or `x_end` is for, and whether it is for one axis.
/// `start_time` and `exitCode` are for none.
fn end_in_name(name: &str) -> Option<(usize, bool)> {
    let name = Some(name).filter(|name| name.len() > 1)?.replace('_', "");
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

/// What the rest of a name's line assigns to it.
fn assigned(line: &[u8]) -> Option<&str> {
    let line = line.utf8_chunks().next()?.valid();
    let (target, value) = line.split_once('=').filter(|(_, value)| !value.starts_with('=')).unzip();
    // Between a name and its `=` there may be a type or a size, as in `start: Pos =` and `start[2] =`.
    let is_target = |it: &str| it.trim().is_empty() || it.starts_with([':', '[']) && !it.contains(['(', ')']);
    // After a bare name and a `:`, words are likelier a type or a statement, unless they do a sum.
    let has_digit = |value: &str| {
        let first = value.split([',', ')']).next().unwrap_or_default().trim_start();
        first.contains(char::is_numeric)
            && (!first.starts_with(char::is_alphabetic) || first.contains(['-', '/']))
    };
    let after_colon = || line.trim_start_matches(['"', '\'', ' ']).strip_prefix(':');
    value
        .filter(|_| target.is_some_and(is_target))
        .or_else(|| after_colon().filter(|value| line.starts_with(['"', '\'']) || has_digit(value)))
}

fn value_of(item: &str) -> usize {
    number(item.trim().trim_end_matches(".0").as_bytes()).unwrap_or(UNREAD)
}

/// The first two items of a value in brackets.
fn pair(line: &[u8]) -> Option<Vec<usize>> {
    let (first, rest) = assigned(line)?.split_once(',')?;
    let items = [first.rsplit(['(', '[', '{']).next()?, rest.split([',', ')', ']', '}']).next()?];
    let is_open = first.matches(['(', '[', '{']).count() > first.matches([')', ']', '}']).count();
    is_open.then(|| items.map(|item| item.rsplit([':', '=']).next().map_or(UNREAD, value_of)).into())
}

/// A value that is no pair, unless it plainly is no place or only repeats another name of an end.
fn single(line: &[u8]) -> Option<Vec<usize>> {
    let value = assigned(line)?.split([',', '}']).next()?.trim_end_matches([')', ':', ' ']).trim_start();
    let mut words = names(value.as_bytes()).map(|(_, word)| String::from_utf8_lossy(word).to_lowercase());
    let is_placeless = |word: String| is_in(NO_PLACES, word.as_bytes()) || end_in_name(&word).is_some();
    // A number or a string alone is a counter or a text, as in `exit: 3 steps`, except under a JSON key.
    let is_prose = line.starts_with(b":") && value.starts_with(char::is_numeric);
    let is_plain = is_prose || value_of(value) != UNREAD || value.starts_with(['"', '\'']);
    let is_key = line.starts_with(b"\"");
    let is_corner = ["top-left", "bottom-right"].contains(&value.trim_matches('"'));
    (words.clone().next().is_some() && !words.any(is_placeless) && (is_key || !is_plain) && !is_corner)
        .then(|| vec![value_of(value)])
}

/// The numbers that follow a name with nothing but punctuation and words such as `row` between.
fn listed(tail: &[u8], mut has_axis: bool) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    // In `start[0]`, `f(start, 1)` and `start_x + 1` the name is only used.
    let first_line = first_line(tail);
    let tail = match first_line {
        [b'[' | b',', ..] | [b' ', b'=', b'=', ..] | [b'=', b'=', ..] => return None,
        // YAML has the numbers on the next lines.
        b":" => tail,
        // An operator makes the value an expression.
        _ if assigned(first_line)
            .is_some_and(|it| it.split(',').take(1).any(|it| it.contains(['+', '-', '*', '/']))) =>
        {
            return None;
        }
        _ => first_line.split(|byte| b")]}+-*/<>!?".contains(byte)).next()?,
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
