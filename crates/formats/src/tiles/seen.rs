//! The symbols that one maze has shown, and the refusal of those that leave its walls in doubt.

use mazekit_error::Message;

use super::{Legend, Role};
use crate::error::Cause;
use crate::settings::{COST, GOAL, START, WALL};
use crate::symbol::{Symbol, is_binary};

/// The symbols of one maze so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SeenSymbols {
    pub(crate) wall: Option<char>,
    /// The last floor that is not blank.
    pub(crate) floor: Option<char>,
    pub(crate) blank: bool,
    /// Two symbols that were both taken for floor.
    pub(super) floors: Option<[char; 2]>,
    /// The last wall byte and floor byte that passed every check and mark nothing. More of the same can
    /// be packed without being checked again.
    pub(super) plain: [Option<u8>; 2],
    /// How many dots there are, counted up to 2. In a Pacman layout a single dot is the goal.
    pub(super) dots: u8,
    pub(super) zero: bool,
    pub(super) one: bool,
}

impl SeenSymbols {
    /// Refuses symbols that cannot share a maze, since then the walls would be a guess.
    pub(super) fn add(&mut self, symbol: char, role: Role, walls_are_given: bool) -> Result<(), Cause> {
        let before = *self;
        match role {
            Role::Wall | Role::MarkedWall => self.wall = Some(symbol),
            Role::Floor | Role::Unknown if symbol == ' ' => self.blank = true,
            Role::Floor | Role::Unknown => self.floor = Some(symbol),
            Role::Mark | Role::Terrain => {}
        }
        self.dots = (self.dots + u8::from(symbol == '.')).min(2);
        (self.zero, self.one) = (self.zero || symbol == '0', self.one || symbol == '1');
        let other_floor = before.floor.or(before.blank.then_some(' ')).filter(|&floor| floor != symbol);
        if role == Role::Floor {
            self.floors = self.floors.or(other_floor.map(|other| [other, symbol]));
        }
        match (role, before.wall, other_floor) {
            _ if self.zero && self.one && self.blank => {
                Err("a maze's digits are all spaced or all packed, with none left out".into())
            }
            _ if walls_are_given => Ok(()),
            (Role::Wall, Some(wall), _) if wall != symbol => {
                let doubt = ask_for_walls(format!("both `{wall}` and `{symbol}` could be the wall"));
                Err(Cause::ambiguous(doubt + ", and any end with " + START + " or " + GOAL))
            }
            (Role::Floor, _, Some(floor)) if floor == '0' || symbol == '0' => {
                let other = Symbol::Char(if symbol == '0' { floor } else { symbol });
                Err(Cause::ambiguous(ask_for_walls(format!("`0` and {other} cannot both be floor"))))
            }
            _ => Ok(()),
        }
    }
}

/// A doubt about the symbols, followed by the advice that settles it.
pub(super) fn ask_for_walls(doubt: String) -> Message {
    Message::from(doubt) + ": name the walls with " + WALL
}

/// The refusal of a symbol that is not known as wall, floor or mark.
#[cold]
pub(super) fn unknown(symbol: Symbol, legend: &Legend) -> Cause {
    // Punctuation is quoted, so that it can be typed as it is shown.
    let value = match symbol {
        _ if legend.is_weighted => return no_cost(symbol),
        _ if legend.is_given() => {
            return format!("unknown symbol {symbol}: expected {}", legend.listed()).into();
        }
        Symbol::Number(number) if is_binary(number.to_string().as_bytes()) => {
            let doubt = format!("{symbol} is not one tile if the digits are spaced, but if it is a number");
            return Cause::ambiguous(ask_for_walls(doubt));
        }
        Symbol::Char(end) if end.is_control() => {
            return Cause::ambiguous(ask_for_walls(format!("{symbol} is no known tile")));
        }
        Symbol::Number(number) => number.to_string(),
        Symbol::Real(bits) => f64::from_bits(bits).to_string(),
        Symbol::Char(end) => end.to_string(),
    };
    let advice = Message::from(format!("unknown symbol {symbol}: if it is an end, give ")) + START + " or ";
    Cause::ambiguous(
        advice + GOAL.set_to(value) + "; otherwise name the walls with " + WALL + ", and all else is floor",
    )
}

/// The refusal of a tile among costs that is no number.
#[cold]
pub(super) fn no_cost(symbol: Symbol) -> Cause {
    let cause =
        Message::from(format!("{symbol} is no number: make it a wall with ")) + WALL + ", or give it a ";
    Cause::ambiguous(cause + COST)
}
