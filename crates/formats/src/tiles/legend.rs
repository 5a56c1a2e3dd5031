//! Which symbols are walls, floor and marks.

use mazekit_error::{ErrorKind, Setting};

use super::meanings::{self, Meaning, NamedMeaning};
use crate::error::Cause;
use crate::settings::{FLOOR, KEYS, PORTALS, WALL};
use crate::symbol::{EndMark, Symbol, plain};
use crate::text::dialect::StatedLayout;
use crate::{End, ReadOptions};

const USUAL_WALLS: &str = "1#%@Xx*+█▓■⬛";
const USUAL_FLOORS: &str = "0 .-O·□⬜";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Wall,
    Floor,
    /// Floor whose place matters to the ends.
    Mark,
    /// A wall whose place matters, because an end may be there.
    MarkedWall,
    /// Floor with a [`Meaning`], or a number among costs.
    Terrain,
    /// Neither named nor usual. [`Legend::others`] says what it is.
    Unknown,
}

#[derive(Clone, Debug)]
pub(crate) struct Legend {
    walls: Vec<Symbol>,
    floors: Vec<Symbol>,
    /// The symbols that are named as the start, and as the goal.
    ends: [Vec<Symbol>; 2],
    meanings: Vec<NamedMeaning>,
    /// Whether every number is a tile, and its own cost.
    pub(crate) is_weighted: bool,
    /// Whether letters such as `S` mark an end without being named.
    has_letters: bool,
    /// The marks of a judge's problem that may stand only once. Without a problem there is no
    /// list, and the case of a letter matters.
    problem_marks: Option<Vec<Symbol>>,
    /// The named symbols that no tile has been yet.
    unseen: Vec<(Setting, Symbol)>,
    /// The values such as `23`, which may name a number or each of its digits.
    lone_numbers: Vec<i64>,
    /// Whether reading stops at the first tile that is one of those numbers.
    pub(crate) is_trial: bool,
    /// The role of each ASCII character, worked out once.
    ascii: [Role; 128],
}

impl Legend {
    pub(crate) fn new(options: &ReadOptions) -> Self {
        let values = [&options.wall, &options.floor].map(|named| named.iter().flat_map(|it| it.split('\n')));
        let symbols = |named| symbols_of(named, options.weighted);
        let [walls, floors] = values.clone().map(|values| Vec::from_iter(values.flat_map(symbols)));
        // Bad meanings are refused before anything is read.
        let meanings = meanings::of_options(options).unwrap_or_default();
        let lone_numbers = values.into_iter().flatten().filter_map(integer).filter(|&number| number > 9);
        let unseen = walls.iter().map(|&wall| (WALL, wall)).chain(floors.iter().map(|&floor| (FLOOR, floor)));
        Self {
            unseen: unseen.chain(meanings.iter().map(|named| (named.2.clone(), named.0))).collect(),
            meanings,
            is_weighted: options.weighted,
            walls,
            floors,
            ends: options.ends().map(|ends| ends.iter().copied().filter_map(End::symbol).collect()),
            has_letters: !options.weighted,
            problem_marks: None,
            lone_numbers: lone_numbers.collect(),
            is_trial: false,
            ascii: [Role::Unknown; 128],
        }
        .tabulated()
    }

    /// For a judge's problem with this layout.
    pub(crate) fn with_problem(mut self, layout: StatedLayout) -> Self {
        let symbol = |byte: u8| Symbol::Char(byte.into());
        let marks = layout.ends.marks().map(|mark| mark.map(symbol));
        self.ends.iter_mut().zip(marks).for_each(|(ends, mark)| ends.extend(mark));
        let lone_marks =
            marks.into_iter().zip(layout.may_repeat).filter_map(|(mark, repeats)| mark.filter(|_| !repeats));
        self.problem_marks = Some(lone_marks.collect());
        if !layout.has_numbers {
            self.split_lone_numbers();
        }
        // The problem names these symbols, and no input need have them.
        self.unseen.retain(|unseen| layout.symbols.is_some() && [WALL, FLOOR].contains(&unseen.0));
        let [walls, floors] = [0, 1].map(|nth| Vec::from_iter(layout.symbols.map(|both| symbol(both[nth]))));
        self.with_terrain(&walls, &floors)
    }

