//! Which symbols are walls, floor and marks.

use crate::symbol::{EndMark, Symbol, plain};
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
    /// Neither named nor usual. [`Legend::others`] says what it is.
    Unknown,
}

#[derive(Clone, Debug)]
pub(crate) struct Legend {
    walls: Vec<Symbol>,
    floors: Vec<Symbol>,
    /// The symbols that are named as the start, and as the goal.
    ends: [Vec<Symbol>; 2],
    /// Whether letters such as `S` mark an end without being named.
    has_letters: bool,
    /// The role of each ASCII character, worked out once.
    ascii: [Role; 128],
}

impl Legend {
    pub(crate) fn new(options: &ReadOptions) -> Self {
        let [walls, floors] = [&options.wall, &options.floor].map(|named| {
            Vec::from_iter(named.iter().flat_map(|named| named.split('\n')).flat_map(symbols_of))
        });
        let ends = options.ends().map(|ends| Vec::from_iter(ends.iter().copied().filter_map(End::symbol)));
        Self { walls, floors, ends, has_letters: true, ascii: [Role::Unknown; 128] }.tabulated()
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

    /// Whether walls or floor were named, so that nothing has to be guessed.
    pub(crate) fn is_given(&self) -> bool {
        !(self.walls.is_empty() && self.floors.is_empty())
    }

    /// What a symbol is that nothing names: the opposite of the one kind that was named.
    pub(crate) fn others(&self) -> Role {
        match (self.walls.is_empty(), self.floors.is_empty()) {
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

    /// Whether a symbol is named as a wall, as floor or as an end.
    pub(crate) fn is_named(&self, symbol: Symbol) -> bool {
        self.walls.contains(&symbol) || self.floors.contains(&symbol) || self.is_named_end(symbol)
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
        let (is_wall, is_floor) = (self.walls.contains(&symbol), self.floors.contains(&symbol));
        match EndMark::of(symbol).filter(|_| self.has_letters) {
            _ if self.is_named_end(symbol) => [Role::Mark, Role::MarkedWall][usize::from(is_wall)],
            _ if is_wall => Role::Wall,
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
fn symbols_of(named: &str) -> Vec<Symbol> {
    let items = named.split(',').map(|item| item.trim().parse().ok().map(Symbol::of_integer));
    match items.collect() {
        Some(numbers) if named.contains(',') || !named.contains(['+', ' ']) => numbers,
        _ => named.chars().filter_map(plain).map(Symbol::Char).collect(),
    }
}
