//! Which symbols are walls, floor and marks.

use crate::symbol::{EndMark, Symbol, plain};
use crate::{End, ReadOptions};

const WALLS: &str = "1#%@Xx*+█▓■⬛";
const FLOORS: &str = "0 .-O·□⬜";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Wall,
    Floor,
    /// Floor whose place matters to the ends.
    Mark,
    /// A wall whose place matters, because the caller puts an end there.
    MarkedWall,
    /// Floor if the walls were named, and an error otherwise.
    Unknown,
}

#[derive(Clone, Debug)]
pub(crate) struct Legend {
    /// The walls, if they were named.
    walls: Option<Vec<Symbol>>,
    /// The symbols that the caller names as ends.
    named: Vec<char>,
    /// A format's own floor, in place of the usual floor and marks.
    terrain: Option<&'static str>,
    /// The role of each ASCII character, worked out once.
    ascii: [Role; 128],
}

impl Legend {
    pub(crate) fn new(options: &ReadOptions) -> Self {
        let named = options.starts.iter().chain(&options.goals).filter_map(|end| match *end {
            End::Symbol(symbol) => plain(symbol),
            _ => None,
        });
        let (walls, ascii) = (options.wall.as_deref().map(symbols_of), [Role::Unknown; 128]);
        Self { walls, named: named.collect(), terrain: None, ascii }.tabulated()
    }

    /// For a format with symbols of its own. Walls and ends that the caller names still come first.
    pub(crate) fn with_terrain(mut self, walls: &str, floors: &'static str) -> Self {
        self.terrain = self.walls.is_none().then_some(floors).or(Some(""));
        self.walls.get_or_insert_with(|| symbols_of(walls));
        self.tabulated()
    }

    fn tabulated(mut self) -> Self {
        self.ascii = std::array::from_fn(|byte| self.look_up(Symbol::Char(char::from(byte as u8))));
        self
    }

    /// Whether the walls were named, so that nothing has to be guessed.
    pub(crate) fn is_given(&self) -> bool {
        self.walls.is_some()
    }

    /// Whether a symbol that nothing names is floor.
    pub(crate) fn allows_unknown(&self) -> bool {
        self.is_given() && self.terrain.is_none_or(str::is_empty)
    }

    pub(crate) fn is_named(&self, symbol: char) -> bool {
        self.named.contains(&symbol)
    }

    #[inline]
    pub(crate) fn role(&self, symbol: Symbol) -> Role {
        match symbol {
            Symbol::Char(symbol) if symbol.is_ascii() => self.ascii[symbol as usize],
            _ => self.look_up(symbol),
        }
    }

    fn look_up(&self, symbol: Symbol) -> Role {
        let is_wall = self.walls.as_ref().is_some_and(|walls| walls.contains(&symbol));
        match (symbol, self.terrain) {
            (Symbol::Char(symbol), _) if self.is_named(symbol) => {
                [Role::Mark, Role::MarkedWall][usize::from(is_wall)]
            }
            _ if is_wall => Role::Wall,
            (Symbol::Char(symbol), Some(floors)) if floors.contains(symbol) => Role::Floor,
            (Symbol::Char(symbol), None) if WALLS.contains(symbol) => {
                [Role::Wall, Role::Floor][usize::from(self.is_given())]
            }
            (Symbol::Char(symbol), None) if FLOORS.contains(symbol) => Role::Floor,
            (Symbol::Char(symbol), None) if EndMark::of(symbol).is_some() => Role::Mark,
            _ => Role::Unknown,
        }
    }
}

/// Each character of the caller's walls, and the number that they spell together. `-1` is only a number.
fn symbols_of(walls: &str) -> Vec<Symbol> {
    let number = walls.parse().ok().filter(|number| !(0..=9).contains(number));
    let each =
        walls.chars().filter_map(plain).map(Symbol::Char).filter(|_| number.is_none_or(|n: i64| n > 0));
    each.chain(number.map(Symbol::Number)).collect()
}