    /// For a format with symbols of its own, in which no letter is a mark unless it is named. Walls or
    /// floor that the caller names replace these.
    pub(crate) fn with_terrain(mut self, walls: &[Symbol], floors: &[Symbol]) -> Self {
        if !self.is_given() {
            (self.walls, self.floors) = (walls.to_vec(), floors.to_vec());
        }
        self.has_letters = false;
        self.tabulated()
    }

    fn tabulated(mut self) -> Self {
        self.ascii = std::array::from_fn(|byte| self.look_up(Symbol::Char(char::from(byte as u8))));
        self
    }

    pub(crate) fn lone_numbers(&self) -> &[i64] {
        &self.lone_numbers
    }

    /// Makes each lone number stand for its digits too.
    pub(crate) fn split_lone_numbers(&mut self) {
        let lone = std::mem::take(&mut self.lone_numbers);
        let split = |symbol: Symbol| match symbol {
            Symbol::Number(number) if lone.contains(&number) => {
                number.to_string().chars().map(Symbol::Char).collect()
            }
            _ => vec![symbol],
        };
        for named in [&mut self.walls, &mut self.floors] {
            named.extend(Vec::from_iter(named.iter().copied().flat_map(split)));
        }
        let unseen =
            self.unseen.iter().flat_map(|(by, symbol)| split(*symbol).into_iter().map(|it| (by.clone(), it)));
        self.unseen = unseen.collect();
        *self = self.clone().tabulated();
    }

    /// Takes note that a tile has this symbol, and gives the symbol that it stands for.
    pub(crate) fn see(&mut self, mut symbol: Symbol) -> Result<Symbol, Cause> {
        match symbol {
            Symbol::Number(number) if self.is_trial && self.lone_numbers.contains(&number) => {
                return Err(Cause::new(ErrorKind::Interrupted, "the number is a tile"));
            }
            Symbol::Char(letter @ ('a'..='z' | 'A'..='Z')) if self.is_for_problem() => {
                let other_case = Symbol::Char(char::from(letter as u8 ^ 0x20));
                if !self.is_named(symbol) && self.is_named(other_case) {
                    symbol = other_case;
                }
            }
            _ => {}
        }
        if let Some(seen) = self.unseen.iter().find(|unseen| unseen.1 == symbol).map(|seen| seen.0.clone()) {
            // A list of keys or portals is an alphabet, of which a file need use only a part.
            self.unseen.retain(|unseen| {
                unseen.1 != symbol && !(unseen.0 == seen && [KEYS, PORTALS].contains(&seen))
            });
        }
        Ok(symbol)
    }

    /// The named symbols that no tile has been, each with the setting that names it.
    pub(crate) fn unseen(&self) -> impl Iterator<Item = (Setting, Symbol)> {
        self.unseen.iter().cloned()
    }

    /// The symbols that are named as floor, and would otherwise mark an end.
    pub(crate) fn floor_letters(&self) -> impl Iterator<Item = Symbol> {
        let is_letter = |&symbol: &Symbol| self.role(symbol) == Role::Mark && !self.is_named_end(symbol);
        self.floors
            .iter()
            .copied()
            .filter(is_letter)
            .filter(|symbol| !matches!(symbol, Symbol::Char('S' | 'E')))
    }

    /// What the options say that a symbol stands for.
    pub(crate) fn meanings_of(&self, symbol: Symbol) -> impl Iterator<Item = Meaning> {
        self.meanings.iter().filter(move |named| named.0 == symbol).map(|named| named.1)
    }

    pub(crate) fn is_named_wall(&self, symbol: Symbol) -> bool {
        self.walls.contains(&symbol)
    }

    /// The tile that a word between separators is.
    #[inline]
    pub(crate) fn word_parser(&self) -> fn(&[u8]) -> Option<Symbol> {
        if self.is_weighted { Symbol::of_value } else { Symbol::of_parted }
    }

    pub(crate) fn is_for_problem(&self) -> bool {
        self.problem_marks.is_some()
    }

    pub(crate) fn stands_once(&self, symbol: Symbol) -> bool {
        self.problem_marks.as_ref().is_some_and(|marks| marks.contains(&symbol))
    }

    /// The named symbols in words, such as "`1` (wall) or `0` (floor)".
    pub(crate) fn listed(&self) -> String {
        let kinds = [
            (&self.walls, "wall"),
            (&self.floors, "floor"),
            (&self.ends[0], "start"),
            (&self.ends[1], "goal"),
        ];
        let named = kinds.into_iter().filter(|kind| !kind.0.is_empty()).map(|(symbols, kind)| {
            format!("{} ({kind})", Vec::from_iter(symbols.iter().map(Symbol::to_string)).join(" "))
        });
        Vec::from_iter(named).join(" or ")
    }

    /// Whether walls or floor were named, so that nothing has to be guessed.
    pub(crate) fn is_given(&self) -> bool {
        self.is_weighted || !(self.walls.is_empty() && self.floors.is_empty())
    }

    /// What a symbol is that nothing names: the opposite of the one kind that was named.
    pub(crate) fn others(&self) -> Role {
        match (self.walls.is_empty(), self.floors.is_empty()) {
            _ if self.is_weighted => Role::Unknown,
            (false, true) => Role::Floor,
            (true, false) => Role::Wall,
            _ => Role::Unknown,
        }
    }

    /// Whether every symbol is a tile.
    pub(crate) fn allows_unknown(&self) -> bool {
        self.others() != Role::Unknown
    }

    pub(crate) fn is_named_end(&self, symbol: Symbol) -> bool {
        self.ends.iter().any(|ends| ends.contains(&symbol))
    }

    /// Whether a symbol is named as a wall, as floor or as an end, or has a meaning.
    pub(crate) fn is_named(&self, symbol: Symbol) -> bool {
        self.walls.contains(&symbol)
            || self.floors.contains(&symbol)
            || self.is_named_end(symbol)
            || self.meanings_of(symbol).next().is_some()
    }

    #[inline]
    pub(crate) fn role(&self, symbol: Symbol) -> Role {
        match symbol {
            Symbol::Char(symbol) if symbol.is_ascii() => self.ascii[symbol as usize],
            _ => self.look_up(symbol),
        }
    }

    fn look_up(&self, symbol: Symbol) -> Role {
        let is_in = |usual: &str| matches!(symbol, Symbol::Char(symbol) if usual.contains(symbol));
        let (cost, has_meaning) =
            (symbol.number().filter(|_| self.is_weighted), self.meanings_of(symbol).next().is_some());
        let is_wall = !has_meaning && (self.walls.contains(&symbol) || cost == Some(f64::INFINITY));
        let is_floor = self.floors.contains(&symbol);
        match EndMark::of(symbol).filter(|_| self.has_letters) {
            _ if self.is_named_end(symbol) => [Role::Mark, Role::MarkedWall][usize::from(is_wall)],
            _ if is_wall => Role::Wall,
            _ if has_meaning || cost.is_some() => Role::Terrain,
            // Where all but the floor is wall, a letter is a wall unless it turns out to be an end. Only
            // our own `S` and `E` stay floor when their end is moved to some other place.
            Some(mark) if self.others() == Role::Wall && !is_floor => {
                let is_ours = is_in("SE") && self.ends[usize::from(mark == EndMark::Goal)].is_empty();
                if is_ours { Role::Mark } else { Role::MarkedWall }
            }
            Some(_) => Role::Mark,
            None if is_floor => Role::Floor,
            None if !is_in(USUAL_WALLS) && !is_in(USUAL_FLOORS) => Role::Unknown,
            None if self.is_given() => self.others(),
            None if is_in(USUAL_WALLS) => Role::Wall,
            None => Role::Floor,
        }
    }
}

/// What one value of the caller's names: the numbers of a list such as `12,35`, or else each character.
/// Among costs the numbers need not be whole.
fn symbols_of(named: &str, is_weighted: bool) -> Vec<Symbol> {
    let value = |item: &str| {
        Symbol::of_value(item.trim().as_bytes()).filter(|it| is_weighted && it.number().is_some())
    };
    if let Some(values) = named.split(',').map(value).collect() {
        return values;
    }
    let numbers: Option<Vec<i64>> = match named.contains(',') {
        true => named.split(',').map(|item| integer(item.trim())).collect(),
        false => integer(named).map(|number| vec![number]),
    };
    match numbers {
        Some(numbers) => numbers.into_iter().map(Symbol::of_integer).collect(),
        None => named.chars().filter_map(plain).map(Symbol::Char).collect(),
    }
}

/// A number as it is usually written. `01` and `+1` are two symbols each.
fn integer(text: &str) -> Option<i64> {
    text.parse().ok().filter(|number: &i64| number.to_string() == text)
}
